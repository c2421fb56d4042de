// A description for many tools. Their own texts would not fit, so it is made of the words in their names.
import { listed } from "../../messages/wording.js";
import type { Capability, Skill } from "../../model/skill.js";
import { groupBy } from "../../syntax/json.js";

const VERBS = new Set(
  `add assign cancel check click close convert copy create delete describe dismiss download edit execute export fetch
  find fork generate get import insert list manage mark merge move navigate open post push query read remove rename
  reply run search select send set start stop submit update upload write`.split(/\s+/),
);
const FILLERS = new Set("a all an and by for from in multiple of on or the to with".split(" "));
const MAX_VERBS = 6;
const MAX_SUBJECTS = 10;
/** So many summaries can still stand side by side. */
const FEW = 5;

export const DESCRIPTION_HINT = 'give your own with --description "…"';

/** True for a skill with no description, and too many capabilities for their summaries to serve as one. */
export function needsOverview({ description, capabilities }: Skill): boolean {
  return description === undefined && capabilities.length > FEW;
}

function wordsOf({ tool, id }: Capability): string[] {
  const spaced = (tool ?? id ?? "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return spaced.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? [];
}

const singular = (word = "") => word.replace(/ies$/, "y").replace(/(?<=ch|sh)es$|(?<!s)s$/, "");

/** The words that all of these names begin with. */
function sharedStart([first = [], ...others]: readonly string[][]): string[] {
  const end = first.findIndex((word, i) => others.some((other) => singular(other[i]) !== singular(word)));
  return end < 0 ? first : first.slice(0, end);
}

function commonest<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);
}

/** "14 tools to read, list and write. They cover: file, directory and more." */
export function overviewOf(capabilities: readonly Capability[], limit: number): string {
  const names = capabilities.map(wordsOf);
  const actions = names.flatMap((words) => words.find((word) => VERBS.has(word)) ?? []);
  const verbs = commonest(actions, (verb) => verb).flatMap(([verb]) => verb ?? []);
  const nouns = names.map((words) => words.filter((word) => !VERBS.has(word) && !FILLERS.has(word)));
  // A word that starts every name, as in `slack_post_message`, names the service.
  const service = sharedStart(nouns);
  const things = nouns.map((words) => words.slice(service.length)).filter((words) => words.length > 0);
  const subjects = commonest(things, ([first]) => singular(first)).map((group) => sharedStart(group).join(" "));

  const purpose = verbs.length > 0 ? ` to ${listed(verbs.slice(0, MAX_VERBS))}` : "";
  const start = `${[capabilities.length, ...service].join(" ")} tools${purpose}.`;
  for (let count = Math.min(subjects.length, MAX_SUBJECTS); count > 0; count--) {
    const text = `${start} They cover: ${subjects.slice(0, count).join(", ")}${count < subjects.length ? " and more" : ""}.`;
    if (text.length <= limit) return text;
  }
  return start;
}
