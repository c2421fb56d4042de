// Read, write, audit.

import type { Loss } from "@skillshift/schemas";
import { type Documents, type FormatName, formatNamed, type KnownFormat } from "../formats/index.js";
import { withEnvelope } from "../lossless/envelope.js";
import { restore } from "../lossless/restore.js";
import { type Finding, refuse } from "../messages/finding.js";
import { identify } from "../read/identify.js";
import { presented } from "../read/opened.js";
import { openSource, type Source } from "../read/source.js";
import { compact } from "../syntax/json.js";
import { isTooDeep, TOO_DEEP } from "../syntax/limits.js";
import { compose } from "./compose.js";
import { restored, unchanged } from "./original.js";
import type { ConvertOptions, Outcome, SourceOptions } from "./outcome.js";

export interface Conversion<To extends FormatName = FormatName> {
  readonly from: FormatName;
  readonly to: To;
  readonly document: Documents[To];
  /** Files that go with the document, by name: the SKILL.md of a contract. */
  readonly companions?: Readonly<Record<string, string>>;
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** What needs a decision comes first. */
export const LOSS_KINDS: readonly Loss["kind"][] = ["widened", "undeclared", "assumed", "changed", "dropped"];

function outcomeOf(source: Source, target: KnownFormat, options: SourceOptions): Outcome {
  if (options.capability !== undefined) {
    if (options.lossless)
      refuse("USAGE", "one capability cannot be converted losslessly: the way back gives the whole skill");
    return compose(source, target, options);
  }
  if (target === source.format) return unchanged(source, options);
  const original = restore(source, target);
  return original ? restored(source, original, options) : compose(source, target, options);
}

/** Converts a source that is open already, which may be done for several targets. */
export function convertSource(source: Source, options: SourceOptions): Conversion {
  const target = formatNamed(options.to);
  const { output, originals, losses, findings } = outcomeOf(source, target, options);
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
    losses: losses.map(compact).sort((a, b) => LOSS_KINDS.indexOf(a.kind) - LOSS_KINDS.indexOf(b.kind)),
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
