// Laws 11 and 12, over sequences of what authors and users do between installs.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { seeded } from "../../core/test/generators.js";
import { convertFiles, uninstallSkills } from "../dist/index.js";
import { folderOf } from "./support.js";

const ROOTS = { codex: ".agents/skills", "claude-code": ".claude/skills" };
const PUBLIC = ["a.md", "refs/b.md", "refs/deep/c.txt", "scripts/d.sh"];
const PRIVATE = [".env", "data/x.csv", "refs/debug.log", "node_modules/m/i.js", "env/pyvenv.cfg", "keys/id_rsa"];
const SECRET = "private!";

const collection = fc.constantFrom("one", "one", "two");
const name = fc.constantFrom("a", "a", "b");
const host = fc.constantFrom(...Object.keys(ROOTS));
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const steps = fc.array(
  fc.oneof(
    {
      weight: 3,
      arbitrary: step("author", {
        collection,
        name,
        file: fc.oneof(fc.constantFrom(...PUBLIC, "SKILL.md"), fc.constantFrom(...PRIVATE)),
      }),
    },
    { weight: 1, arbitrary: step("delete", { collection, name, file: fc.constantFrom(...PUBLIC, "") }) },
    { weight: 1, arbitrary: step("edit", { host, name, file: fc.constantFrom(...PUBLIC, "SKILL.md", "mine.txt") }) },
    { weight: 4, arbitrary: step("install", { collection, host, prune: fc.boolean() }) },
    { weight: 1, arbitrary: step("uninstall", { name }) },
  ),
  { minLength: 25, maxLength: 40 },
);

/** Each text is new, so an edit never happens to equal what an install would write. */
function world() {
  const folder = folderOf({
    ".git/HEAD": "",
    ".gitignore": "data/\n*.log\n",
    "shared.log": SECRET,
    "shared.md": "Shared",
  });
  for (const dir of ["one", "two", ...Object.values(ROOTS)]) mkdirSync(folder.path(dir), { recursive: true });
  let count = 0;
  const naming = [...PRIVATE, "../../shared.log", "../../shared.md"].map((path) => `[it](${path})`).join(" ");
  const skillMd = (skill) => `---\nname: ${skill}\ndescription: Does a thing.\n---\n\n${naming} ${count++}\n`;
  function author({ collection, name, file }) {
    const dir = `${collection}/${name}`;
    if (file === "SKILL.md" || !existsSync(folder.path(dir, "SKILL.md")))
      folder.write(`${dir}/SKILL.md`, skillMd(name));
    if (file !== "SKILL.md") folder.write(`${dir}/${file}`, PRIVATE.includes(file) ? SECRET : `# ${count++}\n`);
  }
  const contents = (below) =>
    new Map(folder.files(below).map((file) => [`${below}/${file}`, folder.read(`${below}/${file}`)]));
  const copies = () => new Map(Object.values(ROOTS).flatMap((root) => [...contents(root)]));
  const record = () => (existsSync(folder.path("skillshift.lock")) ? folder.json("skillshift.lock").installs : {});
  return { folder, author, contents, copies, record, newText: () => `Mine ${count++}\n` };
}

test("nothing private leaves, only our own is replaced, and the record says what is on the disk", async () => {
  const home = process.cwd();
  onTestFinished(() => process.chdir(home));
  const seen = { updates: 0, refusals: 0, removals: 0 };
  const property = fc.asyncProperty(steps, async (sequence) => {
    const { folder, author, contents, copies, record, newText } = world();
    process.chdir(folder.path());
    const users = new Map();
    for (const next of sequence) {
      if (next.kind === "author") author(next);
      if (next.kind === "delete")
        rmSync(folder.path(next.collection, next.name, next.file), { recursive: true, force: true });
      if (next.kind === "edit") {
        const path = `${ROOTS[next.host]}/${next.name}/${next.file}`;
        users.set(path, newText());
        folder.write(path, users.get(path));
      }
      if (next.kind !== "install" && next.kind !== "uninstall") continue;

      const [before, recordBefore, sources] = [copies(), record(), [contents("one"), contents("two")]];
      const results =
        next.kind === "install"
          ? await convertFiles([next.collection], { to: next.host, install: "project", prune: next.prune })
          : await uninstallSkills([next.name], { scope: "project" });
      const after = copies();
      expect(results.flatMap(({ findings }) => findings).filter(({ code }) => code === "INTERNAL")).toEqual([]);
      expect([...after.values()]).not.toContain(SECRET);
      expect([contents("one"), contents("two")]).toEqual(sources);
      for (const [path, text] of users) expect(after.get(path), path).toBe(text);

      const changed = [...before.keys()].filter((path) => after.get(path) !== before.get(path));
      for (const path of changed) {
        const [dir, { source }] = Object.entries(recordBefore).find(([copy]) => path.startsWith(`${copy}/`));
        if (next.kind === "uninstall") expect(dir.split("/").at(-1)).toBe(next.name);
        else expect([source.split("/")[0], dir.startsWith(ROOTS[next.host])]).toEqual([next.collection, true]);
      }
      const listed = Object.entries(record()).flatMap(([dir, { files }]) =>
        Object.entries(files).map(([file, hash]) => [`${dir}/${file}`, hash]),
      );
      const ours = [...after]
        .filter(([path]) => !users.has(path))
        .map(([path, text]) => [path, createHash("sha256").update(text).digest("hex")]);
      expect(listed.filter(([path]) => !users.has(path)).sort()).toEqual(ours.sort());

      for (const { source, path } of results.filter(({ ok, from }) => ok && from)) {
        for (const file of PUBLIC) {
          const copy = path.replace("SKILL.md", file);
          if (!users.has(copy))
            expect(after.get(copy)).toBe(contents(next.collection).get(source.replace("SKILL.md", file)));
        }
        const [zip] = await convertFiles([source], { to: "claude-ai", out: "a.zip", force: true });
        const packed = Object.values(unzipSync(readFileSync(zip.path))).map((bytes) => Buffer.from(bytes).toString());
        expect([packed.includes(SECRET), packed.includes("Shared")]).toEqual([false, true]);
      }
      seen.updates += changed.filter((path) => after.has(path)).length;
      seen.removals += changed.filter((path) => !after.has(path)).length;
      seen.refusals += results.filter(({ findings }) =>
        findings.some(({ code }) => code.startsWith("INSTALL_")),
      ).length;
    }
  });
  await fc.assert(property, seeded(50));
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});
