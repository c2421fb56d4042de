import { describe, expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

function read(text, others = {}) {
  return survey(folderOf("skill", { ...others, "main.ts": text })).scripts.find(({ path }) => path === "main.ts");
}
const valuesOf = (script, kind) =>
  script.evidence
    .filter((piece) => piece.kind === kind)
    .map(({ value }) => value)
    .sort();

describe("what JavaScript shows", () => {
  test.each([
    ["effect", 'import { promises as fs } from "node:fs"; fs.readFile(p)', ["read"]],
    ["effect", 'const { writeFileSync: save } = require("fs"); save(p, "")', ["write"]],
    ["effect", 'require("fs").readFileSync(0); /a/.exec(s); // fetch("https://a.test")', []],
    ["effect", 'import sharp from "sharp"; sharp(p).resize(1).toFile(q)', ["read", "write"]],
    ["effect", "function f(fetch) { fetch(1) }", []],
    ["host", 'const B = process.env.B || "https://a.test"; const get = (p) => fetch(B + p); get("/x")', ["a.test"]],
    ["host", 'import axios from "axios"; axios.create({ baseURL: "https://a.test" }).get("/x")', ["a.test"]],
    ["host", 'require("puppeteer").connect({ browserURL: "http://localhost:9222" })', ["localhost"]],
    ["effect", "urls.map(fetch)", ["network"]],
    ["effect", 'paths.forEach(require("fs").unlinkSync)', ["write"]],
    ["effect", 'require("child_process").execSync.apply(null, given)', ["exec"]],
    ["effect", 'import "dotenv/config"', ["read"]],
    ["host", 'fetch.call(globalThis, "https://a.test")', ["a.test"]],
    ["host", 'const o = { hostname: "a.test" }; require("https").request(o)', ["a.test"]],
    [
      "host",
      'class C { constructor(b) { this.b = b } go() { fetch(new URL("/x", this.b)) } } new C("https://a.test")',
      ["a.test"],
    ],
    ["host", 'import OpenAI from "openai"; new OpenAI().responses.create({})', ["api.openai.com"]],
    ["host", 'import OpenAI from "openai"; new OpenAI({ baseURL: "https://a.test" }).models.list()', ["a.test"]],
    ["host", 'for (const u of ["wss://a.test", "wss://b.test"]) new WebSocket(u)', ["a.test", "b.test"]],
    ["program", 'const run = require("util").promisify(require("child_process").execFile); run("dot", [])', ["dot"]],
    ["program", 'import { execa } from "execa"; const go = (c) => execa(c); go("dot"); go("jq")', ["dot", "jq"]],
    [
      "env",
      'const { A, B = 1 } = process.env; const e = (n) => process.env[n]; e("C"); process.env.D = "1"',
      ["A", "B", "C"],
    ],
    ["env", 'Deno.env.get("A"); Bun.env.B', ["A", "B"]],
    ["package", 'import "@a/b/c"; import type T from "t"; require("path"); await import("d/e")', ["@a/b", "d"]],
  ])("%s in %s", (kind, text, expected) => {
    expect(valuesOf(read(text), kind)).toEqual(expected);
  });

  test("a host that is handed to an imported function stands in the caller", () => {
    const script = read('import { get } from "./lib.js"; get("https://a.test")', {
      "lib.ts": "export const get = (url: string) => fetch(url)",
    });
    expect([valuesOf(script, "host"), [...script.imports]]).toEqual([["a.test"], ["lib.ts"]]);
  });

  test("a variable is required where the script ends without it", () => {
    const script = read('const a = process.env.A, b = process.env.B || "x"; if (!a || !b) process.exit(1)');
    expect([...script.requiredEnv]).toEqual(["A"]);
  });

  test.each([
    ["host", 'fetch(process.argv[2] || "https://a.test")'],
    ["host", "const a = b, b = a; fetch(a)"],
    ["host", 'const o = { url: "https://a.test" }; Object.assign(o, other); fetch(o.url)'],
    ["host", 'const urls = ["https://a.test"]; urls.push(process.argv[2]); for (const u of urls) fetch(u)'],
    ["host", 'function get(u) { fetch(u) } get("https://a.test"); process.argv.map(get)'],
    [
      "host",
      `const a0 = "x"; ${Array.from({ length: 60 }, (_, i) => `const a${i + 1} = a${i} + a${i};`).join("")} fetch(a60)`,
    ],
    ["program", 'require("child_process").spawn(process.argv[2])'],
    ["code", "eval(text)"],
    ["code", "require(name)"],
    ["code", 'require("fs")[name](p)'],
    ["code", "const = ;"],
    ["code", "[".repeat(50_000)],
  ])("an unknown %s is a gap (%#)", (kind, text) => {
    expect(read(text).gaps.map((gap) => gap.kind)).toContain(kind);
  });
});

describe("how JavaScript is called", () => {
  const limit = { flags: ["--limit"], type: "integer", default: 5 };
  test.each([
    [
      'import { parseArgs } from "util"; parseArgs({ options: { all: { type: "boolean", short: "a" } } })',
      [{ flags: ["--all", "-a"], type: "boolean" }],
    ],
    [
      'const { program } = require("commander"); program.argument("<file>").option("--limit <n>", "Most", parseInt, 5)',
      [
        { name: "file", isRequired: true },
        { ...limit, help: "Most" },
      ],
    ],
    [
      'require("yargs").option("mode", { choices: ["a", "b"], demandOption: true }).parse()',
      [{ flags: ["--mode"], choices: ["a", "b"], isRequired: true }],
    ],
    ['const a = require("minimist")(process.argv.slice(2)); go(parseInt(a.limit || "5"))', [limit]],
    [
      'const a = process.argv; let n = 5; for (let i = 2; i < a.length; i++) if (a[i] === "--limit") n = parseInt(a[++i])',
      [limit],
    ],
    [
      'for (const a of process.argv) switch (a) { case "-q": case "--quiet": q = true }',
      [{ flags: ["-q", "--quiet"], type: "boolean" }],
    ],
    [
      'const get = (n, d) => { const i = process.argv.indexOf("--" + n); return i < 0 ? d : process.argv[i + 1] }; go(parseInt(get("limit", "5")))',
      [limit],
    ],
    [
      "function parse(a) { const o = {}; for (const w of a) o[w.slice(2)] = true; return o } go(parse(process.argv).out)",
      [{ flags: ["--out"] }],
    ],
    [
      'const [file, to = "x"] = process.argv.slice(2); if (!file) process.exit(1)',
      [
        { name: "file", isRequired: true },
        { name: "to", default: "x" },
      ],
    ],
  ])("%s", (text, expected) => {
    expect(read(text).usage).toMatchObject({ kind: "program", arguments: expected });
  });

  test.each([
    'import { Command } from "commander"; const p = new Command(); p.command("add").option("--all"); p.command("list")',
    'require("yargs").command("add", "Adds", (y) => y.option("all", {})).command("list", "Lists").parse()',
    'const [c, ...rest] = process.argv.slice(2); switch (c) { case "add": go(rest.includes("--all")); break; case "list": go() }',
  ])("subcommands in %s", (text) => {
    expect(read(text).usage.subcommands).toMatchObject([
      { words: ["add"], arguments: [{ flags: ["--all"] }] },
      { words: ["list"], arguments: [] },
    ]);
  });

  test("the leading comment is the summary", () => {
    expect(read("/**\n * main.ts - Counts words.\n *\n * Usage: main.ts\n */\ngo()").usage.summary).toBe(
      "Counts words.",
    );
  });
});

test.each([
  ["const all = { list: () => 1, add() {}, help() {} }; all[process.argv[2]]()", ["list", "add"]],
  [
    "function go() {} const all = { list: { run: go }, add: { run() {} } }; const [name] = process.argv.slice(2); all[name]?.run()",
    ["list", "add"],
  ],
  ["const sizes = { small: 1, large: 2 }; console.log(sizes[process.argv[2]])", []],
])("the subcommands of the table in %j", (text, names) => {
  expect((read(text).usage.subcommands ?? []).flatMap(({ words }) => words)).toEqual(names);
});

test("a flag whose position is kept takes a value only if the next word is used", () => {
  const { usage } = read(`const args = process.argv.slice(2);
    const all = args.indexOf("--all"); if (all !== -1) args.splice(all, 1);
    const out = args.indexOf("--out"); console.log(args[out + 1]);`);
  expect(usage.arguments.map(({ name, type = "string" }) => `${name} ${type}`)).toEqual(["all boolean", "out string"]);
});

test("the text of a yargs command gives the order of its positionals, and which are required", () => {
  const { usage } = read(
    'require("yargs").command("get <id> [to]", "", (y) => y.positional("to", {}).positional("id", { type: "number" }))',
  );
  expect(usage.subcommands[0].arguments).toMatchObject([
    { name: "id", type: "number", isRequired: true },
    { name: "to", isRequired: false },
  ]);
});

test("a commander option may take its value from a variable", () => {
  const script = read('import { Option } from "commander"; new Option("--key <key>").hideHelp().env("API_KEY")');
  expect(valuesOf(script, "env")).toEqual(["API_KEY"]);
});

test("a guard makes a declared option required", () => {
  const code = `const { values } = require("util").parseArgs({ options: { "row-id": { type: "string" }, out: { type: "string" } } });
if (!values["row-id"]) throw new Error("Name a row.");`;
  const [{ usage }] = survey(folderOf("demo", { "a.js": code })).scripts;
  expect(usage.arguments.filter(({ isRequired }) => isRequired).map(({ name }) => name)).toEqual(["row_id"]);
});
