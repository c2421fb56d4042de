// Codex's own file beside a SKILL.md.
import { isScalar, parseDocument } from "yaml";
import { type Finding, findingsOf, unlessRefused, warn } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import { asList, type Data, isData } from "../../syntax/json.js";
import { normalized, parse } from "../../syntax/parse.js";
import { keysOf, valueAt } from "../../syntax/pointer.js";
import { type Parsed, placed } from "../../syntax/positions.js";

export const SIDECAR = "agents/openai.yaml";
export const IMPLICIT_USE = "/policy/allow_implicit_invocation";

export interface Sidecar extends Pick<Parsed, "locate"> {
  readonly text: string;
  /** Empty if the file cannot be read. */
  readonly data: Data;
  /** Why Codex discards the whole file, policy and all. */
  readonly faults: readonly Finding[];
}

const PRODUCTS = ["codex", "chatgpt", "atlas"];

const IS_OF_TYPE = {
  "a map": isData,
  "a list": Array.isArray,
  text: (value: unknown) => typeof value !== "object",
  "true or false": (value: unknown) => typeof value === "boolean",
  "a port": (value: unknown) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 65535,
  "codex, chatgpt or atlas": (value: unknown) =>
    PRODUCTS.some((name) => value === name || value === name.toUpperCase()),
};

const texts = (above: string, keys: string) => keys.split(" ").map((key) => [`${above}/${key}`, "text"] as const);

/** From `skills/src/interface.rs` and `ext/skills/src/loader/metadata.rs` in Codex's source, and from running it. */
const TYPES = new Map<string, keyof typeof IS_OF_TYPE>([
  ["/interface", "a map"],
  ...texts("/interface", "display_name short_description default_prompt icon_small icon_large brand_color"),
  ["/policy", "a map"],
  [IMPLICIT_USE, "true or false"],
  ["/policy/products", "a list"],
  ["/policy/products/*", "codex, chatgpt or atlas"],
  ["/dependencies", "a map"],
  ["/dependencies/tools", "a list"],
  ["/dependencies/tools/*", "a map"],
  ...texts("/dependencies/tools/*", "type value transport description command url"),
  ["/dependencies/tools/*/oauth", "a map"],
  ["/dependencies/tools/*/oauth/callbackPort", "a port"],
]);

const fault = (cause: string, pointer?: string) =>
  warn("SIDECAR_DISCARDED", `${cause}, so Codex discards this whole file`, pointer);

/** The pointers that a pattern stands for: one for each item of the list above its `*`. */
function pointersOf(pattern: string, data: Data): string[] {
  const [list = "", rest] = pattern.split("/*");
  return rest === undefined ? [pattern] : asList(valueAt(data, list)).map((_, i) => `${list}/${i}${rest}`);
}

/** Codex takes `tools:` for an empty list, but not `tools: null`. The same goes for an item of a list. */
function isRefusedNull(text: string, pointer: string, type: string): boolean {
  if (type !== "a list" && !/\/\d+$/.test(pointer)) return false;
  const node = parseDocument(text).getIn(keysOf(pointer), true);
  return !isScalar(node) || node.source !== "";
}

function typeFaults(data: Data, text: string): Finding[] {
  return [...TYPES].flatMap(([pattern, type]) =>
    pointersOf(pattern, data).flatMap((pointer) => {
      const value = valueAt(data, pointer);
      const isWrong =
        value === null ? isRefusedNull(text, pointer, type) : value !== undefined && !IS_OF_TYPE[type](value);
      return isWrong ? fault(`\`${pointer.slice(1).replaceAll("/", ".")}\` is not ${type}`, pointer) : [];
    }),
  );
}

/** Codex takes YAML's merge key for an unknown key, and so misses a policy that comes through one. */
function mergeFaults(data: Data, text: string): Finding[] {
  if (!text.includes("<<:") || valueAt(data, IMPLICIT_USE) === undefined) return [];
  if (parseDocument(text).hasIn(keysOf(IMPLICIT_USE))) return [];
  return [warn("SIDECAR_DISCARDED", "Codex does not follow `<<`, so it discards this policy", IMPLICIT_USE)];
}

/** Parses the text of a sidecar. `file` names it in its faults. */
export function parseSidecar(source: string, file = SIDECAR): Sidecar {
  const text = normalized(source);
  const empty = { text, data: {}, locate: () => undefined };
  if (!/^\s*[^#\s]/m.test(text)) return { ...empty, faults: [] };
  try {
    const { data, locate } = parse(text, { syntax: "yaml" });
    if (isData(data))
      return {
        text,
        data,
        locate,
        faults: placed([...typeFaults(data, text), ...mergeFaults(data, text)], { locate, file }),
      };
    return { ...empty, faults: data === null ? [] : [{ ...fault("it is not a map"), file }] };
  } catch (thrown) {
    const faults = findingsOf(thrown).map(({ message, line, column }) => ({ ...fault(message), file, line, column }));
    return { ...empty, faults };
  }
}

/** The sidecar of a skill's folder, if it has one. */
export function sidecarIn(folder: Folder | undefined): Sidecar | undefined {
  if (!folder?.has(SIDECAR)) return undefined;
  const [file, text] = [folder.label(SIDECAR), unlessRefused(() => folder.text(SIDECAR))];
  if (text !== undefined) return parseSidecar(text, file);
  return { ...parseSidecar(""), faults: [{ ...fault("it cannot be read as UTF-8 text"), file }] };
}

/** True for a file that could not be parsed, and may have been meant to set a policy. */
export function hidesPolicy({ text, faults }: Sidecar): boolean {
  const isUnparsed = faults.some(({ pointer }) => pointer === undefined || pointer === "/policy");
  return isUnparsed && (text === "" || /policy|implicit|\0/.test(text));
}
