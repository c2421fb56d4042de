// SARIF 2.1.0, for code scanning. The sections named below are those of the OASIS standard.
import type { Loss } from "@skillshift/core";
import { STDIN } from "../files/read.js";
import { repositoryPath } from "../files/repository.js";
import { type Item, levelOf, ruleOf, type SkillReport, sentenceOf } from "./item.js";
import { safe } from "./terminal.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

const LOSSES: Record<Loss["kind"], string> = {
  widened: "The output permits more than the source",
  undeclared: "The output cannot declare an effect of the source",
  assumed: "The output holds a guess",
  changed: "The output holds a value in another form",
  dropped: "The output lacks a part of the source",
};

/** A finding's code is made of words: UNKNOWN_FORMAT reads "Unknown format". */
function ruleFor(item: Item) {
  const id = ruleOf(item);
  const text = "level" in item ? id.charAt(0) + id.slice(1).toLowerCase().replaceAll("_", " ") : LOSSES[item.kind];
  return { id, shortDescription: { text } };
}

/** In a message, braces mark a placeholder (§3.11.5), and `[text](target)` is a link (§3.11.6). */
function messageText(text: string): string {
  const literal = safe(text).replace(/[{}]/g, "$&$&");
  return literal.includes("](") ? literal.replace(/[\\[\]]/g, "\\$&") : literal;
}

function locationsOf(item: Item, source: string) {
  const { file = source, line, column } = item;
  if (file === STDIN) return [];
  const uri = repositoryPath(file).split("/").map(encodeURIComponent).join("/");
  // Code scanning shows a result only at a line, so one about a whole file stands at the first.
  const region = line ? { startLine: line, startColumn: column } : { startLine: 1 };
  return [{ physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region } }];
}

/** The log of a whole run. `isComplete` is false for a run that ended before it had seen every skill. */
export function sarifLog(skills: readonly SkillReport[], isComplete: boolean): object {
  const rules = new Map(skills.flatMap(({ items }) => items.map((item) => [ruleOf(item), ruleFor(item)] as const)));
  const ids = [...rules.keys()];
  const results = skills.flatMap(({ source, items }) =>
    items.map((item) => ({
      ruleId: ruleOf(item),
      ruleIndex: ids.indexOf(ruleOf(item)),
      level: levelOf(item),
      message: { text: messageText(sentenceOf(item)) },
      locations: locationsOf(item, source),
    })),
  );
  const run = {
    tool: { driver: { name: "skillshift", rules: [...rules.values()] } },
    invocations: [{ executionSuccessful: isComplete }],
    columnKind: "utf16CodeUnits",
    results,
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}
