// Codex's own file beside a SKILL.md.
import { type Finding, findingsOf, unlessRefused, warn } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import { asList, type Data, isData } from "../../syntax/json.js";
import { normalized, parse } from "../../syntax/parse.js";
import { patternOf, valueAt } from "../../syntax/pointer.js";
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

const IS_OF_TYPE = {
  "a map": isData,
  "a list": Array.isArray,
  text: (value: unknown) => typeof value !== "object",
  "true or false": (value: unknown) => typeof value === "boolean",
  "a whole number": Number.isInteger,
};

const texts = (above: string, keys: string) => keys.split(" ").map((key) => [`${above}/${key}`, "text"] as const);

/** From `skills/src/interface.rs` and `ext/skills/src/loader/metadata.rs` in Codex's source. */
const TYPES = new Map<string, keyof typeof IS_OF_TYPE>([
  ["/interface", "a map"],
  ...texts("/interface", "display_name short_description default_prompt icon_small icon_large brand_color"),
  ["/policy", "a map"],
  [IMPLICIT_USE, "true or false"],
  ["/policy/products", "a list"],
  ["/dependencies", "a map"],
  ["/dependencies/tools", "a list"],
  ["/dependencies/tools/*", "a map"],
  ...texts("/dependencies/tools/*", "type value transport description command url"),
  ["/dependencies/tools/*/oauth", "a map"],
  ["/dependencies/tools/*/oauth/callbackPort", "a whole number"],
]);

const fault = (cause: string, pointer?: string) =>
  warn("SIDECAR_DISCARDED", `${cause}, so Codex discards this whole file`, pointer);

function typeFaults(data: Data): Finding[] {
  const tools = asList(valueAt(data, "/dependencies/tools"));
  const pointers = [...TYPES.keys()].flatMap((pattern) =>
    pattern.includes("*") ? tools.map((_, i) => pattern.replace("*", String(i))) : pattern,
  );
  return pointers.flatMap((pointer) => {
    const [value, type = "text"] = [valueAt(data, pointer), TYPES.get(patternOf(pointer))];
    if (value === undefined || value === null || IS_OF_TYPE[type](value)) return [];
    return fault(`\`${pointer.slice(1).replaceAll("/", ".")}\` is not ${type}`, pointer);
  });
}

/** Parses the text of a sidecar. `file` names it in its faults. */
export function parseSidecar(source: string, file = SIDECAR): Sidecar {
  const text = normalized(source);
  const empty = { text, data: {}, locate: () => undefined };
  if (!/^\s*[^#\s]/m.test(text)) return { ...empty, faults: [] };
  try {
    const { data, locate } = parse(text, { syntax: "yaml" });
    if (isData(data)) return { text, data, locate, faults: placed(typeFaults(data), { locate, file }) };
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
