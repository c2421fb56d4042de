// From evidence to permissions. Each is the least that the evidence supports, and a guess.
import { counted, listed } from "../../messages/wording.js";
import { EFFECTS, type Effect, type Permission } from "../../model/permissions.js";
import type { Scope } from "../../model/scope.js";
import { compact, groupBy, unique } from "../../syntax/json.js";
import type { Evidence, Gap, SurveyedFile } from "../recorder.js";
import type { SkillScript } from "../survey.js";

const SCOPED_BY = { network: "host", exec: "program" } as const;
const MAX_GROUNDS = 6;

const placeOf = ({ file, line }: Evidence | Gap) => (line === undefined ? file : `${file}:${line}`);

/** The effects that these files show. */
export function effectsIn(files: readonly SurveyedFile[]): Effect[] {
  const shown = new Set(
    files.flatMap(({ evidence }) => evidence.filter(({ kind }) => kind === "effect").map(({ value }) => value)),
  );
  return EFFECTS.filter((effect) => shown.has(effect));
}

/** The hosts or programs that these files show for an effect. Undefined if one is unknown, or the effect has neither. */
export function scopeIn(files: readonly SurveyedFile[], effect: Effect): Scope {
  const kind = effect === "network" || effect === "exec" ? SCOPED_BY[effect] : undefined;
  if (!kind || files.some(({ gaps }) => gaps.some((gap) => gap.kind === kind))) return undefined;
  return unique(
    files.flatMap(({ evidence }) => evidence.filter((piece) => piece.kind === kind).map(({ value }) => value)),
  );
}

/** Why an effect is thought to occur: `network api.example.com: scripts/get.py:12`. */
function groundsFor(effect: Effect, files: readonly SurveyedFile[]): string[] {
  const kind = effect === "network" || effect === "exec" ? SCOPED_BY[effect] : undefined;
  const evidence = files.flatMap((file) => file.evidence);
  if (!kind) {
    const places = evidence.filter((piece) => piece.kind === "effect" && piece.value === effect).map(placeOf);
    return places.length > 0 ? [`${effect}: ${listed(places)}`] : [];
  }
  const gap = files.flatMap(({ gaps }) => gaps).find((found) => found.kind === kind);
  const named = [
    ...groupBy(
      evidence.filter((piece) => piece.kind === kind),
      ({ value }) => value,
    ),
  ];
  const grounds = named.slice(0, MAX_GROUNDS).map(([value, [first]]) => `${effect} ${value}: ${placeOf(first)}`);
  return [
    ...(gap ? [`any ${effect}: the ${kind} at ${placeOf(gap)} is unknown`] : []),
    ...grounds,
    ...(named.length > MAX_GROUNDS ? [counted(named.length - MAX_GROUNDS, `more ${kind}`)] : []),
  ];
}

/** The permission that the format itself suggested, widened by what the files show and by the `interpreters` that run them. */
export function permissionFrom(
  effect: Effect,
  suggested: Permission,
  files: readonly SurveyedFile[],
  scripts: readonly SkillScript[],
): Permission {
  const unread = scripts.find(({ read, role }) => read === "no" && role === "entry");
  if (unread && !["spend", "send"].includes(effect))
    return {
      level: "any",
      guessed: true,
      grounds: `any ${effect}: ${unread.path} is meant to be run, and was not read`,
    };
  const interpreters = effect === "exec" ? scripts.flatMap(({ language }) => language.interpreter ?? []).sort() : [];
  const isShown = effectsIn(files).includes(effect);
  if (!isShown && interpreters.length === 0) {
    const read = scripts.filter((script) => script.read !== "no").length;
    const isSilent = suggested.level === "none" && read > 0;
    const open = scripts.some((script) => script.read !== "whole") ? ", but not all code was read" : "";
    return isSilent ? { ...suggested, grounds: `no ${effect} found in ${counted(read, "script")}${open}` } : suggested;
  }
  const isWithinSuggested = !(effect in SCOPED_BY) && !files.some(({ unscoped }) => unscoped.has(effect));
  const shown = isShown && !isWithinSuggested ? scopeIn(files, effect) : [];
  const scope =
    suggested.level === "any" || !shown ? undefined : unique([...(suggested.scope ?? []), ...shown, ...interpreters]);
  const unexplained = unique(interpreters).filter((name) => !shown?.includes(name));
  const grounds = [
    ...groundsFor(effect, files),
    ...(unexplained.length > 0 ? [`exec ${listed(unexplained)}: to run the scripts`] : []),
  ];
  return compact({ level: scope ? "scoped" : "any", scope, guessed: true, grounds: grounds.join("; ") });
}
