// The paths that a text mentions, and how each is spelt.
import { SKILLS_FOLDER } from "../model/file-kinds.js";
import { unique } from "../syntax/json.js";
import { markdownOf, type Paragraph, type Range, rangeAt } from "../syntax/markdown.js";

/**
 * What a path starts at:
 * - `plugin`: `${CLAUDE_PLUGIN_ROOT}` or its like
 * - `skill`: `${CLAUDE_SKILL_DIR}`, `{baseDir}` or their like
 * - `host`: a host's folder of skills, such as `~/.claude/skills`
 * - `root`: a slash
 * - `variable`: any other variable or placeholder
 */
export type Start = "plugin" | "skill" | "host" | "root" | "variable";

export interface Mention extends Range {
  /** As it is written. */
  readonly text: string;
  /** Undefined for a relative path. */
  readonly start?: Start;
  /** The text that spells the start. */
  readonly prefix: string;
  /** What follows the start and its slash. */
  readonly rest: string;
  /** It is the target of a Markdown link or image. */
  readonly isLink: boolean;
  /** It stands for many paths, as `docs/*.md` and `docs/<name>.md` do. */
  readonly isPattern: boolean;
  /** A space may end the path, or be a part of it. This is the less likely reading. */
  readonly otherwise?: Mention;
}

/** Such a default, as in `${FILE:-../a.csv}`, is a path of its own. */
const FILE_AS_DEFAULT = String.raw`\w+:?-[^}\n]{0,100}\.\./[^}\n]{0,100}\.\w+\}`;
const VARIABLE = String.raw`\$\{(?!${FILE_AS_DEFAULT})[^}\n]{1,100}\}|\$\w+|\{\{? ?[\w.-]+ ?\}\}?|<[a-zA-Z][\w -]{0,40}>`;
/** Passes over a word of mere letters, as most on a line are. */
const NOT_PLAIN = String.raw`(?<![\w-])(?![\w-]+(?:[\s,]|$))`;
/** A quote may close between a variable and the rest of its path. */
const WORD = new RegExp(
  String.raw`${NOT_PLAIN}(?:(?:${VARIABLE})(?:"(?=/))?|[\w.~%+*/\u00c0-\u1fff\u3040-\ud7ff-])+`,
  "g",
);
const SKILL_NAMES = String.raw`(?:\w*[_-])?(?:skill[_ -]?(?:base[_ -]?)?(?:dir|directory|folder|path|root)|base[_-]?dir)`;

const STARTS: readonly (readonly [Start, RegExp])[] = [
  ["plugin", /^\$\{?(?:(?:CLAUDE|CODEX|CURSOR|COPILOT)_)?PLUGIN_ROOT\b(?:[^}/"][^}]*\}|\})?"?(?=\/|$)/],
  ["skill", new RegExp(String.raw`^(?:\$\{?|\{\{? ?|<)${SKILL_NAMES}\b(?:[^}>/"][^}]*\}+|\}+|>)?"?(?=/)`, "i")],
  ["host", new RegExp(String.raw`^(?:(?:~|\.|\$\{?(?:HOME|\w*PROJECT_DIR)\}?"?)/)?${SKILLS_FOLDER}(?=/)`)],
  ["host", /^\$\{?(?:CODEX_HOME|CLAUDE_CONFIG_DIR)\b(?:[^}/"][^}]*\}|\})?"?\/skills(?=\/)/],
  ["variable", new RegExp(`^(?:${VARIABLE}|~)"?(?=/)`)],
  ["root", /^(?=\/)/],
];

/** Such as "and/or", "I/O" and "/api/users". */
const PROSE = /^[\w/*-]*\.?$/;
/** Before a path: its emphasis, the dash of a default, or words of Chinese or Japanese, which put no space around one. */
const LEADING = String.raw`[^/]*[\u3040-\ud7ff](?=\.\.?/|\$|(?:scripts|references|assets)/)|(?:[*_]+|-)(?=\.\.?/|\$)|\**`;
/** The same after it, and a full stop. */
const TRAILING = String.raw`(?<![./])[.*]+|(?<=\.[a-z]{1,5})_[_.*]*|(?<=\.\w{1,5})[\u3040-\ud7ff].*`;
const TRIMMED = new RegExp(`^(${LEADING})(.*?)(?:${TRAILING})?$`);
/** The first character of a path that stands for others. */
export const WILDCARD = /[*?$<{[]|\.\.\.|…/;
const MAX_LENGTH = 1000;

function mentionOf(text: string, from: number, isLink: boolean, path = text): Mention {
  const [start, pattern] = STARTS.find(([, candidate]) => candidate.test(path)) ?? [];
  const prefix = pattern?.exec(path)?.[0] ?? "";
  const rest = start ? path.slice(prefix.length + 1) : path;
  return { text, from, to: from + text.length, start, prefix, rest, isLink, isPattern: WILDCARD.test(rest) };
}

function decoded(written: string): string {
  const target = written.replace(/\\([^a-z\d\s])/gi, "$1").replaceAll("&amp;", "&");
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

/** What a line has to hold to be searched: one of these texts, or a match of one of these global patterns. */
export type Signs = readonly (string | RegExp)[];

/** Of any path, and of a link to a file beside the page. */
const ANY_PATH: Signs = [/\/|PLUGIN_ROOT|\]\(|\]: /g];

interface Line {
  readonly text: string;
  readonly from: number;
}

function indexOfSign(text: string, sign: string | RegExp, from: number): number {
  if (typeof sign === "string") return text.indexOf(sign, from);
  sign.lastIndex = from;
  return sign.exec(text)?.index ?? -1;
}

/** The lines that have one of the signs, each once. */
function linesWith(text: string, signs: Signs): Line[] {
  const lines = new Map<number, Line>();
  for (const sign of signs)
    for (let at = indexOfSign(text, sign, 0); at >= 0; ) {
      const from = text.lastIndexOf("\n", at) + 1;
      const end = text.indexOf("\n", at);
      lines.set(from, { text: text.slice(from, end < 0 ? undefined : end), from });
      at = end < 0 ? -1 : indexOfSign(text, sign, end + 1);
    }
  return [...lines.values()];
}

/** Most links lead to the web, and those need no parser. */
const LOCAL_LINK = /\]\(\s*<?(?!https?:|#|mailto:)/;
const LOCAL_DEFINITION = /\]: \s*<?(?!https?:|#|mailto:)/;

/** The paragraphs that may have a link whose target stands on one of these lines. */
function paragraphsLinking(text: string, lines: readonly Line[]): readonly Paragraph[] {
  if (lines.some((line) => LOCAL_DEFINITION.test(line.text)))
    return markdownOf(text).paragraphs.filter((paragraph) => paragraph.text.includes("["));
  const linking = lines.filter((line) => LOCAL_LINK.test(line.text) || text.endsWith("](\n", line.from));
  if (linking.length === 0) return [];
  const { paragraphs } = markdownOf(text);
  return unique(linking.flatMap(({ from }) => rangeAt(paragraphs, from) ?? []));
}

function linksIn(text: string, lines: readonly Line[]): Mention[] {
  return paragraphsLinking(text, lines)
    .flatMap(({ inline }) => inline().links)
    .sort((a, b) => a.from - b.from)
    .flatMap(({ target, from }) => {
      const path = target.replace(/[#?].*/s, "");
      const isPath = path !== "" && path.length < MAX_LENGTH && !/^([a-z][\w+.-]*:|\/\/)/i.test(path);
      return isPath ? mentionOf(path, from, true, decoded(path)) : [];
    });
}

/** The rest of a path after a space, an escape or a wildcard, up to its extension or its last slash. */
const GOES_ON = /^(?:\\[ _]|[ ?[])(?:\\[ _]|[\w ./*?[\]-]){0,100}?(?:\.\w{1,5}(?![\w/])|\/(?![\w*.<{]))/;

/** A word, or the path that goes on from it: "../shared/house style.md". `index` is where it stands on its line. */
function withItsRest(word: Mention, line: string, index: number): Mention {
  const end = index + word.text.length;
  const [rest] = (!/\.\w+$/.test(word.text) && GOES_ON.exec(line.slice(end, end + 220))) || [];
  if (rest === undefined) return word;
  const text = word.text + rest;
  const whole = mentionOf(text, word.from, false, text.replaceAll("\\", ""));
  const isQuoted = [line[index - 1], line[index + text.length]].every((mark = "") => /["'`]/.test(mark));
  return isQuoted && /^( [\w.-]+){1,4}$/.test(rest) ? { ...whole, otherwise: word } : { ...word, otherwise: whole };
}

/** The words with a slash, and the variable of a plugin's folder by itself. */
function wordsIn(lines: readonly Line[]): Mention[] {
  const mentions: Mention[] = [];
  for (const { text: line, from: start } of lines) {
    // `matchAll` would copy the pattern for each line.
    for (let found = WORD.exec(line); found; found = WORD.exec(line)) {
      const { 0: word, index } = found;
      if (word.length > MAX_LENGTH || word.startsWith("//") || !/\/|PLUGIN_ROOT/.test(word)) continue;
      if (PROSE.test(word) && !/^(scripts|bin)\/|skills\//.test(word)) continue;
      const [, emphasis = "", bare = ""] = TRIMMED.exec(word) ?? [];
      const at = index + emphasis.length;
      mentions.push(withItsRest(mentionOf(bare, start + at, false), line, at));
    }
  }
  return mentions;
}

/** The paths in a text with Unix line ends, in order. With `signs`, only those near one. */
export function mentionsIn(text: string, isMarkdown: boolean, signs = ANY_PATH): Mention[] {
  const lines = linesWith(text, signs);
  const links = isMarkdown ? linksIn(text, lines) : [];
  const words = wordsIn(lines).filter(({ from }) => !rangeAt(links, from));
  const all = [...words, ...links].sort((a, b) => a.from - b.from);
  return all.filter((mention, i) => mention.from >= (all[i - 1]?.to ?? 0));
}
