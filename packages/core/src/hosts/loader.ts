// The terms in which a row of the table says how a host reads a SKILL.md.

/**
 * What a host's YAML reader makes of a value. "blank" is text of only white space, "texts" a list of only text, and
 * "nothing" a key with no value behind it, which some hosts tell from "null".
 */
export type Kind = "text" | "blank" | "number" | "flag" | "date" | "nothing" | "null" | "texts" | "list" | "map";

export const TEXTS = ["text", "blank"] as const;
export const SCALARS = [...TEXTS, "number", "flag", "nothing", "null"] as const;

/** A second try at YAML that a host could not read, in which it takes some values as text. */
export interface Retry {
  /** It tries again only in a file that matches this. */
  readonly files?: RegExp;
  /** It also tries again where the YAML is valid, and a value is of a kind that it does not take. */
  readonly afterWrongKinds?: boolean;
  /** The keys that it looks at, with their indentation. */
  readonly keys: RegExp;
  /** The values that it takes as text. */
  readonly values: RegExp;
  /** Those that it takes as text only if they are no valid YAML. */
  readonly invalidValues?: RegExp;
  /** A comment behind a value stays a comment. */
  readonly keepsComments?: boolean;
  /** The indented lines below such a value count as more of the text. */
  readonly takesNextLines?: boolean;
}

/** Where a host's way from a file to its keys is not that of plain YAML 1.2. */
export interface Loader {
  /** Finds the frontmatter in the file as it is saved. The first group is the YAML. */
  readonly frontmatter: RegExp;
  /** The keys that may stand twice: any, or those that it does not read. */
  readonly repeats?: "any" | "unread";
  /**
   * Tabs at the start of a line are an error, unless they "indent" it or are "skipped". Those before the first key, and
   * before a list's second item, are never skipped.
   */
  readonly leadingTabs?: "indent" | "skipped";
  /** The further lines of a value in quotes or brackets need no indentation. */
  readonly takesUnindentedLines?: boolean;
  /** A character such as the escape of a terminal's colour is text like any other. */
  readonly takesControlCharacters?: boolean;
  /** The characters besides \n and \r that end a line. */
  readonly lineBreaks?: RegExp;
  /** `<<` is a key like any other. */
  readonly ignoresMerges?: boolean;
  /** Of the tags that are unknown, as `!important` is, or do not fit their value, those that are an error. */
  readonly refusedTags?: RegExp;
  /** An emoji that is escaped as JSON does it, in two halves, is an error. */
  readonly refusesSurrogates?: boolean;
  /** `007` is text. */
  readonly keepsLeadingZeros?: boolean;
  /** `2024-01-31` is a date, and `1_000` and `1:30` are numbers. */
  readonly readsYaml11?: boolean;
  /** A new entry may follow a closing quote or bracket on the same line, as in `description: [beta] Use: it`. */
  readonly takesEntriesMidLine?: boolean;
  /** A whole number that 64 bits cannot hold is an error. */
  readonly refusesHugeNumbers?: boolean;
  /** A list or a map in the place of a key is an error, at the top of the frontmatter. */
  readonly needsPlainKeys?: boolean;
  readonly retry?: Retry;
  /**
   * What it does with frontmatter that it cannot read, other than skip the skill. It loads the skill with "no keys", as
   * it does without frontmatter. Or it takes the "lines" that start with `name:` and `description:` as they stand.
   */
  readonly fallback?: "no keys" | "lines";
}

/** What the hosts share that read YAML with a port of libyaml. */
export const LIBYAML = {
  lineBreaks: /[\u0085\u2028\u2029]/g,
  takesUnindentedLines: true,
  ignoresMerges: true,
  refusesSurrogates: true,
  keepsLeadingZeros: true,
} as const;

/** For a host that was not run. */
export const STRICT: Loader = { frontmatter: /^---[ \t]*\r?\n(.*?\n)---[ \t]*(?:\r?\n|$)/s };
