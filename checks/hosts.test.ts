import { cpSync } from "node:fs";
import { dirname, relative } from "node:path";
import { expect, test } from "vitest";
import { folderOf, run } from "../packages/convert/test/support.js";
import { HOSTS as FACTS, HOST_NAMES, opened } from "../packages/core/test/host-facts.js";
import { canRun, loadedBy, outputOf } from "./real-hosts.js";
import { CORPUS, corpusFiles, hasCorpus } from "./support.js";

test.runIf(hasCorpus()).each(HOST_NAMES)("each real skill reaches %s, and would be loaded there", (host) => {
  const folder = folderOf();
  const skills = ["scripted", "skill-md/real"].flatMap((part) => corpusFiles(part, "/SKILL.md")).map(dirname);
  for (const skill of skills) cpSync(skill, folder.path("in", relative(CORPUS, skill)), { recursive: true });
  run("chmod", ["-R", "u+w", folder.path()]);

  const results = folder.skill(`convert in --to ${host} --out out --json`).lines;
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
  expect(results).toHaveLength(skills.length);
  expect(results.filter(({ document }) => !FACTS[host].loads(opened({ "SKILL.md": document }).keys))).toEqual([]);
  if (host === "claude-ai") for (const { path } of results) folder.unzip(path, path.replace(/\.zip$/, ""));

  const verdicts = folder.skill(`validate out --host ${host} --json`).lines;
  expect(verdicts.filter(({ hosts }) => !hosts[0].loads)).toEqual([]);
  expect(verdicts).toHaveLength(skills.length);
});

const skillMd = (name, more = "") => `---\nname: ${name}\ndescription: Does a thing.\n${more}---\nDo it.\n`;
const MANUAL = "disable-model-invocation: true\n";

const SKILLS = {
  "quokka-plain/SKILL.md": skillMd("quokka-plain"),
  "quokka-repaired/SKILL.md": "\uFEFF---\nname: quokka-repaired\ndescription: Use when: asked\n---\nDo it.\n",
  "numeric/SKILL.md": skillMd("80486"),
  "manifest/skill.json": {
    name: "quokka-manifest",
    version: "1.0.0",
    description: "Does a thing.",
    inputs: {},
    outputs: {},
  },
  "quokka-manual/SKILL.md": skillMd("quokka-manual", MANUAL),
  "quokka-edited/SKILL.md": skillMd("quokka-edited", MANUAL),
  "quokka-edited/agents/openai.yaml": "# Ours.\ninterface:\n  display_name: Edited\n",
};
const OFFERED = ["80486", "quokka-manifest", "quokka-plain", "quokka-repaired"];
const MANUAL_ONLY = ["quokka-edited", "quokka-manual"];

/** Installs the skills for a host, and gives those of them that it then lists. */
async function listedBy(host) {
  const [sources, project] = [folderOf(SKILLS), folderOf()];
  const installed = project.skill(["convert", sources.path(), "--to", host, "--install"]);
  expect(installed.status, installed.said).toBe(0);
  return (await loadedBy(host, project)).filter((name) => /^(quokka-|80486)/.test(name)).sort();
}

test.runIf(canRun("codex"))("Codex offers the installed skills, but not the manual-only ones", async () => {
  expect(await listedBy("codex")).toEqual(OFFERED);
});

test.runIf(canRun("opencode"))("OpenCode lists them all", async () => {
  expect(await listedBy("opencode")).toEqual([...OFFERED, ...MANUAL_ONLY].sort());
});

const POLICY = "policy:\n  allow_implicit_invocation: false\n";
const SIDECARS = [
  "policy:\n  allow_implicit_invocation: no\n",
  "x: &a { allow_implicit_invocation: false }\npolicy:\n  <<: *a\n",
  ...["", "null", "[codex, ATLAS]", "[Codex]", "[{}]"].map((value) => `${POLICY}  products: ${value}\n`),
  ...["", "null", "[a]", "{ display_name: 12 }", "a: b"].map((value) => `${POLICY}interface: ${value}\n`),
  ...["", "~", "nope", "[null]", "\n    -", "[{ value: a }]", "[{ oauth: { callbackPort: 65536 } }]"].map(
    (value) => `${POLICY}dependencies:\n  tools: ${value}\n`,
  ),
];

test.runIf(canRun("codex"))("validate knows with which sidecars Codex honours a limit", async () => {
  const project = folderOf();
  for (const [i, sidecar] of SIDECARS.entries()) {
    project.write(`.agents/skills/quokka-${i}/SKILL.md`, skillMd(`quokka-${i}`, MANUAL));
    project.write(`.agents/skills/quokka-${i}/agents/openai.yaml`, sidecar);
  }
  const prompt = await outputOf("codex", project);
  const { lines } = project.skill("validate .agents/skills --host codex --json");
  const honours = (i) => lines.find(({ source }) => source.endsWith(`quokka-${i}`)).hosts[0].honoursLimits;
  expect(SIDECARS.map((sidecar, i) => [sidecar, honours(i)])).toEqual(
    SIDECARS.map((sidecar, i) => [sidecar, !prompt.includes(`- quokka-${i}:`)]),
  );
});
