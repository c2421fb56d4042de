// Where a Markdown text has code, links and headings, as CommonMark has them.
import { markdownParser } from "../../parsers.cjs";
import { lineStarts } from "./positions.js";

/** Offsets in the text: of the first character, and after the last. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Code extends Range {
  readonly kind: "fence" | "indented" | "span";
  /** The first word after a fence, if there is one. */
  readonly language: string;
  /** Without its fence or backticks, and without the margin of a list or a quote. */
  readonly text: string;
  /** The line on which `text` starts, from 1. */
  readonly line: number;
  /** A fence that runs to the end of the text. */
  readonly isUnclosed?: boolean;
}

/** The range is that of the target, which for `[text][label]` stands elsewhere. */
export interface Link extends Range {
  readonly target: string;
}

export interface Heading {
  readonly from: number;
  readonly level: number;
  readonly text: string;
}

/** Each list is in the order of the text. */
export interface Markdown {
  /** Fences and indented blocks. */
  readonly blocks: readonly Code[];
  readonly headings: readonly Heading[];
  /** These take a second pass, which few callers need. */
  inline(): { readonly spans: readonly Code[]; readonly links: readonly Link[] };
}

type Parser = ReturnType<typeof newParser>;
type Token = ReturnType<Parser["parse"]>[number];

const MAX_NESTING = 100;
const MAX_INDENTS = 10;

/** HTML is off, as skills wrap code in tags such as `<example>`, and an agent still sees it. */
function newParser() {
  const MarkdownIt = markdownParser();
  const parser = new MarkdownIt("commonmark", { html: false, maxNesting: MAX_NESTING }).disable(["emphasis", "entity"]);
  parser.normalizeLink = (target) => target;
  // The library keeps no position for an inline token.
  parser.inline.State = class extends parser.inline.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1) {
      const token = super.push(type, tag, nesting);
      token.meta = { offset: this.pos };
      return token;
    }
  };
  return parser;
}

let parser: Parser | undefined;

function tokensOf(part: "block" | "inline", text: string, references: object): Token[] {
  parser ??= newParser();
  const tokens: Token[] = [];
  parser[part].parse(text, parser, references as Record<string, unknown>, tokens);
  return tokens;
}

/** A text, and the offset at which each of its lines starts. */
interface Lines {
  readonly text: string;
  readonly starts: readonly number[];
}

const rangeOf = ({ text, starts }: Lines, first: number, end: number): Range => ({
  from: starts[first] ?? text.length,
  to: starts[end] ?? text.length,
});

/** `above` lines stand before the text that the tokens are of. A fence that is indented too far still counts as one. */
function blocksOf(tokens: readonly Token[], lines: Lines, above = 0, depth = 0): Code[] {
  return tokens.flatMap(({ type, map, info, content: text, level }): Code[] => {
    if (!map || (type !== "fence" && type !== "code_block")) return [];
    const range = rangeOf(lines, above + map[0], above + map[1]);
    const line = above + map[0] + 1;
    if (type === "fence") {
      const contentLines = text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
      const isUnclosed = level === 0 && depth === 0 && map[1] - map[0] < contentLines + 2;
      const language = info.trim().split(/\s/, 1)[0] ?? "";
      return [{ kind: "fence", ...range, language, text, line: line + 1, isUnclosed }];
    }
    const inner = depth < MAX_INDENTS ? blocksOf(tokensOf("block", text, {}), lines, line - 1, depth + 1) : [];
    return inner.some(({ kind }) => kind === "fence")
      ? inner
      : [{ kind: "indented", ...range, language: "", text, line }];
  });
}

/** Each paragraph is parsed with its margins, so that an offset in it is one in the text. */
function inlineOf(tokens: readonly Token[], lines: Lines, references: object): ReturnType<Markdown["inline"]> {
  const spans: Code[] = [];
  const links: Link[] = [];
  const definitions = new Map<string, number>();
  for (const { type, map, content } of tokens) {
    if (type !== "inline" || !map || !/[`[]/.test(content)) continue;
    const { from: start, to: end } = rangeOf(lines, map[0], map[1]);
    const paragraph = lines.text.slice(start, end);
    let line = map[0] + 1;
    for (const token of tokensOf("inline", paragraph, references)) {
      const offset = Number(token.meta?.offset ?? 0);
      while ((lines.starts[line] ?? Infinity) <= start + offset) line++;
      if (token.type === "code_inline") {
        const { markup } = token;
        const closing = paragraph.indexOf(markup, offset + markup.length + token.content.length);
        const text = paragraph.slice(offset + markup.length, closing);
        spans.push({
          kind: "span",
          from: start + offset,
          to: start + closing + markup.length,
          language: "",
          text,
          line,
        });
      }
      const target = String(token.attrGet(token.type === "image" ? "src" : "href") ?? "");
      if (target === "") continue;
      const isDefined = token.meta?.label !== undefined;
      if (isDefined && !definitions.has(target)) definitions.set(target, lines.text.indexOf(`]: ${target}`));
      const at = isDefined ? (definitions.get(target) ?? -1) : paragraph.indexOf("](", offset);
      const from = at < 0 ? -1 : lines.text.indexOf(target, isDefined ? at : start + at);
      if (from >= 0 && (isDefined || from < end)) links.push({ from, to: from + target.length, target });
    }
  }
  return { spans, links: links.sort((a, b) => a.from - b.from) };
}

function parse(original: string): Markdown {
  // The parser wants Unix line ends, and every offset has to stay.
  const text = original.replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  const lines = { text, starts: lineStarts(text) };
  const references = {};
  const tokens = tokensOf("block", text, references);
  let inline: ReturnType<Markdown["inline"]> | undefined;
  return {
    blocks: blocksOf(tokens, lines),
    headings: tokens.flatMap(({ type, tag, map }, i) =>
      type === "heading_open" && map
        ? { from: lines.starts[map[0]] ?? 0, level: Number(tag.slice(1)), text: tokens[i + 1]?.content ?? "" }
        : [],
    ),
    inline() {
      inline ??= inlineOf(tokens, lines, references);
      return inline;
    },
  };
}

let latest: { readonly text: string; readonly markdown: Markdown } | undefined;

/** Parses Markdown. Several checks ask about one body in a row, so the latest result is kept. */
export function markdownOf(text: string): Markdown {
  if (latest?.text !== text) latest = { text, markdown: parse(text) };
  return latest.markdown;
}

/** Of ranges in their order, the one that holds this offset. */
export function rangeAt<T extends Range>(ranges: readonly T[], offset: number): T | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.to ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const range = ranges[low];
  return range && range.from <= offset ? range : undefined;
}

/** The block or span of code in which an offset lies. */
export function codeAt(markdown: Markdown, offset: number): Code | undefined {
  return rangeAt(markdown.blocks, offset) ?? rangeAt(markdown.inline().spans, offset);
}

/** The fences, and those that CommonMark takes for a span, as they are indented below a line of prose. */
export function fencesIn(text: string): Code[] {
  if (!text.includes("```") && !text.includes("~~~")) return [];
  const markdown = markdownOf(text);
  const fences = markdown.blocks.filter(({ kind }) => kind === "fence");
  const inFences = fences.reduce((count, { from, to }) => count + text.slice(from, to).split("```").length - 1, 0);
  if (inFences === text.split("```").length - 1) return fences;
  const asSpans = markdown.inline().spans.flatMap((span): Code[] => {
    const [, language = "", rest] = /^[ \t]*(\S*).*\n([\s\S]*)$/.exec(span.text) ?? [];
    if (rest === undefined || !text.startsWith("```", span.from)) return [];
    return [{ ...span, kind: "fence", language, text: rest, line: span.line + 1 }];
  });
  return [...fences, ...asSpans].sort((a, b) => a.from - b.from);
}
