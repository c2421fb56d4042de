import type { Loss } from "@skillshift/schemas";
import { assumedValues, guessedPermissions, openGuesses } from "../audit/assumptions.js";
import { measure } from "../audit/measure.js";
import type { KnownFormat } from "../formats/index.js";
import { type Draft, newDraft } from "../formats/kit/format.js";
import { asOriginal } from "../lossless/pack.js";
import { withCarriedEffects } from "../lossless/replay.js";
import { carriedEffects } from "../lossless/restore.js";
import { revise } from "../lossless/revise.js";
import { witnessesOf } from "../lossless/witnesses.js";
import { SKILL_FIELDS, type Skill } from "../model/skill.js";
import { type Opened, open, openData } from "../read/opened.js";
import type { Source } from "../read/source.js";
import { placed } from "../syntax/positions.js";
import { companionFor } from "./companion.js";
import { narrow } from "./narrow.js";
import { carried, type Outcome, type SourceOptions, withGivenValues } from "./outcome.js";
import { givenPointers } from "./set.js";

/** The document for a skill. What the user has in the target's format already is used, and not written anew. */
function write(source: Source, skill: Skill, target: KnownFormat, draft: Draft, isWhole: boolean): Opened {
  if (target === source.format) {
    const data = revise(source, source.skill, skill);
    return openData(target, target.carry.settle?.(data).data ?? data);
  }
  if (target !== source.companion?.format || !isWhole) return openData(target, target.write(skill, draft));
  const message = `the skill's own ${target.fileName} is the output, and says otherwise`;
  for (const field of SKILL_FIELDS) draft.notes.push({ kind: "dropped", at: `/${field}`, message });
  return source.companion;
}

function droppedEnvelope(source: Source): Loss[] {
  const [pointer, message] = [source.format.carry.at, "the originals that it carries"];
  return source.chain.length > 0
    ? placed([{ kind: "dropped", pointer, message, hint: "--lossless passes them on" }], source)
    : [];
}

/** Writes the source's skill, or one capability of it, and measures what that loses. */
export function compose(source: Source, target: KnownFormat, options: SourceOptions): Outcome {
  const { capability, lossless, confirm, companion: fate = "returned" } = options;
  const whole = lossless ? withCarriedEffects(source) : { skill: source.skill, effects: [] };
  const { skill, notes = [] } =
    capability === undefined ? { skill: whole.skill } : narrow(whole.skill, capability, options.name);
  const given = givenPointers(options.set ?? {});
  const guesses = openGuesses(skill, target, given);
  const draft = { ...newDraft(confirm ? [] : guesses), notes };

  const bare = withGivenValues(write(source, skill, target, draft, capability === undefined), options);
  const output = target.companion ? open(bare, companionFor(bare, source, skill, fate)) : bare;

  const measured = measure(source, skill, output, draft, fate);
  const isDraft = target.companion && !confirm;
  const hint = isDraft
    ? "check each guess, then pass --confirm: until then the contract is a draft"
    : "check that the skill needs no more";
  return {
    output,
    originals: lossless ? [...source.chain.map(({ stored }) => stored), asOriginal(source, witnessesOf(output))] : [],
    losses: [
      ...(lossless ? carried(measured) : [...measured, ...droppedEnvelope(source)]),
      ...guessedPermissions(skill, target, guesses, hint),
      ...assumedValues(draft.assumptions, given),
    ],
    findings: carriedEffects(whole.effects, source.format),
  };
}
