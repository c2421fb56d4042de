// Outputs that are the user's own document, and not a writer's.

import { measure } from "../audit/measure.js";
import { newDraft } from "../formats/kit/format.js";
import { asOriginal } from "../lossless/pack.js";
import type { Restored } from "../lossless/restore.js";
import { WHOLE, witnessesOf } from "../lossless/witnesses.js";
import { warn } from "../messages/finding.js";
import { open } from "../read/opened.js";
import type { Source } from "../read/source.js";
import { equal } from "../syntax/json.js";
import { companionFor } from "./companion.js";
import { carried, type Outcome, type SourceOptions, withGivenValues } from "./outcome.js";

/** The source itself, which comes back as it is. */
export function unchanged(source: Source, options: SourceOptions): Outcome {
  const bare = withGivenValues({ ...source, ...source.whole }, options);
  const needsOne = !bare.companion && options.companion === "written";
  const companion = needsOne ? companionFor(bare, source, bare.skill, "written") : bare.companion;
  return { output: { ...bare, companion }, originals: [], losses: [], findings: [] };
}

/** An original that the source carries. Only what was added to the source since can be lost. */
export function restored(source: Source, found: Restored, options: SourceOptions): Outcome {
  const { companion: fate = "returned" } = options;
  const { earlier, isExact } = found;
  const bare = withGivenValues(found.output, options);
  const own = typeof fate === "string" ? bare.companion : undefined;
  const output = open(bare, own ?? companionFor(bare, source, bare.skill, fate));
  const isLeftOut = bare.companion && (fate === "unused" || !equal(bare.companion.data, output.companion?.data));
  const leftOut = warn(
    "CARRY_COMPANION",
    "the SKILL.md that was carried with it is not written",
    undefined,
    "--out <new folder>/ writes both",
  );
  const findings = isLeftOut ? [...found.findings, leftOut] : found.findings;
  if (isExact) return { output, originals: earlier, losses: [], findings };

  const losses = measure(source, source.skill, output, newDraft(), fate, true);
  const isLossy = losses.some(({ kind }) => kind === "dropped" || kind === "changed");
  if (!options.lossless || !isLossy || earlier.length > 0) return { output, originals: earlier, losses, findings };
  // The output holds more than the source would give, so no later restore may take it for the source's mere product.
  const { [WHOLE]: _, ...witnesses } = witnessesOf(output);
  return { output, originals: [asOriginal(source, witnesses, source.data)], losses: carried(losses), findings };
}
