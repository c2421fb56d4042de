import { arrayRuleAt, type Format } from "../formats/kit/format.js";
import { type Data, equal, isData, own } from "../syntax/json.js";
import { below } from "../syntax/pointer.js";

/** A value of the source that a round trip did not bring back. */
export interface Difference {
  readonly pointer: string;
  readonly value: unknown;
  /** What stands in its place; undefined when it is gone. */
  readonly back: unknown;
  /** The element came back under another key. What differs inside it is listed as well. */
  readonly rekeyed?: boolean;
}

/** For elements of the source, by pointer, the index at which each is known to have come back, or -1. */
export type Partners = ReadonlyMap<string, number>;

const UNORDERED = /\/(required|enum|type|allOf|anyOf|oneOf|examples)$/;

function haveSameItems(items: readonly unknown[], backs: readonly unknown[]): boolean {
  const isBack = (item: unknown, i: number) => equal(item, backs[i]) || backs.some((back) => equal(item, back));
  return items.length === backs.length && items.every(isBack);
}

/** Everything in `source` that `returned` lacks or has otherwise. What the way back adds is no difference. */
export function differences(source: Data, returned: Data, format: Format, partners: Partners): Difference[] {
  const found: Difference[] = [];

  function compareSet(items: readonly unknown[], backs: readonly unknown[], at: string): void {
    const same = new Set(backs);
    for (const [i, value] of items.entries()) {
      const isBack = same.has(value) || (typeof value === "object" && backs.some((back) => equal(value, back)));
      if (!isBack) found.push({ pointer: below(at, i), value, back: undefined });
    }
  }

  function compareKeyed(items: readonly unknown[], backs: readonly unknown[], at: string, key: string): void {
    const isPaired = items.some((_, i) => partners.has(below(at, i)));
    const byKey = new Map(backs.map((back) => [own(back, key), back]));
    for (const [i, value] of items.entries()) {
      const pointer = below(at, i);
      const back = isPaired ? backs[partners.get(pointer) ?? -1] : byKey.get(own(value, key));
      byKey.delete(own(value, key));
      if (back !== undefined && own(back, key) !== own(value, key)) found.push({ pointer, value, back, rekeyed: true });
      compare(value, back, pointer);
    }
  }

  function compare(value: unknown, back: unknown, pointer: string): void {
    if (value === back || format.exempt?.includes(pointer)) return;
    const areLists = Array.isArray(value) && Array.isArray(back);
    if (areLists && value.length === back.length && value.every((item, i) => item === back[i])) return;
    if (areLists && UNORDERED.test(pointer) && haveSameItems(value, back)) return;
    if (areLists) {
      const rule = arrayRuleAt(format, pointer);
      if (rule === "set") compareSet(value, back, pointer);
      else if (rule) compareKeyed(value, back, pointer, rule.key);
      else for (const [i, item] of value.entries()) if (item !== back[i]) compare(item, back[i], below(pointer, i));
    } else if (isData(value) && isData(back)) {
      for (const key of Object.keys(value)) {
        const returnedItem = own(back, key);
        if (value[key] !== returnedItem) compare(value[key], returnedItem, below(pointer, key));
      }
    } else {
      found.push({ pointer, value, back });
    }
  }

  compare(source, returned, "");
  return found;
}
