// AISA is promised no dry run that the skill lacks.
import { expect, test } from "vitest";
import { convert, validate } from "../../core/src/index.js";
import { capability, contract, permissions, skillFiles } from "../../core/test/samples.js";
import { codesOf, folderOf } from "./support.js";

const AT = "/dry_run_default";
const MANIFEST = "weather/skill-manifest.json";
const DRY = { dry_run: { supported: true } };

const writer = (id, more) => capability({ id, effects: ["write"], ...more });
const saving = (...capabilities) =>
  contract({
    permissions: permissions({ write: { level: "scoped", scope: ["remote:crm/**"] } }),
    capabilities: [capability(), ...capabilities],
  });
const aboutDryRun = ({ losses }) => losses.filter(({ target }) => target === AT).map(({ kind }) => kind);

test.each([
  ["no dry run", saving(writer("save")), {}],
  ["a dry run of one writer of two", saving(writer("save", DRY), writer("wipe")), {}],
  ["a dry run that still writes", saving(writer("save", { dry_run: { supported: true, effects: ["write"] } })), {}],
  ["a write that no capability lists", saving(), {}],
  ["--confirm", saving(writer("save")), { confirm: true }],
  ["--set to false", saving(writer("save")), { set: { dry_run_default: false } }],
])("a skill with %s is a draft, and stays one", (_, source, options) => {
  const result = convert(source, { to: "aisa", ...options });
  const again = convert(result.document, { to: "aisa", confirm: true });
  for (const each of [result, again])
    expect([each.document.dry_run_default, aboutDryRun(each)]).toEqual([false, ["assumed"]]);
  expect(validate(result.document).findings).toMatchObject([
    { level: "error", code: "UNCONFIRMED_DRAFT", pointer: AT, hint: expect.stringContaining("dry_run") },
  ]);
  const onwards = convert(result.document, { to: "skillpact" }).document;
  expect(convert(onwards, { to: "aisa" }).document.dry_run_default).toBe(false);
});

test.each([
  ["a dry run of every writer", saving(writer("save", DRY), writer("wipe", DRY)), {}],
  ["--set", saving(writer("save")), { set: { dry_run_default: true } }],
  ["choosing the capability that has one", saving(writer("save", DRY), writer("wipe")), { capability: "save" }],
])("%s settles it", (_, source, options) => {
  const result = convert(source, { to: "aisa", ...options });
  expect([result.document.dry_run_default, aboutDryRun(result), validate(result.document).ok]).toEqual([
    true,
    [],
    true,
  ]);
});

test("--lossless restores a draft's source, and the draft itself", () => {
  const source = saving(writer("save"));
  expect(convert(convert(source, { to: "aisa", lossless: true }).document, { to: "skillpact" }).document).toEqual(
    source,
  );
  const draft = convert(source, { to: "aisa" }).document;
  const back = convert(convert(draft, { to: "v1", lossless: true }).document, { to: "aisa" });
  expect([back.document, aboutDryRun(back)]).toEqual([draft, ["assumed"]]);
});

test("a restored manifest loses its promise with the dry run", () => {
  const manifest = convert(saving(writer("save", DRY)), { to: "aisa" }).document;
  const edited = convert(manifest, { to: "skillpact", lossless: true }).document;
  for (const item of edited.capabilities) delete item.dry_run;
  const back = convert(edited, { to: "aisa" });
  expect([back.document.dry_run_default, aboutDryRun(back)]).toEqual([false, ["assumed"]]);
});

test("sync follows the contract's dry runs, both ways", () => {
  const folder = folderOf(skillFiles(saving(writer("save"))));
  for (const flag of ["--write", "--write --check"])
    expect(folder.skill(`convert weather --to aisa ${flag}`).status).toBe(0);
  for (const [source, expected] of [
    [saving(writer("save")), false],
    [saving(writer("save", DRY)), true],
    [saving(writer("save", DRY), writer("wipe")), false],
    [saving(writer("save", DRY), writer("wipe", DRY)), true],
    [saving(), false],
    [saving(writer("save", DRY)), true],
  ]) {
    folder.write("weather/skill.contract.json", source);
    expect(folder.skill("sync weather")).toMatchObject({ status: 0 });
    expect([folder.json(MANIFEST).dry_run_default, folder.skill("sync weather --check").status]).toEqual([expected, 0]);
  }
});

test("--set settles a draft in place, sync keeps that word, and takes it back once the key is deleted", () => {
  const folder = folderOf(skillFiles(saving(writer("save"))));
  folder.skill("convert weather --to aisa --write");
  const [settled] = folder.skill(`convert ${MANIFEST} --to aisa --set dry_run_default=true --write --json`).lines;
  expect([settled.ok, codesOf(settled)]).toEqual([true, []]);
  expect([folder.skill("sync weather").status, folder.skill("validate weather").status]).toEqual([0, 0]);
  const { dry_run_default, ...rest } = folder.json(MANIFEST);
  expect(dry_run_default).toBe(true);
  folder.write(MANIFEST, rest);
  expect([folder.skill("sync weather").status, folder.json(MANIFEST).dry_run_default]).toEqual([0, false]);
});

test("a draft beside a contract does not stop its tests", () => {
  const folder = folderOf(skillFiles(saving(writer("save"))));
  folder.skill("convert weather --to aisa --write");
  const [result] = folder.skill("test weather --no-sandbox --json").lines;
  expect([result.ok, codesOf(result, "warn")]).toEqual([true, expect.arrayContaining(["UNCONFIRMED_DRAFT"])]);
});

const stillWrites = ({ capabilities }) => {
  capabilities.at(-1).dry_run = { supported: true, effects: ["write"] };
};
const addWriter = ({ capabilities }) => capabilities.push(writer("wipe"));
const byOperation = () => convert(saving(writer("save", DRY)), { to: "aisa" }).document;
const byWord = () => convert(saving(writer("save")), { to: "aisa", set: { dry_run_default: true } }).document;

test.each([
  ["its dry run is edited to write", byOperation, stillWrites],
  ["a writer is added", byOperation, addWriter],
  ["it has only its word, and gets a dry run that writes", byWord, stillWrites],
  ["it has only its word, and a writer is added", byWord, addWriter],
])("a restored manifest is a draft when %s", (_, manifest, change) => {
  const edited = convert(manifest(), { to: "skillpact", lossless: true }).document;
  change(edited);
  const back = convert(edited, { to: "aisa" });
  expect([back.document.dry_run_default, aboutDryRun(back)]).toEqual([false, ["assumed"]]);
});

test.each([byOperation, byWord])("an edit to something else leaves the promise alone", (manifest) => {
  const edited = convert(manifest(), { to: "skillpact", lossless: true }).document;
  edited.skill.version = "7.0.0";
  expect(convert(edited, { to: "aisa" }).document).toEqual({ ...manifest(), version: 7 });
});

test.each([
  [true, false],
  [true, true],
  [false, false],
  [false, true],
])("an edit to false outlives a trip through the contract (--lossless there: %s, back: %s)", (there, back) => {
  const source = saving(writer("save", { dry_run: { supported: true, flag: "--dry-run", effects: [] } }));
  const manifest = { ...convert(source, { to: "aisa", lossless: there }).document, dry_run_default: false };
  const middle = convert(manifest, { to: "skillpact", lossless: back, confirm: true }).document;
  expect(codesOf(validate(middle), "error")).toEqual([]);
  expect(convert(middle, { to: "aisa" }).document.dry_run_default).toBe(false);
});

test.each([
  ["is gone", {}, ["MANIFESTS_DISAGREE"]],
  ["writes", { dry_run: { supported: true, effects: ["write"] } }, ["MANIFESTS_DISAGREE"]],
  ["only reads", { dry_run: { supported: true, effects: ["network"] } }, []],
])("validate holds a manifest's promise against a contract whose dry run %s", (_, dryRun, expected) => {
  const folder = folderOf({ ...skillFiles(saving(writer("save", dryRun))), [MANIFEST]: byOperation() });
  const [result] = folder.skill("validate weather --json").lines;
  expect(codesOf(result, "warn").filter((code) => code === "MANIFESTS_DISAGREE")).toEqual(expected);
});
