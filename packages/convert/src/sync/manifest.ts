// A manifest beside the contract, written again.
import type { Loss } from "@skillshift/core";
import {
  arrayRuleAt,
  convertSource,
  type Document,
  editsBetween,
  editText,
  fileText,
  type Input,
  newDraft,
  normalized,
  parseAs,
  rewrapped,
  withAccepted,
  withLineEndsOf,
} from "@skillshift/core/internal";
import { below, type Data, equal, type Format, isData, keysOf, own, valueAt, withValue } from "@skillshift/core/kit";

/** The manifest lies in the skill's own folder, so it lacks none of its files. */
const BESIDE = { kept: () => undefined, has: () => true };

/** The pointers of the values in a manifest that a contract has no place for, such as v1's `runtime`, but for our filler. */
function ownValuesOf({ format, data }: Document, formats: readonly Format[]): string[] {
  const main = parseAs(format, withValue(data, format.carry.at, undefined));
  const { skill } = main.reading();
  const input = { source: { format, main, included: [], skill }, settings: {}, findings: [] };
  const { losses } = convertSource(formats, input, { to: "skillpact" });
  const draft = newDraft();
  const rewritten = format.write(skill, draft);
  const isFiller = (at: string) =>
    draft.assumptions.some(({ target }) => target === at) && equal(valueAt(rewritten, at), valueAt(data, at));
  return losses.flatMap(({ kind, pointer }) => (kind === "dropped" && pointer && !isFiller(pointer) ? pointer : []));
}

/** Where a place of the old manifest is in the new one. An item of a list is found by its key, as it may have moved. */
function placeIn(fresh: Data, { format, data }: Document, pointer: string): string | undefined {
  let [from, to] = ["", ""];
  for (const key of keysOf(pointer)) {
    const holder = valueAt(fresh, to);
    const rule = arrayRuleAt(format, from);
    from = below(from, key);
    if (isData(holder)) {
      to = below(to, key);
      continue;
    }
    if (!Array.isArray(holder) || typeof rule !== "object") return undefined;
    const index = holder.findIndex((item) => own(item, rule.key) === own(valueAt(data, from), rule.key));
    if (index < 0) return undefined;
    to = below(to, index);
  }
  return to;
}

/** The new manifest with the old one's own values, where it has none or only an assumed one. */
function withOwnValues(fresh: Data, losses: readonly Loss[], old: Document, formats: readonly Format[]): Data {
  const assumed = losses.flatMap(({ kind, target }) => (kind === "assumed" && target) || []);
  const errorsIn = (data: Data) => old.format.check(data).filter(({ level }) => level === "error").length;
  let result = fresh;
  for (const pointer of ownValuesOf(old, formats)) {
    const place = placeIn(fresh, old, pointer);
    if (place === undefined || (valueAt(fresh, place) !== undefined && !assumed.includes(place))) continue;
    const kept = withValue(result, place, valueAt(old.data, pointer));
    if (errorsIn(kept) <= errorsIn(result)) result = kept;
  }
  return result;
}

/** The file's text with other data. One that its author has laid out is edited in place. */
function textWith(data: Data, { format, syntax, wrapping, data: oldData }: Document, oldText: string): string {
  const print = (content: Data) =>
    fileText(format, typeof format.syntax === "object" ? format.syntax.print(content) : content);
  if (syntax !== "json" || normalized(oldText) === print(oldData)) return withLineEndsOf(oldText, print(data));
  return editText(oldText, editsBetween(wrapping?.content ?? oldData, rewrapped(format, data, wrapping) ?? data));
}

/** The text that a manifest should have, as `convert` writes it with the folder's settings, and what it cannot hold. */
export function syncedManifest(
  old: Document,
  oldText: string,
  input: Input,
  formats: readonly Format[],
): { text: string; losses: Loss[] } {
  const { format } = old;
  const { set, accept } = input.settings;
  const lossless = valueAt(old.data, format.carry.at) !== undefined;
  const converted = convertSource(formats, input, { to: format.name, set: set?.[format.name], lossless, into: BESIDE });
  const fresh = parseAs(format, converted.document).data;
  const data = equal(fresh, old.data) ? fresh : withOwnValues(fresh, converted.losses, old, formats);
  const isStillAssumed = ({ target = "" }: Loss) => equal(valueAt(data, target), valueAt(fresh, target));
  const losses = converted.losses.filter((loss) => loss.kind !== "assumed" || isStillAssumed(loss));
  return {
    text: equal(data, old.data) ? oldText : textWith(data, old, oldText),
    losses: [...withAccepted(losses, format.name, accept)],
  };
}
