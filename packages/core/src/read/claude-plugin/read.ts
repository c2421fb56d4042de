// A plugin's own parts are read as one more skill, which declares nothing.

import { unreadFindings, withEvidence } from "../../evidence/capabilities/infer.js";
import { type Survey, survey, type Telling } from "../../evidence/survey.js";
import { isMarkdown } from "../../files/references.js";
import { folderWith, type SkillFiles } from "../../files/skill-files.js";
import { skillMd } from "../../formats/skill-md/index.js";
import { recordEvidence } from "../../formats/skill-md/instructions.js";
import { findingsOf, unlessRefused } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import { joinPaths } from "../../model/paths.js";
import { findFrontmatter } from "../../syntax/frontmatter.js";
import { asData, asText, compact, type Data, groupBy, own, spelled } from "../../syntax/json.js";
import { normalized, parse } from "../../syntax/parse.js";
import { documentOf } from "../document.js";
import type { Input } from "../input.js";
import type { Grant } from "../source.js";
import { pluginFilesOf } from "./files.js";
import { grantOfHandler, grantsOfFrontmatter, grantsOfTools } from "./grants.js";
import { recordHandler } from "./handlers.js";
import { CLAUDE_PLUGIN, isLocal, versionAmong } from "./manifests.js";
import {
  brokenAgent,
  frontmatterOf,
  grantsOfAgent,
  handlersOfAgent,
  heededFrontmatterOf,
  limitsOfCommand,
} from "./pages.js";
import { isBundle, type Parts, partsOf } from "./parts.js";
import { inner, lineOf, type Site, type Stated, siteOf, textAt } from "./stated.js";

/** One file's share in what the plugin does. */
type Share = Telling & { readonly grants: readonly Grant[] };

/** A command is written like a SKILL.md, but needs no frontmatter. */
function commandAt(site: Site, path: string): Share {
  const text = normalized(textAt(site, path) ?? "");
  const head = findFrontmatter(text);
  const hasKeys = head !== undefined && /^[^#\n]*:/m.test(text.slice(0, head.end));
  const heeded = heededFrontmatterOf(path, text);
  const limits = heeded ? limitsOfCommand(heeded) : [];
  try {
    const { data, locate } = hasKeys
      ? parse(text, { syntax: "markdown" })
      : { data: { body: text }, locate: () => undefined };
    const grants = [...grantsOfFrontmatter({ file: path, pointer: "", value: data, locate }, path), ...limits];
    return { path, text, grants, read: (script) => recordEvidence({ data: data as Data, locate }, script) };
  } catch (thrown) {
    const [{ message = "", line = 1 } = {}] = findingsOf(thrown);
    const read: Telling["read"] = (script) => {
      script.record.program(undefined, line);
      script.record.unread(`its frontmatter is broken: ${message}`, line);
      recordEvidence({ data: { body: text }, locate: () => undefined }, script);
    };
    // A host may still make out the tools.
    const value = /^allowed-tools:(.*(?:\n[ \t-].*)*)/m.exec(text.slice(0, head?.end))?.[1];
    return {
      path,
      text,
      grants: [...grantsOfTools({ file: path, pointer: "", value, locate: () => undefined }, path), ...limits],
      read,
    };
  }
}

/** Only an agent's frontmatter is read. */
function agentAt(site: Site, path: string): Share {
  const text = normalized(textAt(site, path) ?? "");
  const frontmatter = frontmatterOf(path, text);
  const handlers = frontmatter ? handlersOfAgent(frontmatter) : [];
  const heeded = frontmatter && heededFrontmatterOf(path, text);
  const grants = heeded ? grantsOfAgent(heeded) : [brokenAgent(path, text)];
  return {
    path,
    text: handlers.map(({ value }) => spelled(value)).join("\n"),
    grants: [...grants, ...handlers.map((handler) => grantOfHandler(handler, path))],
    read(script) {
      for (const handler of handlers) recordHandler(handler, { ...script, path: "hooks.json" });
    },
  };
}

function inlineCommand(command: Stated): Share {
  const tools = inner(command, "allowedTools");
  const data = { "allowed-tools": tools.value, body: own(command.value, "content") };
  const locate = () => ({ line: lineOf(command), column: 1 });
  return {
    path: command.file,
    text: spelled(command.value),
    grants: grantsOfTools(tools, command.pointer.replace(/^.*\//, "")),
    read: (script) => recordEvidence({ data, locate }, script),
  };
}

/** A packed server is not opened, so other bytes make it another server. */
function withBundle(grant: Grant, { folder }: Site): Grant {
  const path = joinPaths(grant.target);
  return isBundle(path) && folder.has(path) ? { ...grant, settings: { hash: folder.hash(path) } } : grant;
}

function sharesOf(site: Site, { handlers, commands, agents, inlineCommands }: Parts): Share[] {
  const ofHandlers = [...groupBy(handlers, ({ file }) => file)].map(
    ([path, inFile]): Share => ({
      path,
      text: inFile.map(({ value }) => spelled(value)).join("\n"),
      grants: inFile.map((handler) => withBundle(grantOfHandler(handler), site)),
      read(script) {
        // Their paths start at the plugin's folder, wherever the file lies.
        for (const handler of inFile) recordHandler(handler, { ...script, path: "hooks.json" });
      },
    }),
  );
  return [
    ...ofHandlers,
    ...inlineCommands.map(inlineCommand),
    ...commands.map((path) => commandAt(site, path)),
    ...agents.map((path) => agentAt(site, path)),
  ];
}

function surveyOfPlugin(files: SkillFiles, shares: readonly Share[], { commands, agents }: Parts): Survey {
  const paths = [files.own, [...files.private.keys()], files.borrowed, files.written, files.ofProject()].flat().sort();
  const known = new Set([...commands, ...agents]);
  const led = new Set(files.allReferences().flatMap(({ path, file }) => (path && !agents.includes(file) ? path : [])));
  const pages = paths.filter((path) => isMarkdown(path) && led.has(path) && !known.has(path));
  const text = shares.map((share) => share.text).join("\n");
  const instructions = { path: CLAUDE_PLUGIN, text, read: () => undefined, parts: shares, pages };
  const isPrivate = (path: string) => files.private.has(path);
  return survey(folderWith(files, paths), { instructions, byCommand: true, isPrivate });
}

/** False for a plugin that is only a bundle of skills. One that cannot be read may be more. */
export function hasOwnParts(folder: Folder): boolean {
  const site = siteOf(folder);
  const parts = unlessRefused(() => partsOf(site));
  if (!parts || site.around.kindOf(joinPaths(site.around.at, "bin")) === "folder") return true;
  return [parts.handlers, parts.commands, parts.inlineCommands, parts.agents].some(({ length }) => length > 0);
}

/** Reads a plugin's own parts, without its skills. Refuses one whose manifest, hooks or servers cannot be read. */
export function readPlugin(folder: Folder): Input {
  const site = siteOf(folder);
  const parts = partsOf(site);
  const files = pluginFilesOf(folder, parts);
  const shares = sharesOf(site, parts);
  const grants = shares.flatMap((share) => share.grants);
  const surveyed = surveyOfPlugin(files, shares, parts);

  const manifest = parts.manifests.find(isLocal);
  const { name, description } = asData(manifest?.value) ?? {};
  const tools = grants.flatMap(({ kind, target }) => (kind === "tool" ? target : []));
  const data = compact({
    name: asText(name) ?? folder.name,
    description,
    version: versionAmong(parts.manifests),
    "allowed-tools": tools.length > 0 ? tools : undefined,
  });
  const file = folder.label(folder.has(CLAUDE_PLUGIN) ? CLAUDE_PLUGIN : (shares[0]?.path ?? ""));
  const main = documentOf({
    format: skillMd,
    data,
    syntax: "json",
    locate: () => undefined,
    findings: [],
    file,
    folder,
  });
  const skill = withEvidence(main.reading().skill, surveyed);
  const plugin = { files, grants, commands: parts.commands };
  const source = { format: skillMd, main, included: [], skill, survey: surveyed, plugin };
  return { source, settings: {}, findings: unreadFindings(surveyed, files.lookout.folder.label) };
}
