// Annotations for GitHub Actions, as its "workflow commands".
import { STDIN } from "../files/read.js";
import { repositoryPath } from "../files/repository.js";
import { type Item, levelOf, ruleOf, sentenceOf } from "./item.js";
import { safe } from "./terminal.js";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

const escaped = (text: string, special: RegExp) => safe(text).replace(special, encodeURIComponent);

/** One annotation for a finding or a loss. */
export function annotation(item: Item, source: string): string {
  const { file = source, line, column } = item;
  const properties = { file: file === STDIN ? file : repositoryPath(file), line, col: column, title: ruleOf(item) };
  const head = Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%:,]/g)}`,
  );
  return `::${COMMANDS[levelOf(item)]} ${head.join(",")}::${escaped(sentenceOf(item), /%/g)}`;
}
