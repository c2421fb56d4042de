// The values in a frontmatter's YAML, as one host's library reads them.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { quote } from "../messages/wording.js";
import { CONTROLS } from "../model/text.js";
import { below } from "../syntax/pointer.js";
import { positionsIn } from "../syntax/positions.js";
import { yamlDocuments } from "../syntax/yaml-nodes.js";
import type { Kind, Loader } from "./loader.js";

export interface LoadedValue {
  readonly kind: Kind;
  /** The text itself, or how any other value is spelt. */
  readonly text: string;
}

/** What a host finds in a SKILL.md. */
export interface Loaded {
  /** By JSON Pointer: the keys at the top, and those one level down. None if there is a fault. */
  readonly values: ReadonlyMap<string, LoadedValue>;
  /** Why it finds nothing. */
  readonly fault?: { readonly cause: string; readonly line: number };
  /** Why it loads the skill without some or all of its keys. */
  readonly whyIncomplete?: string;
}

interface Fault {
  readonly cause: string;
  readonly offset: number;
}

const CONTROL_CHARACTER = new RegExp(String.raw`(?![\t\n\r\u0085])[${CONTROLS}\uFFFE\uFFFF]`);
const DATE = /^\d{4}-(\d\d-\d\d|\d\d?-\d\d?([Tt]|[ \t]+)\d\d?:\d\d:\d\d(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?)$/;
const OLD_NUMBER = /^[-+]?([1-9][\d_]*(:[0-5]?\d)*(\.[\d_]*)?|0b[01_]+)(?<!_)$/;
/** A value in quotes or brackets. The bounds keep a file of many open quotes from taking long. */
const ENCLOSED = /^( *)[\w-]+:[ \t]+("(?:[^"\\]|\\[\s\S]){0,4096}"|'(?:[^']|''){0,4096}'|\[[^\]]{0,4096}\])/gm;
const BEFORE_ENTRY = /^([\w-]+:[ \t]+(?:"[^"\n]*"|'[^'\n]*'|\[[^\]\n]*\]|\{[^}\n]*\}))[ \t]+(?=[^\s#:][^\n#:]*:\s)/gm;

export const textValue = (text: string): LoadedValue => ({ kind: text.trim() ? "text" : "blank", text });

/** Text that our library reads as the host's reads the original. */
function translated(yaml: string, loader: Loader): string {
  let text = loader.lineBreaks ? yaml.replace(loader.lineBreaks, "\n") : yaml;
  if (loader.leadingTabs === "indent") text = text.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  if (loader.leadingTabs === "skipped") text = text.replace(/(:\n)\t+|(\n *)\t+(?!\t|- )/g, "$1$2");
  if (loader.takesEntriesMidLine) text = text.replace(BEFORE_ENTRY, "$1\n");
  if (!loader.takesUnindentedLines) return text;
  return text.replace(ENCLOSED, (entry, indent) => entry.replaceAll("\n", `\n${indent} `));
}

const keyOf = (key: unknown) => (isScalar(key) ? String(key.value) : undefined);
const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function repeatedKey(map: YAMLMap, matters: (key: string) => boolean): Fault | undefined {
  const seen = new Set<string>();
  for (const item of map.items) {
    const key = keyOf(item.key);
    if (key === undefined || !matters(key)) continue;
    if (seen.has(key)) return { cause: `the key ${quote(key)} is repeated`, offset: startOf(item.key) };
    seen.add(key);
  }
  return undefined;
}

function causeInScalar({ value, source = "", type, range }: Scalar, text: string, loader: Loader): string | undefined {
  const spelling = text.slice(range?.[0], range?.[1]);
  if (loader.refusesHugeNumbers && typeof value === "number" && /^\d+$/.test(source) && value >= 2 ** 64)
    return `the number ${quote(source)} is too large`;
  const hasHalves = type === "QUOTE_DOUBLE" && /\\u[dD][89abAB]/.test(spelling.replaceAll("\\\\", ""));
  return loader.refusesSurrogates && hasHalves ? "a character is escaped in two halves" : undefined;
}

function faultInNodes(document: Document, text: string, loader: Loader, read: readonly string[]): Fault | undefined {
  const { repeats, needsPlainKeys } = loader;
  let fault: Fault | undefined;
  function note(cause: string | undefined, node: unknown): void {
    if (cause) fault ??= { cause, offset: startOf(node) };
  }
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) note(`no anchor is named ${quote(alias.source)}`, alias);
    },
    Scalar(role, scalar) {
      if (role === "key" && scalar.type === "PLAIN" && scalar.source === "") note("a key is missing", scalar);
      note(causeInScalar(scalar, text, loader), scalar);
    },
    Map(_, map, path) {
      const above = path.filter(isPair).map(({ key }) => keyOf(key) ?? "");
      const odd = needsPlainKeys && above.length === 0 && map.items.find(({ key }) => isCollection(key));
      if (odd) note("a key is not plain text", odd.key);
      const matters = (key: string) => repeats !== "unread" || read.includes(below("", ...above, key));
      if (repeats !== "any") fault ??= repeatedKey(map, matters);
    },
  });
  return fault;
}

function faultInText(text: string, { errors, warnings }: Document, loader: Loader): Fault | undefined {
  const control = loader.takesControlCharacters ? -1 : text.search(CONTROL_CHARACTER);
  if (control >= 0) return { cause: "there is a control character", offset: control };
  const tab = text.search(/^\t/m);
  if (tab >= 0) return { cause: "a line starts with a tab", offset: tab };
  const tags = warnings.filter(
    ({ code, pos }) => code === "TAG_RESOLVE_FAILED" && loader.refusedTags?.test(text.slice(...pos)),
  );
  // No host wants a space before the comment in `"text"#comment`.
  const [problem] = [...errors.filter(({ code, pos }) => code !== "MISSING_CHAR" || text[pos[0]] !== "#"), ...tags];
  return problem && { cause: problem.message, offset: problem.pos[0] };
}

function kindOfScalar({ value, source = "", type, tag }: Scalar, { readsYaml11, keepsLeadingZeros }: Loader): Kind {
  if (type === "PLAIN" && source === "") return "nothing";
  if (value === null) return "null";
  if (keepsLeadingZeros && /^[-+]?0\d+$/.test(source)) return "text";
  if (typeof value !== "string") return typeof value === "boolean" ? "flag" : "number";
  const isOldPlain = readsYaml11 && type === "PLAIN" && !tag;
  if (isOldPlain && DATE.test(value)) return "date";
  return isOldPlain && OLD_NUMBER.test(value) ? "number" : textValue(value).kind;
}

function valuesIn(document: Document, text: string, loader: Loader, lacksLineEnd: boolean): Map<string, LoadedValue> {
  const values = new Map<string, LoadedValue>();
  const resolved = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  const isText = (node: unknown) => isScalar(node) && ["text", "blank"].includes(kindOfScalar(node, loader));

  function loadedValue(node: unknown): LoadedValue {
    if (isScalar(node)) {
      // A block at the very end gets no line break where the host's YAML has none left.
      const isCutOff = lacksLineEnd && node.range?.[1] === text.length;
      const own = node.source ?? "";
      return { kind: kindOfScalar(node, loader), text: isCutOff ? own.replace(/\n$/, "") : own };
    }
    if (!isSeq(node) && !isMap(node)) return { kind: "nothing", text: "" };
    const spelling = text.slice(node.range?.[0], node.range?.[1]);
    if (isMap(node)) return { kind: "map", text: spelling };
    return { kind: node.items.map(resolved).every(isText) ? "texts" : "list", text: spelling };
  }

  /** Those that are merged come first, as the map's own take their place. */
  function entriesOf(map: unknown) {
    if (!isMap(map)) return [];
    const merged = loader.ignoresMerges ? undefined : resolved(map.get("<<", true));
    const maps = isSeq(merged) ? merged.items.map(resolved).reverse() : [merged];
    return [...maps.filter(isMap), map].flatMap(({ items }) => items);
  }

  function add(map: unknown, above: string): void {
    for (const { key, value } of entriesOf(map)) {
      const [pointer, node] = [below(above, keyOf(key) ?? ""), resolved(value)];
      values.set(pointer, loadedValue(node));
      if (above === "") add(node, pointer);
    }
  }
  add(document.contents, "");
  return values;
}

/** Reads the YAML that starts on a file's second line. `read` are the pointers that the host reads. */
export function loadYaml(yaml: string, loader: Loader, read: readonly string[] = []): Loaded {
  const own = translated(yaml, loader);
  const lacksLineEnd = !own.endsWith("\n");
  // Spelt as in the file, it is mostly the text that was parsed last, and needs no second parse.
  const text = `---\n${own}${lacksLineEnd ? "\n" : ""}`;
  const positionOf = positionsIn(text);
  const end = text.length - (lacksLineEnd ? 1 : 0);
  const failed = ({ cause, offset }: Fault): Loaded => ({
    values: new Map(),
    fault: { cause: `its YAML is not valid there: ${cause}`, line: positionOf(Math.min(offset, end)).line },
  });
  const [document, second] = yamlDocuments(text);
  if (!document || second) return failed({ cause: "there is a second document", offset: second?.range[0] ?? 0 });
  const fault = faultInText(text, document, loader) ?? faultInNodes(document, text, loader, read);
  return fault ? failed(fault) : { values: valuesIn(document, text, loader, lacksLineEnd) };
}
