import { isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from "yaml";
import { type Finding, type FindingCode, refuse, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { isData, put } from "./json.js";
import {
  longBound,
  MAX_ALIASES,
  MAX_BYTES,
  MAX_DEPTH,
  scalarProblem,
  TOO_DEEP,
  TOO_LARGE,
  TOO_MANY_ALIASES,
} from "./limits.js";
import { locator, type Offsets, type Parsed, positionsIn } from "./positions.js";
import { yamlDocument } from "./yaml-nodes.js";

/** Says which numbers are really text, from the keys that lead to one and its spelling. */
export type StaysText = (keys: readonly string[], source: string) => boolean;

const PROSE_KEYS = new Set(["description", "summary"]);

const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** Parses one YAML 1.2 document into JSON data. Aliases are expanded, within the limits. */
export function parseYaml(text: string, staysText: StaysText): Parsed {
  const positionOf = positionsIn(text);
  const offsets: Offsets = new Map();
  const findings: Finding[] = [];
  let aliases = 0;
  let expandedSize = text.length;

  const document = yamlDocument(text);

  function fail(message: string, node: unknown, code: FindingCode = "SYNTAX"): never {
    return refuse(code, message, positionOf(startOf(node)));
  }

  function readScalar({ value, source = "", type, range }: Scalar, keys: readonly string[]): unknown {
    const [start = 0, end = 0] = range ?? [];
    if (typeof value === "number" && staysText(keys, source)) return source;
    const bound = longBound(keys.at(-1) ?? "", value, () => source);
    if (bound) {
      findings.push(...bound.findings.map((finding) => ({ ...finding, ...positionOf(start) })));
      return bound.value;
    }
    const problem = scalarProblem(value, () => source);
    if (problem) refuse("SYNTAX", problem, positionOf(start));
    if (type === "PLAIN" && PROSE_KEYS.has(keys.at(-1) ?? "") && /^[ \t]*#/.test(text.slice(end, end + 80))) {
      const message = `" #" starts a comment, so the ${keys.at(-1)} ends here`;
      findings.push({
        ...warn("YAML_COMMENT", message, undefined, "put the whole text in quotes"),
        ...positionOf(end),
      });
    }
    return value;
  }

  function readMap(node: YAMLMap, keys: readonly string[]): unknown {
    const result: Record<string, unknown> = {};
    const starts = new Map<string, number>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) fail("a key must be plain text", key);
      const name = String(typeof key.value === "string" ? readScalar(key, []) : key.source);
      if (starts.has(name)) fail(`the key ${quote(name)} is repeated`, key);
      starts.set(name, startOf(key));
      const item = read(value, [...keys, name]);
      const merged = name === "<<" && key.type === "PLAIN" ? [item].flat() : [undefined];
      if (!merged.every(isData)) put(result, name, item);
      else for (const [k, v] of merged.flatMap(Object.entries)) if (!Object.hasOwn(result, k)) put(result, k, v);
    }
    offsets.set(result, starts);
    return result;
  }

  function read(node: unknown, keys: readonly string[]): unknown {
    if (isScalar(node)) return readScalar(node, keys);
    if (isAlias(node)) {
      const target = node.resolve(document) ?? fail(`not valid YAML: no anchor is named ${quote(node.source)}`, node);
      expandedSize += (target.range?.[1] ?? 0) - startOf(target);
      if (++aliases > MAX_ALIASES) fail(TOO_MANY_ALIASES, node, "LIMIT");
      if (expandedSize > MAX_BYTES) fail(`with its aliases expanded, ${TOO_LARGE}`, node, "LIMIT");
      return read(target, keys);
    }
    if (!isMap(node) && !isSeq(node)) return null;
    if (keys.length === MAX_DEPTH) fail(TOO_DEEP, node, "LIMIT");
    if (isMap(node)) return readMap(node, keys);
    const items = node.items.map((item, i) => read(item, [...keys, String(i)]));
    offsets.set(items, new Map(node.items.map((item, i) => [String(i), startOf(item)])));
    return items;
  }

  const data = read(document.contents, []);
  return { data, syntax: "yaml", locate: locator(text, data, offsets), findings };
}
