import { distance } from "fastest-levenshtein";

/** A value as it appears in a message: in JSON spelling, and cut if long. */
export function quote(value: unknown, limit = 60): string {
  const text = JSON.stringify(value) ?? "nothing";
  if (text.length <= limit) return text;
  return `${text.slice(0, limit).toWellFormed()}…${typeof value === "string" ? '"' : ""}`;
}

/** "a, b and c", with a count in place of a long tail. */
export function listed(items: readonly string[], conjunction = "and"): string {
  const shown = items.length > 9 ? [...items.slice(0, 8), `${items.length - 8} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

/** "1 loss", "2 losses". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A question naming the candidate that `word` is most likely a typo of, if any is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const bare = (text: string) => text.toLowerCase().replace(/[-_. ]/g, "");
  if (word.length > 100 || /^[\d.]+$/.test(word)) return undefined;
  let best: string | undefined;
  let limit = word.length > 3 ? 3 : 2;
  for (const candidate of candidates) {
    const apart = distance(bare(word), bare(candidate));
    if (apart < limit) [best, limit] = [candidate, apart];
  }
  return best && `did you mean \`${best}\`?`;
}
