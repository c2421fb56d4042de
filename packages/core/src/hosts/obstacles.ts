// What makes a host skip or refuse a SKILL.md whose keys it has found, and how to mend each.

import { withoutAngleBrackets } from "../formats/skill-md/markdown.js";
import type { Finding, FindingCode } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { isSlug, slugOf } from "../model/identity.js";
import { lengthOf, oneLine, shorten } from "../model/text.js";
import { asText, spelled } from "../syntax/json.js";
import { isTooLarge } from "../syntax/limits.js";
import { below, keysOf, valueAt } from "../syntax/pointer.js";
import type { HostFiles } from "./files.js";
import { loadedBy, wrongKinds } from "./load.js";
import type { LoadedValue } from "./load-yaml.js";
import type { Kind } from "./loader.js";
import { type Host, STANDARD_KEYS } from "./table.js";

export interface Obstacle {
  readonly pointer: string;
  readonly cause: string;
  /** The host itself loads the skill all the same. `convert` still mends it, or refuses. */
  readonly isTolerated?: boolean;
  /** The value that mends it, where undefined takes the key away. Without a repair, the user has to act. */
  readonly repair?: { readonly value: unknown };
  readonly hint?: string;
}

/** The faults in a file's text that a host may not get past, and how each is mended. */
export const TEXT_REPAIRS: Readonly<Partial<Record<FindingCode, string>>> = {
  FM_BOM: "the byte-order mark is removed, as it hides the frontmatter from some hosts",
  FRONTMATTER_LATE: "the blank lines above the frontmatter are removed, as they hide it from hosts",
  FRONTMATTER_MISSING: "the lines get Unix line ends, as a carriage return alone hides the frontmatter from hosts",
  YAML_UNQUOTED: "put in quotes, as it is not valid YAML without them",
};

/** True for a name or description that YAML reads as a number. */
export const isNumeric = ({ code, pointer }: Finding) =>
  code === "FM_NOT_TEXT" && (pointer === "/name" || pointer === "/description");

const KINDS: Readonly<Record<Kind, string>> = {
  text: "text",
  blank: "empty",
  nothing: "empty",
  null: "null",
  number: "a number",
  flag: "true or false",
  date: "a date",
  texts: "a list",
  list: "a list that holds more than text",
  map: "a map",
};

const isEmpty = ({ kind }: LoadedValue) => kind === "blank" || kind === "nothing" || kind === "null";
const isCollection = ({ kind }: LoadedValue) => kind === "texts" || kind === "list" || kind === "map";

type Cause = Pick<Obstacle, "cause" | "isTolerated">;

function wrongKind(host: Host, pointer: string, { kind }: LoadedValue): string {
  const [wanted = "text"] = host.takes[pointer] ?? [];
  const instead = KINDS[kind] === "empty" ? "" : `, and not ${KINDS[wanted]}`;
  return `\`${keysOf(pointer).join(".")}\` is ${KINDS[kind]}${instead}`;
}

/** Why the name or the description gives the host nothing to go by. */
function causeInText(host: Host, key: "name" | "description", value: LoadedValue | undefined): Cause | undefined {
  const isNeeded = host.needs.includes(key);
  if (!value)
    return isNeeded ? { cause: `\`${key}\` is missing`, isTolerated: host.strictOnlyIn !== undefined } : undefined;
  if (host.takes[`/${key}`]?.includes(value.kind) === false) return { cause: wrongKind(host, `/${key}`, value) };
  return isNeeded && isEmpty(value) ? { cause: `\`${key}\` is empty`, isTolerated: true } : undefined;
}

function causeInName(host: Host, name: string): Cause | undefined {
  const { maxNameLength = Infinity, nameCharacters, reservedNames, reservedWords, nameRule, strictOnlyIn } = host;
  if (lengthOf(oneLine(name)) > maxNameLength) return { cause: `the name has more than ${maxNameLength} characters` };
  if (nameCharacters && !nameCharacters.pattern.test(name.trim()))
    return { cause: `the name is not ${nameCharacters.inWords}` };
  if (reservedNames?.test(name)) return { cause: `the name ${quote(name)} is reserved` };
  const reserved = reservedWords?.find((word) => name.includes(word));
  if (reserved) return { cause: `the name has the reserved word ${quote(reserved)}` };
  if (!nameRule || isSlug(name)) return undefined;
  const cause = "the name is not up to 64 lowercase letters and digits, joined by single hyphens";
  return { cause, isTolerated: strictOnlyIn !== undefined };
}

function fittingName(host: Host, ...candidates: readonly (string | undefined)[]): string | undefined {
  const isAllowed = (word: string) => !host.reservedWords?.some((reserved) => word.includes(reserved));
  const slugs = candidates.map((name) => slugOf(name)?.split("-").filter(isAllowed).join("-"));
  return slugs.find((slug) => slug && !causeInName(host, slug));
}

function* nameObstacles(host: Host, files: HostFiles): Generator<Obstacle> {
  const given = loadedBy(host, files).values.get("/name");
  const own = given && !isEmpty(given) && !isCollection(given) ? given.text : undefined;
  // A host that does without a name takes the folder's.
  const name = own ?? files.folder?.name;
  const causes = [causeInText(host, "name", given), name ? causeInName(host, name) : undefined];
  const cause = causes.find((found) => found && !found.isTolerated) ?? causes.find(Boolean);
  if (!cause) return;
  const value = fittingName(host, own, files.folder?.name);
  yield { ...cause, pointer: "/name", repair: value ? { value } : undefined, hint: "give one with --set name=…" };
}

function* descriptionObstacles(host: Host, files: HostFiles): Generator<Obstacle> {
  const [pointer, hint] = ["/description", "write one in quotes, or give it with --description"];
  const given = loadedBy(host, files).values.get(pointer);
  const cause = causeInText(host, "description", given);
  if (!given || isEmpty(given)) {
    const repair = host.needs.includes("description") ? undefined : { value: undefined };
    if (cause) yield { ...cause, pointer, hint, repair };
  } else if (cause) yield { ...cause, pointer, hint, repair: isCollection(given) ? undefined : { value: given.text } };
  else if (host.refusesAngleBrackets && /[<>]/.test(given.text))
    yield { pointer, cause: "the description has < or >", repair: { value: withoutAngleBrackets(given.text) } };
}

/** The text that the author meant, if the host takes text here. `argument-hint: [file]` was never meant as a list. */
function meantText(kinds: readonly Kind[], given: LoadedValue, ours: unknown): string | undefined {
  // Tools that were not pre-approved as they stood must not come to be.
  if (!kinds.includes("text") || kinds.includes("texts") || isEmpty(given)) return undefined;
  const isBlockList = Array.isArray(ours) && !given.text.startsWith("[");
  return isBlockList ? ours.map(spelled).join(" ") : (asText(ours) ?? oneLine(given.text));
}

function* kindObstacles(host: Host, files: HostFiles): Generator<Obstacle> {
  for (const [pointer, given] of wrongKinds(host, loadedBy(host, files))) {
    if (pointer === "/name" || pointer === "/description") continue;
    const [kinds = [], ours] = [host.takes[pointer], valueAt(files.data, pointer)];
    // Of a list of tools, those that are text stay.
    const texts = kinds.includes("texts") && Array.isArray(ours) ? ours.filter(asText) : undefined;
    yield {
      pointer,
      cause: wrongKind(host, pointer, given),
      repair: { value: texts ?? meantText(kinds, given, ours) },
    };
  }
}

function* lengthObstacles(host: Host, files: HostFiles): Generator<Obstacle> {
  for (const [key, limit] of Object.entries(host.maxLengths ?? {})) {
    const pointer = below("", key);
    const given = loadedBy(host, files).values.get(pointer);
    const text = given?.kind === "text" ? given.text : "";
    if ((host.countsUtf16 ? text.length : lengthOf(text)) <= limit) continue;
    const points = host.countsUtf16 ? lengthOf(text.trim().slice(0, limit)) : limit;
    const counted = lengthOf(text) <= limit ? ", with an emoji counted as two" : "";
    const cause = `\`${key}\` has more than ${limit} characters${counted}`;
    yield { pointer, cause, repair: { value: shorten(text.trim(), points) } };
  }
}

function* sizeObstacles({ maxFileBytes = Infinity }: Host, { text }: HostFiles): Generator<Obstacle> {
  if (isTooLarge(text, maxFileBytes))
    yield {
      pointer: "/body",
      cause: `the file has more than ${maxFileBytes} bytes`,
      hint: "move details into other files",
    };
}

function* keyObstacles(host: Host, { data }: HostFiles): Generator<Obstacle> {
  for (const key of host.refusesOtherKeys ? Object.keys(data) : []) {
    if (key !== "body" && !STANDARD_KEYS.includes(key))
      yield { pointer: below("", key), cause: "a key is not in the specification", repair: { value: undefined } };
  }
}

/** The rules on the frontmatter's values. Each is held against the values as those before it have mended them. */
export const RULES = [keyObstacles, nameObstacles, descriptionObstacles, kindObstacles, lengthObstacles, sizeObstacles];

/** The rules on the skill's folder, which no edit of a file can meet. */
export function* folderObstacles(host: Host, { data: { name }, folder }: HostFiles): Generator<Obstacle> {
  const pointer = "/name";
  if (!folder) return;
  if (host.reservedFolders?.includes(folder.name.toLowerCase()))
    yield { pointer, cause: `the folder's name ${quote(folder.name)} is reserved` };
  else if (host.skipsHiddenFolders && folder.name.startsWith("."))
    yield { pointer, cause: "the folder's name starts with a dot" };
  else if (host.nameRule === "folder" && typeof name === "string" && name !== folder.name)
    yield { pointer, cause: "the name differs from the folder's", isTolerated: host.strictOnlyIn !== undefined };
}
