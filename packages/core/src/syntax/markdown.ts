// Where a Markdown text has code, links and headings, as CommonMark has them.
import { markdownParser } from "../../parsers.cjs";
import { lazily } from "./kept.js";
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

/** A paragraph or a heading that may hold a span or a link. */
export interface Paragraph extends Range {
  readonly text: string;
  /** These take a second pass, which few paragraphs need. */
  inline(): { readonly spans: readonly Code[]; readonly links: readonly Link[] };
}

/** Each list is in the order of the text. */
export interface Markdown {
  /** Fences and indented blocks. */
  readonly blocks: readonly Code[];
  readonly headings: readonly Heading[];
  readonly paragraphs: readonly Paragraph[];
}

type Parser = ReturnType<typeof newParser>;
type Token = ReturnType<Parser["parse"]>[number];

const MAX_NESTING = 100;
const MAX_INDENTS = 10;

/** HTML is off, as skills wrap code in tags such as `<example>`, and an agent still sees it. */
function newParser() {
  const MarkdownIt = markdownParser();
  const parser = new MarkdownIt("commonmark", { html: false, maxNesting: MAX_NESTING }).disable(["emphasis", "entity"]);
  // A target is kept as it is written, so that it can be found in the text.
  parser.normalizeLink = (target) => target;
  const { parseLinkDestination } = parser.helpers;
  parser.helpers.parseLinkDestination = (text, from, end) => {
    const found = parseLinkDestination(text, from, end);
    return { ...found, str: text.slice(from, found.pos).replace(/^<(.*)>$/s, "$1") };
  };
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

function tokensOf(part: "block" | "inline", text: string, env: object): Token[] {
  parser ??= newParser();
  const tokens: Token[] = [];
  parser[part].parse(text, parser, env as Record<string, unknown>, tokens);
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
  const blocks = tokens.filter(({ type }) => type === "fence" || type === "code_block");
  return blocks.flatMap(({ type, map, info, content: text, level }): Code[] => {
    if (!map) return [];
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

/** What the paragraphs of one text share: the parser's link definitions, and the offset of each target among them. */
interface Definitions {
  readonly env: object;
  readonly offsets: Map<string, number>;
}

/** The paragraph of the lines `first` to `last`. It is parsed with its margins, so that an offset in it is one in the text. */
function paragraphOf(lines: Lines, [first, last]: readonly [number, number], { env, offsets }: Definitions): Paragraph {
  const { from: start, to: end } = rangeOf(lines, first, last);
  const paragraph = lines.text.slice(start, end);
  const inline = lazily(() => {
    const spans: Code[] = [];
    const links: Link[] = [];
    let line = first + 1;
    for (const token of tokensOf("inline", paragraph, env)) {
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
      if (isDefined && !offsets.has(target)) offsets.set(target, lines.text.indexOf(`]: ${target}`));
      const at = isDefined ? (offsets.get(target) ?? -1) : paragraph.indexOf("](", offset);
      const from = at < 0 ? -1 : lines.text.indexOf(target, isDefined ? at : start + at);
      if (from >= 0 && (isDefined || from < end)) links.push({ from, to: from + target.length, target });
    }
    return { spans, links };
  });
  return { from: start, to: end, text: paragraph, inline };
}

function parse(original: string): Markdown {
  // The parser wants Unix line ends, and every offset has to stay.
  const text = original.replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  const lines = { text, starts: lineStarts(text) };
  const definitions = { env: {}, offsets: new Map() };
  const tokens = tokensOf("block", text, definitions.env);
  const headings: Heading[] = [];
  const paragraphs: Paragraph[] = [];
  for (const [i, { type, tag, map, content }] of tokens.entries()) {
    if (type === "heading_open" && map)
      headings.push({
        from: lines.starts[map[0]] ?? 0,
        level: Number(tag.slice(1)),
        text: tokens[i + 1]?.content ?? "",
      });
    if (type === "inline" && map && /[`[]/.test(content)) paragraphs.push(paragraphOf(lines, map, definitions));
  }
  return { blocks: blocksOf(tokens, lines), headings, paragraphs };
}

/** The characters of the texts whose results are kept: about the pages of one large skill. */
const MAX_KEPT = 500_000;
const kept = new Map<string, Markdown>();
let keptLength = 0;

/** Parses Markdown. A skill's pages are asked about for their links and again for their commands, so results are kept. */
export function markdownOf(text: string): Markdown {
  const known = kept.get(text);
  if (known) return known;
  if (keptLength > MAX_KEPT) {
    kept.clear();
    keptLength = 0;
  }
  const markdown = parse(text);
  kept.set(text, markdown);
  keptLength += text.length;
  return markdown;
}

/** The spans of code in the paragraphs whose text passes the test. */
export function spansIn({ paragraphs }: Markdown, isWanted: (paragraph: string) => boolean): Code[] {
  return paragraphs.filter(({ text }) => isWanted(text)).flatMap(({ inline }) => inline().spans);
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
  return (
    rangeAt(markdown.blocks, offset) ?? rangeAt(rangeAt(markdown.paragraphs, offset)?.inline().spans ?? [], offset)
  );
}

/** The fences, and those that CommonMark takes for a span, as they are indented below a line of prose. */
export function fencesIn(text: string): Code[] {
  if (!text.includes("```") && !text.includes("~~~")) return [];
  const markdown = markdownOf(text);
  const fences = markdown.blocks.filter(({ kind }) => kind === "fence");
  const asSpans = spansIn(markdown, (paragraph) => paragraph.includes("```")).flatMap((span): Code[] => {
    const [, language = "", rest] = /^[ \t]*(\S*).*\n([\s\S]*)$/.exec(span.text) ?? [];
    if (rest === undefined || !text.startsWith("```", span.from)) return [];
    return [{ ...span, kind: "fence", language, text: rest, line: span.line + 1 }];
  });
  return [...fences, ...asSpans].sort((a, b) => a.from - b.from);
}
