// How a reference has to be written in a copy of the skill.
import type { Host } from "../hosts/table.js";
import { folderOfPath, joinPaths, pathFrom } from "../model/paths.js";
import { findFrontmatter } from "../syntax/frontmatter.js";
import { isUsedByHost } from "./context.js";
import { isMarkdown, type Reference } from "./references.js";

/** Where a copy of a skill goes. */
export interface Arrival {
  /** The hosts that read it. There are none for a format. */
  readonly hosts: readonly Host[];
  /** For an install, its folder of skills as instructions would spell that: `.claude/skills` or `~/.claude/skills`. */
  readonly skillsFolder?: string;
  /** The name of its folder there. */
  readonly name?: string;
}

export interface CopyLayout extends Arrival {
  /** The path in the copy for a path from the skill's folder. */
  placeOf(path: string): string;
}

/** The new text of a reference; or why it cannot be written so that it works; or undefined if it works as it is. */
export type Respelling = { readonly text: string } | { readonly obstacle: string } | undefined;

// biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills this in.
const SKILL_VARIABLE = "${CLAUDE_SKILL_DIR}";

const fillsVariables = ({ expands }: Host) => expands.includes("variables");

/** True for a path into the very folder that the copy is installed in. */
function namesItsPlace({ prefix, rest }: Reference, { skillsFolder, name }: Arrival): boolean {
  const folder = prefix.replace(/^\$\{?HOME\}?"?/, "~").replace(/^(\.|\$\{?\w*PROJECT_DIR\}?"?)\//, "");
  return folder === skillsFolder && rest.split("/")[0] === name;
}

/** True for a reference to one of the skill's own files that will lead to it wherever the copy goes. */
function worksAsItIs(reference: Reference, isMain: boolean, arrival: Arrival): boolean {
  const { start, prefix, rest, file, path, isFromFile } = reference;
  if (start === "plugin") return false;
  if (start === "host") return arrival.hosts.length === 0 || namesItsPlace(reference, arrival);
  // The way out of the folder and back into it holds only as long as the folder keeps its name and place.
  if (joinPaths(isFromFile ? folderOfPath(file) : "", rest) + (reference.ending ?? "") !== path) return false;
  if (!prefix.includes("CLAUDE_SKILL_DIR") || !isMain || arrival.hosts.length === 0) return true;
  return prefix.startsWith(SKILL_VARIABLE) && arrival.hosts.some(fillsVariables);
}

/** A path after a new start. A quote that closed after the old start has to stay. */
function after(start: string, { prefix }: Reference, path: string): string {
  const quote = prefix.includes('"') ? '"' : "";
  return start === "" && quote === "" ? path : `${start || "."}${quote}/${path}`;
}

function pathInCopy(reference: Reference, text: string, isMain: boolean, layout: CopyLayout): Respelling {
  const { start, prefix, file, path = "", leads, isLink, isFromFile, ending = "" } = reference;
  const { hosts, placeOf } = layout;
  const hasMoved = leads === "borrowed" || placeOf(file) !== file;
  if (!hasMoved && worksAsItIs(reference, isMain, layout)) return undefined;
  const target =
    placeOf(path).slice(0, placeOf(path).length - ending.length) + (reference.rest.endsWith("/") && path ? "/" : "");
  const encoded = (way: string) => (isLink && !reference.text.includes(" ") ? way.replace(/[ ()%#?]/g, escaped) : way);
  const fromFile = pathFrom(folderOfPath(placeOf(file)), target) + (target.endsWith("/") ? "/" : "");

  if (start === "skill" && (!prefix.includes("CLAUDE_SKILL_DIR") || !isMarkdown(file)))
    return { text: `${prefix}/${target}` };
  if (start === "plugin" || start === "host") {
    if (!isMarkdown(file))
      return { obstacle: "it stands in a script, where only the author can say what it should be" };
    // In the SKILL.md, the audit for a host reports a folder that the host does not read.
    const isRead = hosts.some(({ folders }) => folders?.project.some((dir) => prefix.endsWith(dir)));
    if (path === "" && isMain && !isRead && start === "host" && prefix.includes(".")) return undefined;
    if (path === "") return { obstacle: "it names the skill's folder, whose place differs from host to host" };
  } else if (isFromFile && start !== "skill") {
    if (joinPaths(reference.rest) === joinPaths(fromFile)) return undefined;
    const way = !isMarkdown(file) && start === undefined && !fromFile.startsWith(".") ? `./${fromFile}` : fromFile;
    if (!isMain || isLink) return { text: encoded(start === undefined ? way : `${prefix}/${way}`) };
  }
  if (isLink) return { text: encoded(fromFile) };

  // In the frontmatter a relative path would pre-approve, or run as a hook, a file of the user's project.
  if (isMain && reference.from < (findFrontmatter(text)?.body ?? 0)) {
    if (start === "skill" && !hasMoved) return undefined;
    if (prefix.startsWith("${")) return { text: after(SKILL_VARIABLE, reference, target) };
    return { obstacle: "it stands in the frontmatter, which has no path from the skill's folder" };
  }
  const isForFiller = hosts.length > 0 && hosts.every(fillsVariables);
  const needsFullPath = (hosts.length === 0 || hosts.some(fillsVariables)) && isUsedByHost(text, reference);
  const usesVariable = isMain && ((isForFiller && start !== undefined) || needsFullPath);
  return { text: after(usesVariable ? SKILL_VARIABLE : "", reference, target || ".") };
}

/** `text` is that of the file in which the reference stands, and `isMain` tells the SKILL.md, in which hosts fill in variables. */
export function respell(reference: Reference, text: string, isMain: boolean, layout: CopyLayout): Respelling {
  const path = pathInCopy(reference, text, isMain, layout);
  const escapesSpaces = path && "text" in path && !reference.isLink && reference.text.includes("\\ ");
  return escapesSpaces ? { text: path.text.replaceAll(" ", "\\ ") } : path;
}

const escaped = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
