// The libraries as a program gets them: built, and by their packages' names.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contract, skillFiles, v1 } from "../../core/test/samples.js";
import * as library from "../dist/index.js";
import { folderOf, ROOT, run } from "./support.js";

test("each command has a function", async () => {
  const defaults = { read: "allow", write: "ask", network: "ask", exec: "ask", spend: "deny", send: "deny" };
  const { path, json } = folderOf({
    ...skillFiles(contract({ contract_version: "0.5" })),
    "policy.json": { policy_version: "0.8", defaults },
    "plain/skill.json": v1(),
  });
  const [skills, key] = [[path("weather")], path("key.pem")];
  expect(await library.migrateFiles(skills, { write: true })).toMatchObject([{ ok: true, from: "0.5", to: "0.8" }]);
  const publicKey = library.createKey(key);
  expect(await library.hashFiles(skills)).toMatchObject([{ ok: true }]);
  expect(await library.signFiles(skills, { key })).toMatchObject([{ ok: true }]);
  expect(json("weather/skill.contract.json").integrity.signatures).toMatchObject([{ key: publicKey }]);
  expect(await library.validateFiles(skills)).toMatchObject([{ ok: true }]);
  expect(await library.decideFiles(skills, { policy: path("policy.json") })).toMatchObject([{ decision: "allow" }]);
  expect(await library.testSkill(path("weather"), { sandbox: false })).toMatchObject({
    ok: true,
    cases: [{ id: "starts" }],
  });
  expect(await library.convertFiles(skills, { to: "v1" })).toMatchObject([{ document: { name: "weather" } }]);
  expect((await library.generateTypes(path("plain"))).types).toContain("city: string");
  expect(library.compareFormats()).toContainEqual({ part: "name", formats: expect.objectContaining({ v1: "yes" }) });
});

const OF_FIRST_RELEASE = `
import { type Conversion, type ConvertOptions, type FormatName, type Migration, convert, migrate } from "@skillshift/core";
import { type ConvertFilesOptions, type MigrateOutput, type ValidateOptions, convertFiles, migrateFiles, validateFiles } from "@skillshift/convert";
import { type CreateOptions, createSkill } from "create-skill";

declare const input: unknown;
const options: ConvertOptions = { to: "mcp", from: "v1", skillMd: "" };
const any: Conversion = convert(input, options);
const one: Conversion<"v1"> = convert(input, { to: "v1" } satisfies ConvertOptions<"v1">);
const names: FormatName[] = [any.from, any.to, one.from, options.to];
const migration: Migration = migrate(input, { to: "0.8" });
const data: Readonly<Record<string, unknown>> = migration.document;
const anything: unknown = migrate(input).document.anything;
const files: ConvertFilesOptions = { to: ["v1", "mcp"], from: "skillpact", failOn: ["any"] };
const checks: ValidateOptions = { from: "v1", strict: true };
const project: CreateOptions = { dir: "weather", also: ["v1"], force: true, dryRun: true };
const migrated: Promise<MigrateOutput[]> = migrateFiles(["."], { write: true });
export const all = [names, data, anything, migrated, convertFiles(["."], files), validateFiles(["."], checks), createSkill(project)];
`;

const WITH_PLUG_IN = `
import { convert, createEngine, type MigrationStep, migrate } from "@skillshift/core";
import type { Format } from "@skillshift/core/kit";
import { checkLaws } from "@skillshift/core/laws";
import { convertFiles } from "@skillshift/convert";

declare const card: Format<"card", { title: string }>;
const step: MigrationStep = { changes: ({ skill }) => [{ op: "set", at: "/x/a", value: skill.name, message: "" }] };
const engine = createEngine({ formats: [card], migrations: [step] });
export const texts: string[] = [
  convert("", { to: "v1" }).document.name,
  convert("", { to: "skill-md" }).document,
  migrate({ contract_version: "0.5" }).document.skill.name,
  migrate({ policy_version: "0.1" }).document.policy_version,
  engine.convert("", { to: "card" }).document.title,
  engine.convert("", { from: "card", to: "v1" }).document.name,
  ...checkLaws(engine, "card", [""]).map(({ message }) => message),
];
export const results = convertFiles(["."], { engine, to: "card" });
// @ts-expect-error
convert("", { to: "card" });
// @ts-expect-error
engine.convert("", { to: "cart" });
// @ts-expect-error
engine.convert("", { to: "card" }).document.name;
// @ts-expect-error
migrate({ contract_version: "0.5" }).document.skill.name satisfies number;
`;

test("results are typed, and a program typed against the first release compiles, without Node's types", () => {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", lib: ["es2022"], types: [] };
  const { path } = folderOf({
    "tsconfig.json": { compilerOptions },
    "old.mts": OF_FIRST_RELEASE,
    "new.mts": WITH_PLUG_IN,
  });
  mkdirSync(path("node_modules/@skillshift"), { recursive: true });
  for (const [name, dir] of Object.entries({
    "@skillshift/core": "core",
    "@skillshift/convert": "convert",
    "create-skill": "create",
  }))
    symlinkSync(join(ROOT, "packages", dir), path("node_modules", name));
  const { status, said } = run(join(ROOT, "node_modules/.bin/tsc"), ["--project", path()]);
  expect([status, said]).toEqual([0, ""]);
});

/** Forty skills, of which every seventh cannot be read and every fifth lacks the capability that is asked for. */
function manySkills() {
  const names = Array.from({ length: 40 }, (_, i) => `skill-${String(i).padStart(2, "0")}`);
  const manifestOf = (i) => (i % 7 === 0 ? "{" : { tools: [{ name: i % 5 ? "run" : "other", inputSchema: {} }] });
  return { names, ...folderOf(Object.fromEntries(names.map((name, i) => [`in/${name}/tools.json`, manifestOf(i)]))) };
}

test("a long batch gives each skill the result that it gets alone, in order", async () => {
  const { names, path } = manySkills();
  const options = { to: "v1", capability: "run" };
  const alone = [];
  for (const name of names) alone.push(...(await library.convertFiles([path(`in/${name}`)], options)));
  expect(alone.filter(({ ok }) => !ok)).toHaveLength(12);
  expect(await library.convertFiles([path("in")], { ...options, out: path("out") })).toEqual(
    alone.map((output, i) => (output.ok ? { ...output, path: path(`out/${names[i]}/skill.json`) } : output)),
  );
});

test("a batch writes nothing past the skill at which its caller stops it", async () => {
  const { names, path } = manySkills();
  function onSkill(_, { done }) {
    if (done === 3) throw new Error("enough");
  }
  await expect(library.convertFiles([path("in")], { to: "v1", out: path("out"), onSkill })).rejects.toThrow("enough");
  expect(readdirSync(path("out"))).toEqual(names.slice(1, 3));
});

test("an option that is named as its flag is refused, and a list of one may be a text", async () => {
  const skills = [folderOf(skillFiles()).path("weather")];
  await expect(library.validateFiles(skills, { trustedKey: ["ed25519:a"] })).rejects.toThrow("use trustedKeys");
  await expect(library.validateFiles(skills, { host: ["codex"] })).rejects.toThrow("use hosts");
  await expect(library.convertFiles(skills, { to: "v1", permission: {} })).rejects.toThrow("use permissions");
  expect(await library.convertFiles(skills, { to: "mcp", failOn: "widened" })).toMatchObject([{ ok: false }]);
});
