import { error, type Finding, type FindingCode, warn } from "../../messages/finding.js";
import { didYouMean, quote } from "../../messages/wording.js";
import type { Folder } from "../../model/folder.js";
import { isSlug, slugOf } from "../../model/identity.js";
import { lengthOf } from "../../model/text.js";
import { asData, asText, type Data, isData } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";

export const MAX_DESCRIPTION = 1024;
export const MAX_COMPATIBILITY = 500;
const MAX_BODY_LINES = 500;

const STANDARD_KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];
const CLAUDE_CODE_KEYS = [
  ...["when_to_use", "argument-hint", "arguments", "disable-model-invocation", "user-invocable", "disallowed-tools"],
  ...["model", "effort", "context", "agent", "background", "hooks", "paths", "shell"],
];

function* checkName(name: unknown, folder?: Folder): Generator<Finding> {
  if (typeof name !== "string" || !isSlug(name)) {
    const rule = "lowercase letters and digits, joined by single hyphens, at most 64 characters";
    const fixed = slugOf(asText(name)) ?? slugOf(folder?.name);
    const message = name === undefined ? "`name` is missing" : `the name ${quote(name)} must be ${rule}`;
    yield error("FM_NAME", message, "/name", fixed && `write \`name: ${fixed}\``);
  }
  if (folder && typeof name === "string" && name !== folder.name) {
    const message = `the name ${quote(name)} differs from the folder's, ${quote(folder.name)}`;
    yield error("FM_NAME_DIR", message, "/name", "rename one of them");
  }
}

function* checkText(code: FindingCode, key: string, value: unknown, limit: number): Generator<Finding> {
  if (value === undefined) yield error(code, `\`${key}\` is missing`, `/${key}`);
  else if (value !== null && typeof value !== "string")
    yield error(code, `\`${key}\` must be text`, `/${key}`, "put it in quotes");
  else if (!value?.trim()) yield error(code, `\`${key}\` is empty`, `/${key}`);
  else if (lengthOf(value) > limit)
    yield error(code, `\`${key}\` has ${lengthOf(value)} characters; the limit is ${limit}`, `/${key}`);
}

function* checkPortability(data: Data): Generator<Finding> {
  for (const key of Object.keys(data)) {
    if (key === "body" || STANDARD_KEYS.includes(key)) continue;
    if (CLAUDE_CODE_KEYS.includes(key)) {
      yield warn(
        "FM_NOT_PORTABLE",
        `\`${key}\` is not portable: Claude Code knows it, and other hosts ignore or refuse it`,
        `/${key}`,
      );
    } else {
      const hint = didYouMean(key, [...STANDARD_KEYS, ...CLAUDE_CODE_KEYS]) ?? "move it under `metadata`";
      yield warn(
        "FM_UNKNOWN_KEY",
        `unknown key ${quote(key)}; the official validator refuses it`,
        below("", key),
        hint,
      );
    }
  }
  if (Array.isArray(data["allowed-tools"])) {
    yield warn(
      "FM_NOT_PORTABLE",
      "a list is not portable here",
      "/allowed-tools",
      "write one string, with spaces between the tools",
    );
  }
  if (/[<>]/.test(asText(data.description) ?? "")) {
    yield warn("FM_NOT_PORTABLE", "Anthropic's upload refuses < and > in a description", "/description");
  }
  if (data.metadata !== undefined && !isData(data.metadata))
    yield warn("FM_METADATA", "`metadata` must map keys to text", "/metadata");
  for (const [key, value] of Object.entries(asData(data.metadata) ?? {})) {
    if (typeof value === "object") yield warn("FM_METADATA", "a metadata value must be text", below("/metadata", key));
  }
}

/** The rules of the Agent Skills specification, and as warnings what only some hosts accept. */
export function check(data: Data, folder?: Folder): Finding[] {
  const lines = (asText(data.body) ?? "").trimEnd().split("\n", MAX_BODY_LINES + 1).length;
  const long = warn(
    "BODY_LONG",
    `the body has more than ${MAX_BODY_LINES} lines`,
    "/body",
    "move details into other files",
  );
  return [
    ...checkName(data.name, folder),
    ...checkText("FM_DESCRIPTION", "description", data.description, MAX_DESCRIPTION),
    ...(data.compatibility === undefined
      ? []
      : checkText("FM_COMPAT", "compatibility", data.compatibility, MAX_COMPATIBILITY)),
    ...checkPortability(data),
    ...(lines > MAX_BODY_LINES ? [long] : []),
  ];
}
