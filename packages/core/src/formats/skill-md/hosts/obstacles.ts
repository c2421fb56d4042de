// What makes a host skip or refuse a SKILL.md, and how to mend each.
import type { Finding, FindingCode } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import { isSlug, slugOf } from "../../../model/identity.js";
import { lengthOf, shorten } from "../../../model/text.js";
import { asText, spelled } from "../../../syntax/json.js";
import { below } from "../../../syntax/pointer.js";
import { withoutAngleBrackets } from "../markdown.js";
import type { HostFiles } from "./files.js";
import { type Host, STANDARD_KEYS } from "./table.js";

const MAX_NAME = 64;

export interface Obstacle {
  readonly key: string;
  readonly cause: string;
  /** The value that mends it, where undefined takes the key away. Without a repair, the user has to act. */
  readonly repair?: { readonly value: unknown };
  readonly hint?: string;
}

/** The faults in a file's text that a host may not get past, and how each is mended. */
export const TEXT_REPAIRS: Readonly<Partial<Record<FindingCode, string>>> = {
  FM_BOM: "the byte-order mark is removed, as it hides the frontmatter from hosts",
  FRONTMATTER_LATE: "the blank lines above the frontmatter are removed, as they hide it from hosts",
  YAML_UNQUOTED: "put in quotes, as it is not valid YAML without them",
};

/** True for a name or description that YAML reads as a number. */
export const isNumeric = ({ code, pointer }: Finding) =>
  code === "FM_NOT_TEXT" && (pointer === "/name" || pointer === "/description");

/** The findings of the parser at which this host skips the file. */
export function textObstacles(host: Host, { text, findings }: HostFiles): Finding[] {
  const valueAt = ({ line = 1, column = 1 }: Finding) => text.split("\n", line)[line - 1]?.slice(column - 1) ?? "";
  return findings.filter((finding) =>
    finding.code === "YAML_UNQUOTED"
      ? !host.survivesUnquoted?.test(valueAt(finding))
      : finding.code in TEXT_REPAIRS || isNumeric(finding),
  );
}

function fittingName({ reservedWords = [] }: Host, ...candidates: readonly (string | undefined)[]): string | undefined {
  const isAllowed = (word: string) => !reservedWords.some((reserved) => word.includes(reserved));
  return candidates.map((name) => slugOf(name)?.split("-").filter(isAllowed).join("-")).find(Boolean);
}

function causeInName(host: Host, given: unknown): string | undefined {
  if (given === undefined) return host.needs.includes("name") ? "`name` is missing" : undefined;
  if (typeof given !== "string" || !given.trim()) return "`name` is not text";
  if (host.nameRule && given.length > MAX_NAME) return `the name has more than ${MAX_NAME} characters`;
  if (host.nameRule && host.nameRule !== "short" && !isSlug(given))
    return "the name is not lowercase letters and digits, joined by single hyphens";
  const reserved = host.reservedWords?.find((word) => given.includes(word));
  return reserved && `the name has the reserved word ${quote(reserved)}`;
}

function* nameObstacles(host: Host, { data, folder }: HostFiles): Generator<Obstacle> {
  const cause = causeInName(host, data.name);
  if (!cause) return;
  const value = fittingName(host, typeof data.name === "object" ? undefined : spelled(data.name), folder?.name);
  yield { key: "name", cause, repair: value ? { value } : undefined, hint: "give one with --set name=…" };
}

function* descriptionObstacles(host: Host, { data: { description } }: HostFiles): Generator<Obstacle> {
  const [key, hint] = ["description", "write one in quotes, or give it with --description"];
  if (typeof description === "boolean")
    yield { key, cause: "`description` is not text", repair: { value: `${description}` } };
  else if (!asText(description)?.trim() && host.needs.includes("description"))
    yield { key, cause: `\`description\` is ${description ? "not text" : "missing"}`, hint };
  else if (host.refusesAngleBrackets && /[<>]/.test(asText(description) ?? ""))
    yield { key, cause: "the description has < or >", repair: { value: withoutAngleBrackets(spelled(description)) } };
}

function* lengthObstacles({ maxLengths = {} }: Host, { data }: HostFiles): Generator<Obstacle> {
  for (const [key, limit] of Object.entries(maxLengths)) {
    const text = asText(data[key]) ?? "";
    if (lengthOf(text) > limit)
      yield { key, cause: `\`${key}\` has more than ${limit} characters`, repair: { value: shorten(text, limit) } };
  }
}

function* keyObstacles(host: Host, { data }: HostFiles): Generator<Obstacle> {
  for (const key of host.refusesOtherKeys ? Object.keys(data) : []) {
    if (key !== "body" && !STANDARD_KEYS.includes(key))
      yield { key, cause: "a key is not in the specification", repair: { value: undefined } };
  }
}

/** The rules on the frontmatter's values. Each is held against the values as those before it have mended them. */
export const RULES = [keyObstacles, nameObstacles, descriptionObstacles, lengthObstacles];

export const pointerOf = ({ key }: Obstacle) => below("", key);
