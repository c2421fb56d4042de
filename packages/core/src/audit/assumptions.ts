import type { Loss } from "@skillshift/schemas";
import type { Assumption } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { listed } from "../messages/wording.js";
import { nounOf } from "../model/effect-words.js";
import type { Folder } from "../model/folder.js";
import { EFFECTS, type Effect, type Permission, type Permissions } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import type { Document } from "../read/document.js";
import { equal, groupBy } from "../syntax/json.js";
import { isWithin } from "../syntax/pointer.js";
import { traceIn } from "./origins.js";

export const GUESS_HINT = "check each guess; to correct one, pass a flag such as --permission network=example.com";
export const DRAFT_HINT = `${GUESS_HINT}. The output is a draft until you add --confirm`;

/** True when one of the pointers that the user gave a value for settles the matter. */
export function isAnswered({ target, answer = target }: Assumption, given: readonly string[]): boolean {
  return given.some((pointer) => isWithin(answer, pointer));
}

/** A list that a writer left empty is also given by giving its first item. */
function isGiven(assumption: Assumption, given: readonly string[]): boolean {
  const { answer } = assumption;
  return isAnswered(assumption, given) || (answer !== undefined && given.includes(`${answer}/0`));
}

/** The effects whose permission is a guess that the user's own values do not replace. */
export function openGuesses({ permissions }: Skill, target: Format, given: readonly string[]): Effect[] {
  return EFFECTS.filter((effect) => permissions[effect].guessed && !isAnswered(target.permissionAt(effect), given));
}

function describe({ level, scope, grounds }: Permission, effect: Effect): string {
  if (grounds) return grounds;
  if (level === "none") return `no ${nounOf(effect)}`;
  return level === "scoped" ? `${nounOf(effect)} for ${listed(scope ?? [])}` : `unlimited ${nounOf(effect)}`;
}

/** The first line of a skill's folder that one of these permissions was worked out from. */
export function placeBehind(
  permissions: readonly Permission[],
  folder?: Folder,
): Pick<Loss, "file" | "line"> | undefined {
  const [site] = permissions.flatMap(({ sites = [] }) => sites);
  return site && folder && { file: folder.label(site.file), line: site.line ?? 1 };
}

/** The first line of a document that states one of these effects, or pre-approves the tools that bring it. */
function placeStating(
  effects: readonly Effect[],
  permissions: Permissions,
  document: Document,
): Pick<Loss, "file" | "line"> | undefined {
  const { invocation = [] } = document.reading();
  const [stated] = effects.flatMap((effect) => traceIn(document)(`/permissions/${effect}`));
  const isGranted = effects.some((effect) => permissions[effect].level !== "none");
  const pointer =
    stated ?? (isGranted ? invocation.find(({ feature }) => feature === "approvedTools")?.pointer : undefined);
  const line = pointer === undefined ? undefined : document.locate(pointer)?.line;
  return line === undefined ? undefined : { file: document.file, line };
}

/** One loss for each place of the output that rests on guessed permissions. */
export function guessedPermissions(
  { permissions }: Skill,
  target: Format,
  guesses: readonly Effect[],
  hint: string,
  source?: Document,
): Loss[] {
  const byTarget = groupBy(guesses, (effect) => target.permissionAt(effect).target);
  return [...byTarget].map(([at, effects]) => {
    const message = `${effects.map((effect) => describe(permissions[effect], effect)).join("; ")} (a guess)`;
    const place =
      placeBehind(
        effects.map((effect) => permissions[effect]),
        source?.folder,
      ) ??
      (source && placeStating(effects, permissions, source));
    return { kind: "assumed", target: at, message, hint, ...place };
  });
}

/** The guesses of a document that is marked as a draft. Handing it on as it is confirms none of them. */
export function markedGuesses(document: Document): Loss[] {
  const { format, data } = document;
  if (equal(format.withoutGuesses?.(data) ?? data, data)) return [];
  const { skill } = document.reading();
  return guessedPermissions(skill, format, openGuesses(skill, format, []), DRAFT_HINT);
}

/** The writer's choices that the user has not made in its place. */
export function assumedValues(assumptions: readonly Assumption[], given: readonly string[]): Loss[] {
  return assumptions.flatMap(({ target, answer, message, hint }): Loss[] =>
    message === undefined || isGiven({ target, answer }, given) ? [] : [{ kind: "assumed", target, message, hint }],
  );
}

/** The values that make an output a draft, however it came about, but for those among the `reported` losses. */
export function openValuesIn({ format, data }: Document, reported: readonly Loss[] = []): Loss[] {
  const open = assumedValues(format.openValues?.(data) ?? [], []);
  return open.filter(({ target }) => !reported.some((loss) => loss.target === target));
}
