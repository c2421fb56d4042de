// What a command does, in its script's words or in those with which a SKILL.md introduces it.

import { nameOfPath } from "../../model/paths.js";
import { shorten } from "../../model/text.js";
import { fencesIn } from "../../syntax/markdown.js";
import type { SurveyedScript } from "../recorder.js";
import { isSummary, onOneLine } from "../usage/summary.js";
import type { Subcommand } from "../usage/usage.js";
import { asProse } from "./inputs.js";

const MAX_MENTIONS = 20;
const SCRIPT_NAME = /[\w.-]+\.(?:py|[cm]?[jt]s|sh|ps1|rb)\b/g;
/** Headings and lead-ins that could stand above any command. */
const SAYS_NOTHING =
  /^((then|now|first|next|just|basic|quick|simple|default|full|common|available|bundled|helper|included|main|cli|more|other|the|this|these|a|an|it|its|with|and|or|to|of|for|from|in|via|as|like|so|how|use|using|usage|run|running|execute|call|following|follows|below|scripts?|commands?|examples?|start|started|getting|steps?|workflow|options?|resources?|files?|reference|tools?|directory|location|path|instructions|overview|setup|bash|shell|powershell|windows|macos|linux|entry|point|client|skill|folder|\d+)\b[\s\p{P}]*)*$/iu;

/** "Run `a.py` to…", "… with `a.py`" and "`a.py` does…". Other sentences only mention a script. */
const TELLS_PURPOSE =
  /\b(run|use|call|execute|see) +[`[][^|]*\b(to|for)\b|\b(with|using|via|by) +[`[]|^\W*(the )?[`[][^`]*[`)] +(script )?(\w+s\b|[—–])/i;

/** Markdown as plain text, or undefined if it does not say what a command does. */
function proseOf(markdown: string | undefined): string | undefined {
  // What a host fills in or runs reads as nonsense anywhere else.
  if (/!`|\$\{?(ARGUMENTS|CLAUDE_)/.test(markdown ?? "")) return undefined;
  const text = onOneLine(markdown ?? "")
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/^([#>*+\s:—–-]|\d+[a-z]?[.)] |(step|phase|option) \w+[.:]? )+/i, "")
    .replace(/[\s:,—–(-]+$/, "");
  const words = text.replace(/\S*[/.]\w\S*/g, "").trim();
  return isSummary(text) && isSummary(words) && !SAYS_NOTHING.test(words) ? text : undefined;
}

/** What a line says of the script that it names: the rest of a table row or a list item, or a comment after it. */
function besideIt(line: string, name: string, isCode: boolean): string | undefined {
  if (isCode) return proseOf(/\s(?:#|←) (.*)/.exec(line)?.[1]);
  if (line.trimStart().startsWith("|")) {
    const all = line.split(/(?<!\\)\|/);
    // A row that only mentions the script in a sentence, as a table of remedies does, is about something else.
    if (all.some((cell) => cell.includes(name) && /\w/.test(cell.replace(/`[^`]*`|\[.*\)|\S*\.\w+\S*/g, ""))))
      return undefined;
    const cells = all.filter((cell) => !cell.includes(name));
    return cells.flatMap((cell) => proseOf(cell) ?? []).sort((a, b) => b.length - a.length)[0];
  }
  const [, subject = "", rest] = /^(.{2,200}?)(?:: | [—–-]+ )(.*)/.exec(line.trim()) ?? [];
  return subject.includes(name) && !proseOf(subject) ? proseOf(rest) : undefined;
}

const sentencesOf = (paragraph: string) =>
  paragraph.split(/(?<=[.!?。])\s+(?=[\p{Lu}*`])|\n(?=\s*(?:[-*#|]|\d+\.) ?)/u);

/** What leads up to a block of code: the sentence before it, or else its heading. */
function leadIn(before: string): string | undefined {
  const paragraph =
    before
      .trimEnd()
      .split(/\n\s*\n/)
      .at(-1) ?? "";
  const sentence = /```|~~~|^\|/m.test(paragraph) ? undefined : sentencesOf(paragraph).at(-1);
  const heading = before
    .replace(/^ *```[\s\S]*?^ *```/gm, "")
    .match(/^#{2,6} .*/gm)
    ?.at(-1);
  return proseOf(sentence) ?? proseOf(heading);
}

/** The first sentence of the instructions, which is about their script if they name no other. */
function openingOf(instructions: string, name: string): string | undefined {
  if (instructions.match(SCRIPT_NAME)?.some((other) => other !== name)) return undefined;
  const paragraph = instructions.split(/\n\s*\n/, 4).find((part) => /^\p{L}/u.test(part.trim()));
  return proseOf(sentencesOf(paragraph ?? "")[0]);
}

/** What the instructions say of a script, or of one of its subcommands. A description counts before a mere lead-in. */
function introductionOf(path: string, words: readonly string[], instructions: string): string | undefined {
  const name = nameOfPath(path);
  const escaped = [name, ...words].map((word) => word.replace(/\W/g, "\\$&"));
  const mention = new RegExp(`(?<![\\w.-])${escaped.join("[\"']? +")}(?![\\w-])`, "g");
  const offsets = [...instructions.matchAll(mention)].slice(0, MAX_MENTIONS).map(({ index }) => index);
  if (offsets.length === 0) return undefined;
  const fences = fencesIn(instructions);
  const upTo = (end: number) => instructions.slice(Math.max(0, end - 3000), end);
  const places = offsets.map((offset) => {
    const start = instructions.lastIndexOf("\n", offset) + 1;
    const [line = "", ...below] = instructions.slice(start, start + 2000).split("\n");
    const fence = fences.find(({ from, to }) => from <= offset && offset < to);
    // A list item may go on in the lines below.
    const more = fence ? [] : (/^( +(?!```)[^\s*|-].*\n)*/.exec(below.join("\n"))?.[0].split("\n") ?? []);
    const beside = besideIt([line, ...more].join(" "), name, fence !== undefined);
    if (fence) {
      const comment = /(?:^[ \t]*# .*\n)+(?![\s\S])/m.exec(instructions.slice(fence.from, start).slice(-600))?.[0];
      return { beside, before: proseOf(comment?.replace(/^\s*# /gm, "")) ?? leadIn(upTo(fence.from)) };
    }
    if (line.trimStart().startsWith("|")) return { beside };
    const after = below.join("\n");
    if (line.startsWith("#")) {
      const [paragraph = ""] = after.trim().split(/\n\s*\n|```/);
      return { beside: beside ?? proseOf(sentencesOf(paragraph)[0]) };
    }
    const above = upTo(start).split(/\n\s*\n|```/);
    const sentences = sentencesOf(`${above.at(-1)}${line}\n${after.split(/^\s*$|```/m)[0]}`);
    return { beside, before: proseOf(sentences.find((one) => one.includes(name) && TELLS_PURPOSE.test(one))) };
  });
  return (
    places.find(({ beside }) => beside)?.beside ??
    (words.length === 0 ? openingOf(instructions, name) : undefined) ??
    places.find(({ before }) => before)?.before
  );
}

/** The one sentence that says what a script or its subcommand does. `instructions` is the body of its SKILL.md. */
export function summaryFor({ path, usage }: SurveyedScript, { words, summary }: Subcommand, instructions: string) {
  const ofSubcommand = words.length > 0 ? (asProse(summary) ?? introductionOf(path, words, instructions)) : undefined;
  const ofScript = () => {
    const text = usage?.summary ?? introductionOf(path, [], instructions);
    // Its subcommands would otherwise all read the same.
    return text && words.length > 0 ? `${words.join(" ")}: ${text}` : text;
  };
  return shorten(asProse(ofSubcommand ?? ofScript()) ?? asProse(`Runs ${[path, ...words].join(" ")}.`) ?? "", 280);
}
