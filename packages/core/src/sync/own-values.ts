// What a person has written into a manifest, and its contract does not hold.

import { convertSource } from "../convert/convert.js";
import type { SetValues } from "../convert/set.js";
import { newDraft } from "../formats/kit/draft.js";
import { arrayRuleAt, type Format } from "../formats/kit/format.js";
import { CONTRACT_FILE } from "../formats/skillpact/integrity/coverage.js";
import { type Loss, unlessRefused } from "../messages/finding.js";
import { folderOf } from "../model/folder.js";
import { parseAs } from "../read/detect.js";
import type { Document } from "../read/document.js";
import { readFolder } from "../read/read.js";
import { editsBetween } from "../syntax/edit.js";
import { asData, asList, type Data, equal, isData, own } from "../syntax/json.js";
import { below, keysOf, valueAt, withValue } from "../syntax/pointer.js";

/** The contract that a manifest gives by itself. */
function asContract({ format, data }: Document, formats: readonly Format[]) {
  const main = parseAs(format, withValue(data, format.carry.at, undefined));
  const source = { format, main, included: [], skill: main.reading().skill };
  return convertSource(formats, { source, settings: {}, findings: [] }, { to: "skillpact" });
}

/** The pointers of the values in a manifest that a contract has no place for, such as v1's `runtime`, but for our filler. */
function ownValuesOf(old: Document, formats: readonly Format[]): string[] {
  const draft = newDraft();
  const rewritten = old.format.write(old.reading().skill, draft);
  const isFiller = (at: string) =>
    draft.assumptions.some(({ target }) => target === at) && equal(valueAt(rewritten, at), valueAt(old.data, at));
  const { losses } = asContract(old, formats);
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
export function withOwnValues(fresh: Data, losses: readonly Loss[], old: Document, formats: readonly Format[]): Data {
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

const overlap = (a: string, b: string) => `${a}/`.startsWith(`${b}/`) || b.startsWith(`${a}/`);

/** True within a list whose keys only spell out their items, as a writer's do: `read:crm` for reading `crm`. */
function isInDerivedList({ format, data }: Document, pointer: string): boolean {
  const list = below("", keysOf(pointer)[0] ?? "");
  const rule = arrayRuleAt(format, list);
  if (typeof rule !== "object") return false;
  return asList(valueAt(data, list)).every((item) =>
    Object.values(asData(item) ?? {}).every((value) => String(own(item, rule.key)).includes(String(value))),
  );
}

/**
 * The pointers of the values that the new data replaces, and that only a person can have written, as they do not come
 * back from a contract: the name of an example, say, or a permission of no known effect.
 */
export function handWritten(
  old: Document,
  data: Data,
  set: SetValues | undefined,
  formats: readonly Format[],
): string[] {
  const { format } = old;
  const { document, companions, losses } = asContract(old, formats);
  const folder = folderOf("", { ...companions, [CONTRACT_FILE]: document as Data });
  const back = unlessRefused(() => convertSource(formats, readFolder(formats, folder), { to: format.name, set }));
  if (!back) return [];
  const again = withOwnValues(parseAs(format, back.document).data, back.losses, old, formats);
  const lost = losses.flatMap(({ kind, pointer }) => (kind !== "assumed" && pointer) || []);
  // What only marks a draft is nobody's own.
  const open = (format.openValues?.(old.data) ?? []).map(({ target }) => target);
  return editsBetween(old.data, again)
    .flatMap((edit) => ("at" in edit && !open.includes(edit.at) ? edit.at : []))
    .filter((at) => valueAt(old.data, at) !== undefined && !equal(valueAt(old.data, at), valueAt(data, at)))
    .filter((at) => lost.some((pointer) => overlap(pointer, at)) && !isInDerivedList(old, at));
}
