// Each real host finds what --install writes, wherever the environment and links put it.
import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { foldersFor } from "../packages/convert/test/support.js";
import { REAL_HOSTS } from "../packages/core/test/host-cases.js";
import { canRun, loadedBy } from "./real-hosts.js";

const MOVING = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "XDG_CONFIG_HOME"];
const each = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

/** Each environment, from a folder outside the project and the home. */
const ENVIRONMENTS = {
  "no variables": () => ({}),
  "full paths": (away) => each(MOVING, (name) => away.path(name)),
  "relative paths": () => each([...MOVING, "OPENCODE_CONFIG_DIR"], (name) => name),
  "empty values": () => each([...MOVING, "OPENCODE_CONFIG_DIR"], () => ""),
  "no shared folders": () => ({ OPENCODE_DISABLE_EXTERNAL_SKILLS: "1" }),
};

const skillMd = (name) => `---\nname: ${name}\ndescription: Does a thing.\n---\nDo it.\n`;

describe.concurrent.each(REAL_HOSTS)("%s", (host) => {
  const names = Object.keys(ENVIRONMENTS).filter((name) => name !== "no shared folders" || host === "opencode");

  test.runIf(canRun(host)).for(names)("lists what is installed, with %s", async (name, context) => {
    const newFolder = foldersFor(context);
    // Codex does not start unless its folder is there.
    const kept = Object.fromEntries(MOVING.map((variable) => [`${variable}/.keep`, ""]));
    const [sources, home, project, away] = [newFolder(), newFolder(), newFolder(kept), newFolder(kept)];
    const env = ENVIRONMENTS[name](away);

    // With a second host, a skill may go to a folder that the two share.
    const targets = [[host], ...REAL_HOSTS.filter((other) => other !== host).map((other) => [other, host])];
    const installed = ["project", "user"].flatMap((scope) =>
      targets.map((to) => {
        const skill = `${scope}-${to[0]}`;
        sources.write(`${skill}/SKILL.md`, skillMd(skill));
        const line = ["convert", sources.path(skill), "--to", to.join(), "--install", scope];
        const { status, said } = project.skill(line, { env: { ...env, HOME: home.path() } });
        expect(status, said).toBe(0);
        return skill;
      }),
    );
    context.expect(await loadedBy(host, project, { newFolder, home, env })).toEqual(expect.arrayContaining(installed));
  });

  test.runIf(canRun(host))("lists a skill that is installed through a link to no folder yet", async (context) => {
    const newFolder = foldersFor(context);
    const project = newFolder({ "src/linked/SKILL.md": skillMd("linked") });
    mkdirSync(project.path(".claude"));
    symlinkSync("../.agents/skills", project.path(".claude/skills"));
    context.expect(project.skill(`convert src --to ${REAL_HOSTS.join()} --install`).status).toBe(0);
    context.expect(await loadedBy(host, project, { newFolder })).toContain("linked");
  });
});
