// Read, write, audit.
import type { CarriedOriginal, Loss } from "@skillshift/schemas";
import { withEnvelope } from "./carry/envelope.js";
import { asOriginal } from "./carry/pack.js";
import { withCarriedEffects } from "./carry/replay.js";
import { carriedEffects, type Restored, restore } from "./carry/restore.js";
import { revise } from "./carry/revise.js";
import { WHOLE, witnessesOf } from "./carry/witnesses.js";
import { type CompanionFate, companionFor } from "./companion.js";
import { compact, type Data, equal } from "./document/json.js";
import { isTooDeep, TOO_DEEP } from "./document/limits.js";
import { placed } from "./document/positions.js";
import { type Finding, refuse } from "./finding.js";
import { newDraft } from "./formats/format.js";
import { type Documents, type FormatName, formatNamed, type KnownFormat } from "./formats/index.js";
import { identify } from "./identify.js";
import { assumedValues, guessedPermissions, openGuesses } from "./loss/assumptions.js";
import { measure } from "./loss/measure.js";
import { SKILL_FIELDS, type Skill } from "./model/skill.js";
import { narrow } from "./narrow.js";
import { type Opened, open, openData, presented } from "./opened.js";
import { givenPointers, type Values, withValues } from "./set.js";
import { openSource, type Source } from "./source.js";

export interface ConvertOptions<To extends FormatName = FormatName> {
  readonly to: To;
  /** Detected from the content unless given. */
  readonly from?: FormatName;
  /** Values of the output, by dotted path. They are not reported as assumed. */
  readonly set?: Values;
  /** Converts this capability alone, with only its effects. */
  readonly capability?: string;
  /** Accepts guessed permissions, so that a contract is no draft. */
  readonly confirm?: boolean;
  /** Carries the source in the output, so that converting back restores it. */
  readonly lossless?: boolean;
  /** The text of the SKILL.md beside a contract. The two are one source. */
  readonly skillMd?: string;
}

export interface Conversion<To extends FormatName = FormatName> {
  readonly from: FormatName;
  readonly to: To;
  readonly document: Documents[To];
  /** Files that go with the document, by name: the SKILL.md of a contract. */
  readonly companions?: Readonly<Record<string, string>>;
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** What the `skill` command knows beyond a library's caller. */
export interface SourceOptions extends Omit<ConvertOptions, "from" | "skillMd"> {
  /** A name of its own for the one capability. */
  readonly name?: string;
  readonly companion?: CompanionFate;
}

interface Outcome {
  readonly output: Opened;
  readonly originals: readonly CarriedOriginal[];
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

function revised(output: Opened, { set = {} }: SourceOptions): Opened {
  const data = withValues(output.format, output.data, set);
  return equal(data, output.data) ? output : openData(output.format, data, output.companion);
}

const carried = (losses: readonly Loss[]) => losses.map((loss) => ({ ...loss, carried: true }));

/** The user's own document, which comes back as it is. */
function unchanged(source: Source, options: SourceOptions): Outcome {
  const bare = revised({ ...source, ...source.whole }, options);
  const companion =
    bare.companion ?? (options.companion === "written" ? companionFor(bare, source, bare.skill, "written") : undefined);
  return { output: { ...bare, companion }, originals: [], losses: [], findings: [] };
}

function restored(
  source: Source,
  { output: found, earlier, isExact, findings }: Restored,
  options: SourceOptions,
): Outcome {
  const { companion: fate = "returned" } = options;
  const bare = revised(found, options);
  const output = open(
    bare,
    (typeof fate === "string" && bare.companion) || companionFor(bare, source, bare.skill, fate),
  );
  if (isExact) return { output, originals: earlier, losses: [], findings };
  const losses = measure(source, source.skill, output, newDraft(), fate, true);
  const isLossy = losses.some(({ kind }) => kind === "dropped" || kind === "changed");
  if (!options.lossless || !isLossy || earlier.length > 0) return { output, originals: earlier, losses, findings };
  // The output holds more than the source would give, so no later restore may take it for the source's mere product.
  const { [WHOLE]: _, ...witnesses } = witnessesOf(output);
  return { output, originals: [asOriginal(source, witnesses, source.data)], losses: carried(losses), findings };
}

/** A document cut down to one capability keeps all else that it holds. */
function narrowed(source: Source, skill: Skill): Data {
  const data = revise(source, source.skill, skill);
  return source.format.carry.settle?.(data).data ?? data;
}

function composed(source: Source, target: KnownFormat, options: SourceOptions): Outcome {
  const { capability, lossless, confirm, companion: fate = "returned" } = options;
  const whole = lossless ? withCarriedEffects(source) : { skill: source.skill, effects: [] };
  const { skill, notes } =
    capability === undefined ? { skill: whole.skill, notes: [] } : narrow(whole.skill, capability, options.name);
  const given = givenPointers(options.set ?? {});
  const guesses = openGuesses(skill, target, given);
  const draft = { ...newDraft(confirm ? [] : guesses), notes };

  const own = source.companion?.format === target && capability === undefined ? source.companion : undefined;
  if (own)
    draft.notes.push(
      ...SKILL_FIELDS.map(
        (field) =>
          ({
            kind: "dropped",
            at: `/${field}`,
            message: `the skill's own ${target.fileName} is the output, and says otherwise`,
          }) as const,
      ),
    );
  const bare = revised(
    own ?? openData(target, target === source.format ? narrowed(source, skill) : target.write(skill, draft)),
    options,
  );
  const output = target.companion ? open(bare, companionFor(bare, source, skill, fate)) : bare;

  const measured = measure(source, skill, output, draft, fate);
  const envelope: Loss = {
    kind: "dropped",
    pointer: source.format.carry.at,
    message: "the originals that it carries",
    hint: "--lossless passes them on",
  };
  const hint =
    target.companion && !confirm
      ? "check each guess, then pass --confirm: until then the contract is a draft"
      : "check that the skill needs no more";
  return {
    output,
    originals: lossless ? [...source.chain.map(({ stored }) => stored), asOriginal(source, witnessesOf(output))] : [],
    losses: [
      ...(lossless ? carried(measured) : measured),
      ...(source.chain.length > 0 && !lossless ? placed([envelope], source) : []),
      ...guessedPermissions(skill, target, guesses, hint),
      ...assumedValues(draft.assumptions, given),
    ],
    findings: carriedEffects(whole.effects, source.format),
  };
}

/** What needs a decision comes first. */
export const LOSS_KINDS: readonly Loss["kind"][] = ["widened", "undeclared", "assumed", "changed", "dropped"];

/** Converts a source that is open already, which may be done for several targets. */
export function convertSource(source: Source, options: SourceOptions): Conversion {
  const target = formatNamed(options.to);
  const isWhole = options.capability === undefined;
  if (options.lossless && !isWhole)
    refuse("USAGE", "one capability cannot be converted losslessly: the way back gives the whole skill");
  const original = isWhole ? restore(source, target) : undefined;
  const { output, originals, losses, findings } =
    isWhole && target === source.format
      ? unchanged(source, options)
      : original
        ? restored(source, original, options)
        : composed(source, target, options);

  const data = withEnvelope(target, output.data, originals);
  if (isTooDeep(data)) refuse("LIMIT", `in ${target.label}, ${TOO_DEEP}`, { file: source.file });
  const { companion } = output;
  return compact({
    from: source.format.name,
    to: target.name,
    document: presented(data === output.data ? output : { format: target, data }) as Documents[FormatName],
    companions:
      companion && typeof options.companion !== "object"
        ? { [companion.format.fileName]: String(presented(companion)) }
        : undefined,
    losses: LOSS_KINDS.flatMap((kind) => losses.filter((loss) => loss.kind === kind)).map(compact),
    findings: [...source.findings, ...findings].map(compact),
  });
}

/**
 * Converts a manifest, given as data or as JSON, YAML or Markdown text, and accounts for every field of it.
 * Throws a `SkillError` for input that cannot be understood.
 */
export function convert<To extends FormatName>(document: unknown, options: ConvertOptions<To>): Conversion<To> {
  const { from, skillMd, to, set, capability, confirm, lossless } = options;
  const source = openSource(identify(document, { from }), {
    companion: skillMd === undefined ? undefined : { text: skillMd },
  });
  return convertSource(source, { to, set, capability, confirm, lossless }) as Conversion<To>;
}
