// Where the paths in a skill's files lead.
import { languageOfName } from "../evidence/kinds.js";
import type { Folder, Surroundings } from "../model/folder.js";
import { folderOfPath, joinPaths, leadsOut, liesIn, nameOfPath, pathFrom } from "../model/paths.js";
import { type Position, positionsIn } from "../syntax/positions.js";
import { followsInterpreter, isInOtherCode, isMeantElsewhere } from "./context.js";
import { liesInInstalled } from "./listing.js";
import { type Mention, mentionsIn, type Signs, WILDCARD } from "./mentions.js";
import { realPlaceOf } from "./surroundings.js";

/**
 * - `inside`: a file or folder of the skill's own folder
 * - `borrowed`: a file of the same plugin or repository
 * - `folder`, `skill`, `private`, `excess`: something there that is not borrowed, as it is a folder, another skill's
 *   SKILL.md, a private file, or past the limit
 * - `written`, `unanchored`: a file there that is not borrowed either, as a script only writes to it, or only finds it when it is
 *   run in the skill's folder
 * - `outside`: a place beyond the plugin or repository, which is never opened
 */
export type Leads =
  "inside" | "borrowed" | "folder" | "skill" | "private" | "excess" | "written" | "unanchored" | "outside" | "nowhere";

export interface Reference extends Mention, Position {
  /** The file in which it stands. Like `path`, it starts at the skill's folder, and may lead out of that. */
  readonly file: string;
  readonly leads: Leads;
  readonly path?: string;
  /** It is written from the folder of its file, and not from the skill's. */
  readonly isFromFile: boolean;
  /** What an import leaves off the name of the file. */
  readonly ending?: string;
}

/** What following needs to know of the skill. Its paths start at the skill's folder. */
export interface Lookout {
  /** The skill's folder, which also reads the paths that lead out of it. */
  readonly folder: Folder;
  /** The names that the skill goes by. */
  readonly names: readonly string[];
  textOf(path: string): string | undefined;
  /** True for a file or subfolder of the skill's folder. */
  holds(path: string): boolean;
  surroundings(): Surroundings;
  /** Within the root. */
  plugin(): string | undefined;
  isPrivate(pathInRoot: string): boolean;
}

type Target = Pick<Reference, "leads" | "path" | "isFromFile" | "ending">;

export const isMarkdown = (path: string): boolean => /\.(md|mdx|markdown)$/i.test(path);

/** A project's own pages. Their links lead all over it, and no agent is told to follow them. */
export const isFrontPage = (path: string): boolean =>
  /^(readme|changelog|contributing|history|agents|claude|license)\b/i.test(nameOfPath(path));

/** Skills name what their plugin keeps in these folders as if it were their own. */
const OF_A_PLUGIN = /^(\.\/)?(scripts|references|templates|shared|assets)\//;

/** A step upwards, a host's variable or folder, and a link from the root. */
const MAY_LEAD_OUT =
  /\.\.\/|\/\.\.|%2[eE]|PLUGIN_ROOT|CLAUDE_(?:SKILL|CONFIG)_DIR|CODEX_HOME|(?:\.\w+|opencode)\/skills\/|\](?:\(|: )\s*<?\//g;
/** A folder that a plugin shares, or a path after a variable. */
const MAY_BE_OF_A_PLUGIN =
  /\/(?<=(?:scripts|references|templates|shared|assets|dir|directory|folder|path|root|\})[ }>"]*\/)/gi;

/** What lies at a path of the root. */
function targetAt(inRoot: string, isFromFile: boolean, lookout: Lookout): Target {
  const around = lookout.surroundings();
  if (leadsOut(inRoot)) return { leads: "outside", isFromFile };
  const path = pathFrom(around.at, inRoot);
  const target = (leads: Leads) => ({ leads, path, isFromFile });
  if (liesIn(inRoot, around.at)) return target(lookout.holds(path) ? "inside" : "nowhere");
  const place = realPlaceOf(around, inRoot);
  if (!("path" in place)) return target(place.kind);
  if (place.kind === "folder") return target("folder");
  if (/^skill\.md$/i.test(nameOfPath(inRoot))) return target("skill");
  const isKeptBack = (at: string) => liesInInstalled(around, at) || lookout.isPrivate(at);
  return target(isKeptBack(inRoot) || isKeptBack(place.path) ? "private" : "borrowed");
}

/** The same for a path from the skill's folder. One that stays inside needs no look around. */
export function targetFrom(dir: string, rest: string, isFromFile: boolean, lookout: Lookout): Target {
  const path = joinPaths(dir, rest);
  if (!leadsOut(path)) return { leads: lookout.holds(path) ? "inside" : "nowhere", path, isFromFile };
  return targetAt(joinPaths(lookout.surroundings().at, path), isFromFile, lookout);
}

const isThere = (target: Target | undefined) => target !== undefined && !/^(nowhere|outside)$/.test(target.leads);

function inHostFolder({ prefix, rest }: Mention, lookout: Lookout): Target | undefined {
  const [name = "", ...inner] = rest.split("/");
  if (lookout.names.includes(name)) return targetFrom("", inner.join("/"), false, lookout);
  const sibling = inner.length > 0 ? targetFrom("..", rest, false, lookout) : undefined;
  if (isThere(sibling)) return sibling;
  const inProject = /^\./.test(prefix) ? targetAt(joinPaths(prefix, rest), false, lookout) : undefined;
  return isThere(inProject) ? inProject : undefined;
}

/** The skill's plugin, if the skill is one of those that it ships. */
function shipperOf(lookout: Lookout): string | undefined {
  const plugin = lookout.plugin();
  return plugin !== undefined && liesIn(lookout.surroundings().at, joinPaths(plugin, "skills")) ? plugin : undefined;
}

/** The file at a path from the folder of the plugin that ships the skill. */
function bundledAt(path: string, lookout: Lookout): Target | undefined {
  const plugin = shipperOf(lookout);
  if (plugin === undefined) return undefined;
  const target = targetAt(joinPaths(plugin, path), false, lookout);
  return target.leads === "inside" || target.leads === "borrowed" ? target : undefined;
}

/** A path in prose or in a command is meant from its file's folder, or from the skill's, or from further up. */
function relativeTarget(mention: Mention, file: string, text: string, lookout: Lookout): Target | undefined {
  const { rest, isLink } = mention;
  const fromFile = targetFrom(folderOfPath(file), rest, true, lookout);
  const isOfProject = leadsOut(file) && !isLink && !rest.startsWith(".") && !OF_A_PLUGIN.test(rest);
  if (isThere(fromFile)) return isOfProject && fromFile.leads !== "borrowed" ? undefined : fromFile;
  const fromSkill = targetFrom("", rest, false, lookout);
  if (isThere(fromSkill)) return fromSkill;
  const mayBeFromAbove = OF_A_PLUGIN.test(rest) || lookout.names.some((name) => rest.includes(`/${name}/`));
  if (!mayBeFromAbove) return fromFile;
  const ofPlugin = bundledAt(rest, lookout);
  if (ofPlugin) return isLink || !isMeantElsewhere(text, mention) ? ofPlugin : undefined;
  const fromRoot = targetAt(joinPaths(rest), false, lookout);
  return fromRoot.leads === "inside" ? fromRoot : fromFile;
}

/** What Node adds to a path that names no file. */
const ENDINGS = [".js", ".ts", "/index.js", "/index.ts"];

/** A script finds a file beside itself, or above: `"$DIR/../../lib/log.sh"`, or an import without its ending. */
function targetInScript(mention: Mention, file: string, text: string, lookout: Lookout): Target | undefined {
  const { start, rest } = mention;
  if (start === "root" ? !rest.startsWith("../") : !rest.startsWith("../") && !leadsOut(file)) return undefined;
  const isForNode = !/^(python|shell)$/.test(languageOfName(file)?.name ?? "") || followsInterpreter(text, mention);
  const targets = ["", ...(isForNode ? ENDINGS : [])].map((ending) => ({
    ...targetFrom(folderOfPath(file), rest + ending, true, lookout),
    ending,
  }));
  const found = targets.find((target) => isThere(target) && target.leads !== "folder");
  // Whether it runs in the skill's folder, or only prints this text, cannot be told, so it is left as it is.
  const fromSkill = !found && start === undefined && !leadsOut(file) ? targetFrom("", rest, false, lookout) : undefined;
  if (fromSkill?.leads === "borrowed") return { ...fromSkill, leads: "unanchored" };
  return found ?? (/\w\/?$/.test(rest) ? targets.find(({ leads }) => leads === "folder") : undefined);
}

/** Undefined for a path that is none of the skill's business. */
function targetOf(mention: Mention, file: string, text: string, lookout: Lookout): Target | undefined {
  const { start, rest, isLink } = mention;
  if (start === "skill") {
    // Some authors take `{baseDir}` for the plugin's folder.
    const own = targetFrom("", rest, false, lookout);
    const ofPlugin = own.leads === "nowhere" && isMarkdown(file) ? bundledAt(rest, lookout) : undefined;
    return ofPlugin ?? own;
  }
  if (start === "host") return inHostFolder(mention, lookout);
  if (start === "plugin") {
    const plugin = lookout.plugin();
    // A skill that stands alone is given its own folder for the plugin's.
    const own = targetFrom("", rest, false, lookout);
    if (plugin === undefined) return isThere(own) && rest !== "" ? own : { leads: "outside", isFromFile: false };
    return targetAt(joinPaths(plugin, rest), false, lookout);
  }
  if (!isMarkdown(file)) return targetInScript(mention, file, text, lookout);
  if (start === "root" && isLink) {
    const target = targetAt(joinPaths(rest), false, lookout);
    return isThere(target) ? target : undefined;
  }
  const target = start === undefined ? relativeTarget(mention, file, text, lookout) : undefined;
  const isBeyond = target && target.leads !== "inside" && target.leads !== "nowhere";
  return isBeyond && (/(^|\/)\.\.\/?$/.test(rest) || isInOtherCode(text, mention)) ? undefined : target;
}

/** The signs of a path that a copy of the skill could lose, or would have to rewrite. */
export function signsOfConcern(file: string, text: string, lookout: Lookout): Signs {
  const throughName = lookout.names.map((name) => `/${name}/`);
  const mayNameBundled = isMarkdown(file) && text.includes("/") && shipperOf(lookout) !== undefined;
  return [MAY_LEAD_OUT, ...throughName, ...(mayNameBundled ? [MAY_BE_OF_A_PLUGIN] : [])];
}

/** A pattern, such as `../../pages/*.md`, leads to the folder that it picks from, if that is not the skill's. */
function folderOfPattern(mention: Mention, file: string, text: string, lookout: Lookout): Target | undefined {
  const rest = folderOfPath(mention.rest.slice(0, mention.rest.search(WILDCARD) + 1));
  const target = /\w/.test(rest) ? targetOf({ ...mention, rest }, file, text, lookout) : undefined;
  return target?.leads === "folder" ? target : undefined;
}

/** The longest reading of a mention that leads somewhere, or else the likelier one. */
function resolved(mention: Mention, file: string, text: string, lookout: Lookout): [Mention, Target | undefined] {
  const readings = mention.otherwise ? [mention, mention.otherwise].sort((a, b) => b.to - a.to) : [mention];
  const targets = readings.map((reading) => targetOf(reading, file, text, lookout));
  for (const [i, reading] of readings.entries()) if (isThere(targets[i])) return [reading, targets[i]];
  for (const reading of readings.filter(({ isPattern }) => isPattern)) {
    const folder = folderOfPattern(reading, file, text, lookout);
    if (folder) return [reading, folder];
  }
  return [mention, targets[readings.indexOf(mention)]];
}

/** The references in a file. With `signs`, only those near one. */
export function readReferences(file: string, text: string, lookout: Lookout, signs?: Signs): Reference[] {
  const positionOf = positionsIn(text);
  const references: Reference[] = [];
  for (const found of mentionsIn(text, isMarkdown(file), signs)) {
    if (found.from < (references.at(-1)?.to ?? 0)) continue;
    const [mention, target] = resolved(found, file, text, lookout);
    if (target) references.push({ file, ...mention, ...positionOf(mention.from), ...target });
  }
  return references;
}
