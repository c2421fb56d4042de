import type { Formula } from "./formula.js";
import { type Claim, claimsOf, firstFound, type Search, type SearchResult, sizeRange } from "./search.js";

const MAX_COUNTED = 6;

/** What must hold of the item at an index, in any array that agrees with the claims. */
function ruleAt(index: number, claims: readonly Claim[], { logic }: Search): Formula {
  const own = claimsOf(claims, "item").filter((claim) => claim.index === index);
  const bans = claimsOf(claims, "someItems", false).filter(({ from, count }) => count === 1 && from <= index);
  return logic.all(...[...own, ...bans].map(({ holds, value }) => (holds ? value : logic.not(value))));
}

/** The index from which all items have the same rules. */
function tupleLength(claims: readonly Claim[]): number {
  const ends = claimsOf(claims, "item").map(({ index }) => index + 1);
  return Math.max(0, ...ends, ...claimsOf(claims, "someItems").map(({ from }) => from));
}

/** A formula for each item of the shortest array that has the right number of items of each counted kind. */
function planItems(claims: readonly Claim[], { min, max }: { min: number; max: number }, search: Search) {
  const { all, not } = search.logic;
  const counted = claimsOf(claims, "someItems").filter(({ holds, count }) => holds || count > 1);
  if (counted.length > MAX_COUNTED) return "unknown";
  const settledFrom = Math.max(min, tupleLength(claims));
  const seen = new Set<string>();
  let plans = [{ items: [] as Formula[], counts: counted.map(() => 0) }];
  for (let index = 0; index <= max && plans.length > 0; index++) {
    const done = plans.find(({ counts }) => counted.every(({ holds, count }, i) => !holds || counts[i] === count));
    if (done && index >= min) return done.items;
    const rule = ruleAt(index, claims, search);
    const longer: typeof plans = [];
    for (const plan of plans) {
      // Each bit says whether the next item is of one counted kind.
      for (let bits = 0; bits < 2 ** counted.length; bits++) {
        search.spend(1 + index / 100);
        const isOfKind = (i: number) => (bits >> i) % 2 === 1;
        const counts = counted.map(({ from, count }, i) =>
          Math.min(count, (plan.counts[i] ?? 0) + Number(isOfKind(i) && index >= from)),
        );
        const state = `${Math.min(index + 1, settledFrom)} ${counts}`;
        if (seen.has(state) || counted.some(({ holds, count }, i) => !holds && counts[i] === count)) continue;
        const item = all(rule, ...counted.map(({ value }, i) => (isOfKind(i) ? value : not(value))));
        if (search.find(item) === "none") continue;
        seen.add(state);
        longer.push({ items: [...plan.items, item], counts });
      }
    }
    plans = longer;
  }
  return "none";
}

function fill(items: readonly Formula[], distinct: boolean, search: Search): SearchResult {
  const values: unknown[] = [];
  for (const item of items) {
    const found = distinct ? search.find(item, search.logic.not(search.logic.among(values))) : search.find(item);
    if (typeof found === "string") return found;
    values.push(found.value);
  }
  return { value: values };
}

/** An array that agrees with the claims, as short as it can be. */
export function findArray(claims: readonly Claim[], search: Search): SearchResult {
  const { all, any } = search.logic;
  const range = sizeRange(claims);
  const isUnique = claimsOf(claims, "unique")[0]?.holds;
  const needed = claimsOf(claims, "item", true).map(({ index }) => index + 1);
  const min = Math.max(range.min, isUnique === false ? 2 : 0, ...needed);
  const items = min > range.max ? "none" : planItems(claims, { ...range, min }, search);
  if (typeof items === "string") return items;
  const length = Math.min(range.max, tupleLength(claims) + 2);
  const rules = isUnique === undefined ? [] : Array.from({ length }, (_, index) => ruleAt(index, claims, search));

  if (isUnique !== false) {
    const found = fill(items, isUnique === true, search);
    if (found !== "none") return found;
    // No array is shorter than the plan. So there is none if all that an item can be gives too few different values.
    const anyItems = items.map(() => any(...rules));
    return isUnique && fill(anyItems, true, search) === "none" ? "none" : "unknown";
  }
  const pairs = rules.flatMap((a, i) => rules.slice(i + 1).map((b, gap) => ({ both: all(a, b), i, j: i + 1 + gap })));
  return firstFound(pairs, ({ both, i, j }) => {
    if (search.find(both) === "none") return "none";
    const longer = planItems(claims, { ...range, min: Math.max(min, j + 1) }, search);
    if (typeof longer === "string") return longer;
    const twin = all(...longer.filter((_, index) => index === i || index === j));
    const found = fill(
      longer.map((item, index) => (index === i || index === j ? twin : item)),
      false,
      search,
    );
    return found === "none" ? "unknown" : found;
  });
}
