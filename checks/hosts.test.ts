import { cpSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { folderOf, hasSandbox, run } from "../packages/convert/test/support.js";
import { HOSTS as FACTS, HOST_NAMES, opened } from "../packages/core/test/host-facts.js";
import { CORPUS, corpusFiles, HOSTS, hasCorpus, hasHost } from "./support.js";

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

/** Installs the skills for a host, and gives what it then prints. */
function askedOf(host, scope, args) {
  const [sources, project, home] = [folderOf(SKILLS), folderOf(), folderOf()];
  const line = ["convert", sources.path(), "--to", host, "--install", scope];
  const installed = project.skill(line, { env: { HOME: home.path() } });
  expect(installed.status, installed.said).toBe(0);
  return outputOf(host, args, project, home);
}

/** Runs a host in a project, with no network and a home of its own. */
function outputOf(host, args, project, home = folderOf()) {
  const env = ["env", "-i", `PATH=${dirname(process.execPath)}:/usr/bin:/bin`, `HOME=${home.path()}`];
  const sandbox = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
  const answer = run("bwrap", [...sandbox, ...env, join(HOSTS, host), ...args], {
    cwd: project.path(),
    timeout: 120_000,
  });
  expect(answer.status, answer.stderr).toBe(0);
  return answer.stdout;
}

if (!hasSandbox) console.warn("SKIPPED: the checks that run Codex and OpenCode, which need bubblewrap");
const SCOPES = ["project", "user"];

test.runIf(hasSandbox && hasHost("codex")).each(SCOPES)(
  "Codex offers the %s's skills, but not the manual-only ones",
  (scope) => {
    const listed = askedOf("codex", scope, ["debug", "prompt-input"]).matchAll(/- (quokka-\w+|80486):/g);
    expect([...listed].map(([, name]) => name).sort()).toEqual(OFFERED);
  },
);

test.runIf(hasSandbox && hasHost("opencode")).each(SCOPES)("OpenCode lists the %s's skills", (scope) => {
  const names = JSON.parse(askedOf("opencode", scope, ["debug", "skill"])).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([...OFFERED, ...MANUAL_ONLY]));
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

test.runIf(hasSandbox && hasHost("codex"))("validate knows with which sidecars Codex honours a limit", () => {
  const project = folderOf();
  for (const [i, sidecar] of SIDECARS.entries()) {
    project.write(`.agents/skills/quokka-${i}/SKILL.md`, skillMd(`quokka-${i}`, MANUAL));
    project.write(`.agents/skills/quokka-${i}/agents/openai.yaml`, sidecar);
  }
  const prompt = outputOf("codex", ["debug", "prompt-input"], project);
  const { lines } = project.skill("validate .agents/skills --host codex --json");
  const honours = (i) => lines.find(({ source }) => source.endsWith(`quokka-${i}`)).hosts[0].honoursLimits;
  expect(SIDECARS.map((sidecar, i) => [sidecar, honours(i)])).toEqual(
    SIDECARS.map((sidecar, i) => [sidecar, !prompt.includes(`- quokka-${i}:`)]),
  );
});
