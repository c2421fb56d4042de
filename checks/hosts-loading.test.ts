// The cases of host-cases.ts, in the real hosts. These mostly wait for a network, so the tests run side by side.
import { basename, dirname } from "node:path";
import { describe, test } from "vitest";
import { foldersFor } from "../packages/convert/test/support.js";
import { CASES, LIMIT_CASES, REAL_HOSTS } from "../packages/core/test/host-cases.js";
import { canRun, commandsIn, loadedBy, outputOf } from "./real-hosts.js";

const filesOf = (cases, root) =>
  Object.fromEntries(cases.map(({ folder, text }) => [`${root}/${folder}/SKILL.md`, text]));
const titlesOf = (cases) => cases.map(({ title }) => title);

/** A host leaves a skill with such a limit out of its list, which shows that it has read the limit. */
const HOLDS_BACK = { "claude-code": /^paths: /m, codex: /^disable-model-invocation: (true|yes|on)\b/im };

describe.concurrent.each(REAL_HOSTS)("%s", (host) => {
  const root = host === "claude-code" ? ".claude/skills" : ".agents/skills";

  test.runIf(canRun(host))("skips the cases that it is listed for, as validate says", async (context) => {
    const newFolder = foldersFor(context);
    const project = newFolder(filesOf(CASES, root));
    const loaded = await loadedBy(host, project, { newFolder });
    const skipped = titlesOf(CASES.filter(({ folder }) => !loaded.includes(folder)));
    context.expect(skipped).toEqual(titlesOf(CASES.filter(({ skippedBy }) => skippedBy.includes(host))));

    const { lines } = project.skill([
      "validate",
      ...CASES.map(({ folder }) => `${root}/${folder}`),
      "--host",
      host,
      "--json",
    ]);
    const wrong = lines.filter(({ source, hosts }) => hosts[0].loads !== loaded.includes(basename(source)));
    context.expect(lines).toHaveLength(CASES.length);
    context.expect(wrong).toEqual([]);
  });

  test.runIf(canRun(host))("loads all that convert installs", async (context) => {
    const newFolder = foldersFor(context);
    const [sources, project] = [newFolder(filesOf([...CASES, ...LIMIT_CASES], "in")), newFolder()];
    const { lines } = project.skill(["convert", sources.path("in"), "--to", host, "--install", "--json"]);
    const written = lines.filter(({ ok }) => ok).map(({ path }) => path);
    const loaded = await loadedBy(host, project, { newFolder });
    context.expect(written.length).toBeGreaterThan(CASES.length * 0.7);
    const unlisted = written.filter((path) => !loaded.includes(basename(dirname(path))));
    context.expect(unlisted).toEqual(written.filter((path) => HOLDS_BACK[host]?.test(project.read(path))));
  });
});

describe.concurrent.runIf(canRun("claude-code"))("a limit behind a fault, in Claude Code", () => {
  const commandsOf = async (project, newFolder) => commandsIn(await outputOf("claude-code", project, { newFolder }));

  test("holds in the cases that say so", async (context) => {
    const newFolder = foldersFor(context);
    const commands = await commandsOf(newFolder(filesOf(LIMIT_CASES, ".claude/skills")), newFolder);
    const hidden = LIMIT_CASES.filter(({ folder }) => !commands.includes(folder));
    context.expect(titlesOf(hidden)).toEqual(titlesOf(LIMIT_CASES.filter(({ holds }) => holds)));
  });

  test("holds in all that convert installs", async (context) => {
    const newFolder = foldersFor(context);
    const project = newFolder(filesOf(LIMIT_CASES, "in"));
    project.skill("convert in --to claude-code --install");
    const commands = await commandsOf(project, newFolder);
    context.expect(project.files(".claude/skills").length).toBeGreaterThan(LIMIT_CASES.length / 2);
    context.expect(titlesOf(LIMIT_CASES.filter(({ folder }) => commands.includes(folder)))).toEqual([]);
  });
});
