// What the frontmatter of a plugin's command or agent allows, and the limits that it sets.

import { invocationOf, toolsIn } from "../../formats/skill-md/invocation.js";
import { unlessRefused } from "../../messages/finding.js";
import { hashOfText } from "../../model/folder.js";
import { limitsOf } from "../../model/invocation.js";
import { findFrontmatter, innerDashesIn } from "../../syntax/frontmatter.js";
import { asData, asText } from "../../syntax/json.js";
import { parse } from "../../syntax/parse.js";
import type { Grant } from "../source.js";
import { type Handler, hooksIn } from "./parts.js";
import { inner, itemsOf, lineOf, membersOf, type Stated } from "./stated.js";

/** The keys that only describe, each with all its lines. People seldom quote them as YAML wants, and hosts forgive that. */
const DESCRIBING = /^(description|argument-hint):.*(\n(?![\w"'-]+ *:(\s|$)|---).*)*/gm;
/** These modes allow less than a host does by default. */
const STRICT_MODES = ["plan", "dontAsk"];

/** A page's frontmatter, which may be missing. Undefined for one that is broken beyond its description. */
export function frontmatterOf(file: string, text: string): Stated | undefined {
  const head = text.slice(0, findFrontmatter(text)?.end ?? 0);
  if (!/^[^#\n]*:/m.test(head)) return { file, pointer: "", value: {}, locate: () => undefined };
  const read = (page: string) => unlessRefused(() => parse(page, { syntax: "markdown" }));
  const parsed =
    read(text) ?? read(head.replace(DESCRIBING, (lines) => lines.replace(/.+/g, "")) + text.slice(head.length));
  return parsed && { file, pointer: "", value: parsed.data, locate: parsed.locate };
}

/** The same as far as Claude Code reads it. A limit beyond that does not hold. */
export function heededFrontmatterOf(file: string, text: string): Stated | undefined {
  const cut = innerDashesIn(text);
  return frontmatterOf(file, cut === undefined ? text : `${text.slice(0, cut)}\n---\n`);
}

function grantAt(stated: Stated, kind: Grant["kind"], target: string): Grant {
  return { kind, name: stated.file, target, settings: {}, file: stated.file, line: lineOf(stated) };
}

/** The limits of a command are those of a skill. Its hooks have their own. */
export function limitsOfCommand(frontmatter: Stated): Grant[] {
  return invocationOf(asData(frontmatter.value) ?? {})
    .filter(({ feature }) => feature !== "guards")
    .flatMap((setting) =>
      limitsOf(setting).map((limit) => grantAt({ ...frontmatter, pointer: setting.pointer }, "limit", limit)),
    );
}

/** An agent that leaves `tools` out has them all. One with a memory gets the tools to keep that. */
export function grantsOfAgent(frontmatter: Stated): Grant[] {
  const [tools, forbidden] = [inner(frontmatter, "tools"), inner(frontmatter, "disallowedTools")];
  const mode = inner(frontmatter, "permissionMode");
  const [listed, modeName = "default"] = [toolsIn(tools.value), asText(mode.value)];
  const memory = inner(frontmatter, "memory");
  const hasAll = listed.length === 0 && !Array.isArray(tools.value);
  const ofMode = grantAt(mode, STRICT_MODES.includes(modeName) ? "limit" : "agent", `permissionMode: ${modeName}`);
  return [
    ...(hasAll ? ["*"] : listed).map((tool) => grantAt(tools, "agent", `tools: ${tool}`)),
    ...toolsIn(forbidden.value).map((tool) => grantAt(forbidden, "limit", `disallowedTools: ${tool}`)),
    ...(asText(memory.value) ? [grantAt(memory, "agent", `memory: ${memory.value}`)] : []),
    ...(modeName === "default" ? [] : [ofMode]),
  ];
}

/** A frontmatter that cannot be read may allow anything, so each change to it is a new grant. */
export function brokenAgent(file: string, text: string): Grant {
  const hash = hashOfText(text.slice(0, findFrontmatter(text)?.end)).slice(0, 16);
  return { kind: "agent", name: file, target: `a broken frontmatter ${hash}`, settings: {}, file, line: 1 };
}

/** An agent's hooks, and the servers that it describes itself. */
export function handlersOfAgent(frontmatter: Stated): Handler[] {
  const servers = itemsOf(inner(frontmatter, "mcpServers"))
    .flatMap(membersOf)
    .map(([name, server]): Handler => ({ ...server, kind: "server", name }));
  return [...hooksIn(inner(frontmatter, "hooks")), ...servers];
}
