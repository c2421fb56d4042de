import { chmodSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { codesOf, folderOf, run } from "../../convert/test/support.js";

const skillMd = (body) =>
  `---\r\nname: greet\r\ndescription: Greets a person. Use when asked to.\r\n---\r\n${body}\r\n`;
const PYTHON = `import argparse, json
parser = argparse.ArgumentParser()
parser.add_argument("name")
print(json.dumps({"text": "Hello, " + parser.parse_args().name}))
`;
const SKILLS = {
  Python: { script: "scripts/greet.py", code: PYTHON, line: "python3 scripts/greet.py Ada" },
  shell: { script: "scripts/greet.sh", code: 'name="$1"\necho "Hello, $name"\n', line: "sh scripts/greet.sh Ada" },
};

function withSkill(more = {}, { script, code, line } = SKILLS.Python) {
  const files = { "SKILL.md": skillMd(`Run \`${line}\`.`), [script]: code, ...more };
  return folderOf(Object.fromEntries(Object.entries(files).map(([path, content]) => [`greet/${path}`, content])));
}

/** Each file below a folder, with its mode and bytes. */
function stateOf(folder, dir) {
  const of = (path) => [statSync(path).mode, readFileSync(path, "base64")];
  return Object.fromEntries(folder.files(dir).map((file) => [file, of(folder.path(dir, file))]));
}

test.each(Object.keys(SKILLS))("a %s skill's tests pass before and after a recording, and can fail", (language) => {
  const { script, code } = SKILLS[language];
  const folder = withSkill({}, SKILLS[language]);
  const runTests = () => run("python3", ["greet/tests/skill-contract/run.py"], { cwd: folder.path() });
  folder.create("--from greet");
  expect(runTests()).toMatchObject({ status: 0, said: expect.stringContaining("no case yet") });
  folder.write(`greet/${script}`, `${code}if (`);
  expect(runTests().status).toBe(1);
  rmSync(folder.path("greet", script));
  expect(runTests()).toMatchObject({ status: 1, said: expect.stringContaining("is not there") });

  folder.write(`greet/${script}`, code);
  expect(folder.read("greet/README.md")).toContain(`skill run . greet --input '{"name":"<name>"}' --record first`);
  expect(folder.skill('run greet --input {"name":"Ada"} --record first --no-sandbox').status).toBe(0);
  expect(runTests()).toMatchObject({ status: 0, said: expect.not.stringContaining("skipped") });
  folder.write(`greet/${script}`, code.replace("Hello", "Bye"));
  expect(runTests().status).toBe(1);
  expect(folder.files("greet").filter((file) => file.endsWith(".pyc"))).toEqual([]);
});

test("a copy has the skill's bytes and modes, and nothing private", () => {
  const folder = withSkill({
    "assets/logo.bin": Buffer.from([0xff, 0, 13, 10]),
    ".env": "KEY=1",
    ".gitignore": "notes.txt",
    "notes.txt": "private",
    "../.git/HEAD": "",
  });
  chmodSync(folder.path("greet/scripts/greet.py"), 0o775);
  const before = stateOf(folder, "greet");
  expect(folder.create("out/greet --from greet").stdout).toMatch(/FILE_SKIPPED.*\.env.*notes\.txt/);
  const { ".env": _secret, "notes.txt": _ignored, ...own } = before;
  expect(stateOf(folder, "out/greet")).toMatchObject(own);
  expect(folder.files("out/greet").filter((file) => /env|notes/.test(file))).toEqual([]);
  expect(stateOf(folder, "greet")).toEqual(before);
  expect(folder.skill("types out/greet --language python --check --out out/greet/scripts/skill_types.py").status).toBe(
    0,
  );
  expect(folder.create("out/greet --from greet").said).toContain("FOLDER_NOT_EMPTY");
});

test("--force renews the copies, and keeps the contract and the folder's own rules for git", () => {
  const folder = withSkill({ ".gitignore": "*.log\n", "../out/greet/.gitignore": "mine\n" });
  folder.create("out/greet --from greet --force --confirm");
  const contract = folder.read("out/greet/skill.contract.json");
  folder.write("greet/scripts/greet.py", `${PYTHON}# new\n`);
  expect(folder.create("out/greet --from greet --force").status).toBe(0);
  const files = ["scripts/greet.py", "skill.contract.json", ".gitignore"];
  expect(files.map((file) => folder.read(`out/greet/${file}`))).toEqual([
    `${PYTHON}# new\n`,
    contract,
    "mine\n*.log\n",
  ]);
});

test("a borrowed file comes along, and its reference leads to it", () => {
  const body = "Run `python3 scripts/greet.py Ada`, as [the style](../style.md) says.";
  const folder = withSkill({ "SKILL.md": skillMd(body), "../style.md": "Be kind.", "../.git/HEAD": "" });
  expect(folder.create("out/greet --from greet").stdout).toContain("../style.md is rewritten as borrowed/style.md");
  expect(folder.read("out/greet/borrowed/style.md")).toBe("Be kind.");
  expect(folder.read("out/greet/SKILL.md")).toBe(skillMd(body.replace("../", "borrowed/")));
});

test("in place, no file of the user's changes, and a second run writes only what is missing", () => {
  const own = ["README.md", "package.json", "scripts/skill_types.py", "LICENSE.txt", "tests/__init__.py", ".env"];
  const folder = withSkill(Object.fromEntries(own.map((file) => [file, file.endsWith("json") ? {} : ""])));
  const before = stateOf(folder, "greet");
  expect(folder.create("--from . --force --license MIT", { cwd: folder.path("greet") }).status).toBe(0);
  const adopted = stateOf(folder, "greet");
  expect(adopted).toMatchObject(before);
  const added = Object.keys(adopted).filter((file) => !before[file] && !file.startsWith("tests/skill-contract/"));
  expect(added).toEqual(["skill.contract.json"]);
  expect(folder.read("greet/tests/skill-contract/README.md")).toContain("--record");

  expect(folder.create("greet --from greet --confirm").stdout).toMatch(/without --confirm.*adopted already/s);
  rmSync(folder.path("greet/tests/skill-contract/run.py"));
  folder.create("greet --from greet");
  expect(stateOf(folder, "greet")).toEqual(adopted);
});

test("a second run takes our own README for ours", () => {
  const folder = withSkill();
  folder.create("--from greet");
  expect(folder.create("--from greet").stdout).toContain("nothing was written");
});

test("guessed permissions are a draft until they are confirmed, and the flags reach the contract", () => {
  const folder = withSkill();
  expect(folder.create("a/greet --from greet").stdout).toContain("The contract is a draft");
  folder.create("b/greet --from greet --confirm --permission network=a.test --license MIT --author Ada --also mcp");
  const errors = folder.skill("validate a/greet b/greet --json").lines.map((line) => codesOf(line, "error"));
  expect(errors).toEqual([["UNCONFIRMED_DRAFT"], []]);
  expect(folder.json("b/greet/skill.contract.json")).toMatchObject({
    skill: { license: "MIT", authors: ["Ada"] },
    permissions: { network: { scope: ["a.test"] } },
  });
  expect(folder.files("b/greet")).toEqual(expect.arrayContaining(["LICENSE", "tools.json"]));
});

test("nothing is written by a dry run, for another name, or through a link", () => {
  const folder = withSkill({ "../elsewhere/keep": "" });
  const before = folder.files();
  expect(folder.create("--from greet --dry-run").stdout).toContain("skill.contract.json");
  expect(folder.create("--from greet --name other").said).toContain("keeps the name");
  symlinkSync(folder.path("elsewhere"), folder.path("greet/tests"));
  expect(folder.create("--from greet").said).toContain("this is a link");
  rmSync(folder.path("greet/tests"));
  expect(folder.files()).toEqual(before);
});

test("a skill of instructions keeps its pages, and gains only a contract", () => {
  const folder = folderOf({ "greet/SKILL.md": skillMd("See [how](how.md)."), "greet/how.md": "Kindly." });
  folder.create("out/greet --from greet");
  expect(folder.files("out/greet")).toEqual(["SKILL.md", "how.md", "skill.contract.json"]);
});

test("a signed skill is refused, as new files would break its signature", () => {
  const folder = withSkill();
  for (const line of [
    "convert greet --to skillpact --write --confirm",
    "keygen me.key",
    "hash greet",
    "sign greet --key me.key",
  ])
    expect(folder.skill(line)).toMatchObject({ status: 0 });
  expect(folder.create("--from greet").said).toContain("SIGNED_FOLDER");
});
