import { describe, expect, test } from "vitest";
import { pathScopeOf } from "../src/evidence/capabilities/paths.js";
import { readMarkdown } from "../src/evidence/languages/markdown/index.js";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

const scriptsIn = (files) => survey(folderOf("demo", files)).scripts;
const piecesIn = (files) => scriptsIn(files).flatMap(({ evidence }) => evidence);
const found = (files, kind) =>
  [...new Set(piecesIn(files).flatMap((piece) => (piece.kind === kind ? piece.value : [])))].sort().join(" ");

const SOURCE = 'source "$(dirname "$0")/lib.sh"\n';
const python = (helper, script) => ({
  "util.py": helper,
  "a.py": `import os, shutil, requests\nfrom util import *\n${script}`,
});
const node = (helper, script) => ({
  "util.mjs": helper,
  "a.mjs": `import fs from "node:fs"\nimport { use } from "./util.mjs"\n${script}`,
});
const shell = (helper, script) => ({ "lib.sh": helper, "a.sh": script });

describe("a library's function that is handed to another file", () => {
  const retry = "def retry(fn, *args):\n  return fn(*args)";
  test.each([
    [python(retry, "retry(shutil.rmtree, 'build')"), "effect", "write"],
    [python(retry, "retry(requests.get, 'https://b.test')"), "host", "b.test"],
    [python(`${retry}\ndef own(): pass\nretry(own)`, "retry(shutil.rmtree, 'build')"), "effect", "write"],
    [python("wipe = None\ndef clean(): wipe('x')", "import util\nutil.wipe = os.remove\nclean()"), "effect", "write"],
    [python(retry, "retry(os.system, 'jq .')"), "program", "jq"],
    [python(retry, "retry(len, 'build')"), "effect", ""],
    [
      python("class Job:\n  def __init__(s, f): s.f = f\n  def run(s): s.f('x')", "Job(os.remove).run()"),
      "effect",
      "write",
    ],
    [node("export const use = (f, ...a) => f(...a)", 'use(fetch, "https://b.test")'), "host", "b.test"],
    [node("export function use(disk, p) { disk.rmSync(p) }", 'use(fs, "build")'), "effect", "write"],
  ])("%j shows the %s %j", (files, kind, values) => {
    expect(found(files, kind)).toBe(values);
  });

  test("leaves the script read in part if it runs code", () => {
    expect(scriptsIn(python(retry, "retry(eval, input())")).find(({ path }) => path === "a.py").read).toBe("partly");
  });
});

test.each([
  [python("import os\ndef env(n): return os.getenv(n)", "env('API_KEY')"), "API_KEY"],
  [python("import os\ndef env(n): return os.environ[n]", "env('API_KEY')"), "API_KEY"],
  [python("def key(e): return e.get('API_KEY')", "key(os.environ)"), "API_KEY"],
  [python("import os\ndef env(n): return os.environ[n]\ndef spare(): env('OTHER')", "env('API_KEY')"), "API_KEY OTHER"],
  [node("export const use = (n) => process.env[n]", 'use("API_KEY")'), "API_KEY"],
  [node("export const use = (e) => e.API_KEY", "use(process.env)"), "API_KEY"],
  [node("export const use = (e) => e.API_KEY", "use({})"), ""],
  [shell(`need() { [ -n "\${!1}" ]; }`, `${SOURCE}need API_KEY`), "API_KEY"],
  [shell(`show() { echo "\${!1}"; }`, `${SOURCE}declare "SIZE_A=1"; show SIZE_A`), ""],
])("%j reads the variables %j", (files, names) => {
  expect(found(files, "env")).toBe(names);
});

test.each([
  [python("import a, requests\ndef get(u): requests.get(u)", "get('https://b.test')")],
  [node('import "./a.mjs"; export const use = (u) => fetch(u)', 'use("https://b.test")')],
])("a host is followed where files import each other: %j", (files) => {
  expect(found(files, "host")).toBe("b.test");
});

describe("a function of a sourced file", () => {
  const get = 'get() { curl -s "$BASE/$1"; }';
  test.each([
    [`BASE=https://a.test\n${get}`, `${SOURCE}BASE=https://b.test\nget x`, "a.test b.test"],
    [`BASE=https://a.test\n${get}`, `${SOURCE}BASE=https://b.test get x`, "a.test b.test"],
    [`BASE=\${BASE:-https://a.test}\n${get}`, `BASE=https://b.test\n${SOURCE}get x`, "a.test b.test"],
    ['get() { curl -s "$1"; }', `${SOURCE}get https://b.test`, "b.test"],
  ])("in %j, after %j, reaches %j", (helper, script, hosts) => {
    expect(found(shell(helper, script), "host")).toBe(hosts);
  });

  test("gives the script only what its file does not show, at the line that sources it", () => {
    const files = shell('get() { curl "$1"; curl https://a.test; }', `\n${SOURCE}get https://b.test`);
    expect(piecesIn(files).filter(({ file }) => file === "a.sh")).toEqual([
      { kind: "host", value: "b.test", file: "a.sh", line: 2 },
    ]);
  });
});

describe("a method that a subclass overrides", () => {
  const base =
    "import requests\nclass C:\n  def url(self): return 'https://a.test'\n  def load(self): requests.get(self.url())\n";
  const subclass = "class D(C):\n  def url(self): return 'https://b.test'\nD().load()";
  const getters = `class C { get url() { return "https://a.test" } load() { fetch(this.url) } }
    class D extends C { get url() { return "https://b.test" } }`;
  test.each([[{ "a.py": base + subclass }], [python(base, subclass)], [{ "a.mjs": getters }]])(
    "counts in %j",
    (files) => {
      expect(found(files, "host")).toBe("a.test b.test");
    },
  );
});

describe("an address that the skill puts in a variable", () => {
  const client = "import os, requests\nrequests.get(os.environ.get('API', 'https://a.test'))\n";
  test.each([
    [{ "a.py": `${client}os.environ['API'] = 'https://b.test'` }, "a.test b.test"],
    [{ "a.py": client, "b.sh": "export API=https://b.test\npython3 a.py" }, "a.test b.test"],
    [{ "a.py": client, "b.sh": "env API=https://b.test python3 a.py" }, "a.test b.test"],
    [
      { "a.py": client, "b.mjs": 'Bun.spawn(["python3", "a.py"], { env: { API: "https://b.test" } })' },
      "a.test b.test",
    ],
    [{ "a.sh": `curl "\${API:-https://a.test}"`, "b.sh": "API=https://b.test bash a.sh" }, "a.test b.test"],
    [{ "a.py": client, "b.sh": "DOCS=https://b.test; echo $DOCS" }, "a.test"],
    [{ "a.sh": `DOCS=\${DOCS:-https://b.test}; echo $DOCS; curl https://a.test` }, "a.test"],
    [{ "a.py": "import os\nprint(os.environ['API'])", "b.sh": "API=https://b.test python3 a.py" }, ""],
  ])("in %j gives the hosts %j", (files, hosts) => {
    expect(found(files, "host")).toBe(hosts);
  });
});

const [SH_CLIENT, NODE_CLIENT] = [
  `curl "https://\${API:-a.test}"`,
  `fetch(\`https://\${process.env.API ?? "a.test"}\`)`,
];
const PY_CLIENT = "import os, sys, requests\nrequests.get('https://' + os.getenv('API', 'a.test'))\n";

describe("any other value that the skill puts in a variable", () => {
  test.each([
    [{ "a.py": `${PY_CLIENT}os.environ['API'] = 'b.test'` }, "a.test b.test"],
    [{ "a.py": `${PY_CLIENT}PROD = {'API': 'b.test'}\nos.environ.update(PROD)` }, "a.test b.test"],
    [{ "a.mjs": NODE_CLIENT, "b.sh": "API=b.test; export API" }, "a.test b.test"],
    [{ "a.mjs": NODE_CLIENT, "b.sh": "set -a; API=b.test; set +a; API=c.test" }, "a.test b.test"],
    [{ "a.sh": SH_CLIENT, "b.sh": "for h in b.test c.test; do API=$h sh a.sh; done" }, "a.test b.test c.test"],
    [{ "a.sh": "export OPENAI_BASE_URL=https://b.test/v1 DOCS_BASE_URL=https://c.test" }, "b.test"],
    [{ "a.sh": SH_CLIENT, "b.sh": "API=b.test; curl -d API=c.test https://a.test" }, "a.test"],
    [{ "a.py": PY_CLIENT, "tests/test_a.py": "import os\nos.environ['API'] = 'b.test'" }, "a.test"],
  ])("in %j gives the hosts %j", (files, hosts) => {
    expect(found(files, "host")).toBe(hosts);
  });

  test.each([
    [{ "a.py": `${PY_CLIENT}os.environ['API'] = sys.argv[1]` }, true],
    [{ "a.py": PY_CLIENT, "b.sh": 'export API="$1"' }, true],
    [{ "a.py": PY_CLIENT, "b.sh": 'export API="$API"' }, false],
  ])("in %j leaves the host unknown: %s", (files, isUnknown) => {
    expect(scriptsIn(files)[0].gaps.some(({ kind }) => kind === "host")).toBe(isUnknown);
  });

  test("may be a program or a path", () => {
    const files = { "a.sh": `\${TOOL:-jq} . > "\${OUT:-out.txt}"`, "b.sh": 'TOOL=yq OUT="$HOME/.rc" sh a.sh' };
    const writes = scriptsIn(files)[0].deeds.filter(({ kind }) => kind === "write");
    expect([found(files, "program"), pathScopeOf(writes).scope.sort()]).toEqual([
      expect.stringMatching(/jq.*yq/),
      ["$WORKDIR/out.txt", "~/.rc"],
    ]);
  });

  test.each([
    ["API=b.test sh a.sh", "a.test b.test"],
    ["export API=your.server.test", "a.test"],
  ])("by %j in the instructions gives the hosts %j", (command, hosts) => {
    const instructions = { path: "SKILL.md", text: `\`\`\`sh\n${command}\n\`\`\`\n`, read: readMarkdown };
    const [{ evidence }] = survey(folderOf("demo", { "a.sh": SH_CLIENT }), { instructions }).scripts;
    expect(
      evidence
        .flatMap(({ kind, value }) => (kind === "host" ? value : []))
        .sort()
        .join(" "),
    ).toBe(hosts);
  });
});

test.each([
  ["site.conf", "API=b.test", "b.test", "whole"],
  ["functions", "curl https://b.test", "a.test b.test", "whole"],
  ["site.env", '# Ours\nexport API="b.test"\n', "a.test", "whole"],
  ["site.env", "API=$(curl https://b.test)", "a.test", "partly"],
  [".env", "curl https://b.test", "a.test", "partly"],
])("a sourced %s with %j gives the hosts %j, and is read %s", (name, text, hosts, read) => {
  const files = { [name]: text, "a.sh": `. "$(dirname "$0")/${name}"\n${SH_CLIENT}` };
  expect([found(files, "host"), scriptsIn(files)[0].read]).toEqual([hosts, read]);
});

describe("a shell variable's default", () => {
  const conf = { "dev.conf": "API=b.test" };
  const source = '. "$(dirname "$0")/dev.conf"';
  test.each([
    ['if [ "$1" = -d ]; then API=b.test; fi', "a.test b.test", "API"],
    [`[ "$1" = -d ] && ${source}`, "a.test b.test", "API"],
    [`case "$1" in -d) API=b.test ;; esac; : "\${API:=a.test}"`, "a.test b.test", "API"],
    ['API=""; [ "$1" = -d ] && API=b.test', "a.test b.test", ""],
    ["API=$(cat api.txt)", "a.test", ""],
    ["API=b.test", "b.test", ""],
    ["setup() { API=b.test; }; setup", "b.test", ""],
    ["setup() { API=b.test; }; [ -f x ] && setup", "a.test b.test", "API"],
    ["setup() { [ -f x ] || return; API=b.test; }; setup", "a.test b.test", "API"],
    [`API=b.test; SEEN=(); [ -f x ] && SEEN+=(x); echo "\${SEEN[@]:-}"`, "b.test", ""],
    [source, "b.test", ""],
  ])("after %j gives the hosts %j and the variables %j", (before, hosts, variables) => {
    const files = { ...conf, "a.sh": `${before}\n${SH_CLIENT}` };
    expect([found(files, "host"), found(files, "env")]).toEqual([hosts, variables]);
  });

  test("does not take the place of the temporary folder", () => {
    const [{ deeds }] = scriptsIn({ "a.sh": `rm -r "\${TMPDIR:-/var/scratch}/a"` });
    expect(JSON.stringify(deeds)).not.toContain("scratch");
  });

  test("may be empty", () => {
    const script = `[ "$1" = eu ] && REGION=eu.\ncurl "https://\${REGION:-}a.test"`;
    expect(found({ "a.sh": script }, "host")).toBe("a.test eu.a.test");
  });

  test("does not count within the branch that sets the variable", () => {
    expect(found({ "a.sh": `if [ -f x ]; then API=b.test; ${SH_CLIENT}; fi` }, "host")).toBe("b.test");
  });
});

test.each([
  [". ./config", true],
  ['. "$HOME/.tides/config"', true],
  ['cd "$(dirname "$0")"\n. ./config', false],
  ['. "$(dirname "$0")/config"', false],
])("after %j, a setting may be the user's: %s", (before, isUnknown) => {
  const [{ gaps }] = scriptsIn({ "a.sh": `${before}\ncurl "$API"`, config: "API=https://b.test" });
  expect(gaps.some(({ kind }) => kind === "host")).toBe(isUnknown);
});

test.each([
  ["return OpenAI(**kw)", "timeout=3", "api.openai.com", false],
  ["return OpenAI(**kw)", "base_url='https://b.test'", "b.test", false],
  ["return OpenAI(**kw)", "**json.loads(input())", "api.openai.com", true],
  ["kw.setdefault('timeout', 3); return OpenAI(**kw)", "", "api.openai.com", false],
  ["kw.setdefault('base_url', 'https://b.test'); OpenAI(**kw)", "base_url='https://a.test'", "a.test b.test", false],
  ["kw.update(json.loads(input())); return OpenAI(**kw)", "", "api.openai.com", true],
  ["kw['base_url'] = input(); return OpenAI(**kw)", "", "", true],
])("a helper with %j that is handed %j gives the hosts %j, and any other: %s", (body, given, hosts, isUnknown) => {
  const files = {
    "a.py": `import json\nfrom openai import OpenAI\ndef make(**kw): ${body}\nmake(${given}).models.list()`,
  };
  const [{ gaps }] = scriptsIn(files);
  expect([found(files, "host"), gaps.some(({ kind }) => kind === "host")]).toEqual([hosts, isUnknown]);
});

describe("an address that takes another's place", () => {
  const base = "import requests\nclass B:\n  url = 'https://a.test'\n  def load(self): requests.get(self.url)\n";
  const local = { "local.py": "URL = 'https://b.test'" };
  test.each([
    [python(base, "class Mix:\n  url = 'https://b.test'\nclass C(Mix, B): pass\nC().load()")],
    [python(base, "class C(B[str]):\n  url = 'https://b.test'\nC().load()")],
    [{ ...local, ...python("URL = 'https://a.test'\nfrom local import *", "requests.get(URL)") }],
    [{ ...local, "a.py": "import requests\nURL = 'https://a.test'\nfrom local import *\nrequests.get(URL)" }],
    [python("import httpx\nc = httpx.Client(base_url='https://a.test')", "c.base_url = 'https://b.test'\nc.get('/')")],
    [
      {
        "a.mjs":
          'import x from "axios"; const c = x.create({ baseURL: "https://a.test" }); c.defaults.baseURL = "https://b.test"; c.get("/")',
      },
    ],
  ])("counts in %j", (files) => {
    expect(found(files, "host")).toBe("a.test b.test");
  });
});
