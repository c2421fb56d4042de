import { describe, expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

/** Sorted, with `?` for one that stays unknown. */
function found(files, kind = "host") {
  const { scripts } = survey(folderOf("demo", files));
  const values = scripts.flatMap(({ evidence, gaps }) => [
    ...evidence.filter((piece) => piece.kind === kind).map(({ value }) => value),
    ...gaps.filter((gap) => gap.kind === kind).map(() => "?"),
  ]);
  return [...new Set(values)].sort().join(" ");
}

const PYTHON = "from requests import get\nimport requests, subprocess\nA = 'https://a.test'\nB = 'https://b.test'\n";
const inPython = (text, kind = "host") => found({ "a.py": `${PYTHON}${text}\n` }, kind);
const inShell = (text, kind = "host") => found({ "a.sh": `a=https://a.test; b=https://b.test\n${text}` }, kind);

describe("a variable that is set again", () => {
  test.each([
    ["u = A\nwhile u:\n  u = get(u).links['next']", "? a.test"],
    ["def f():\n  u = A\n  for _ in 'ab':\n    get(u)\n    u = B", "a.test b.test"],
    ["for _ in x:\n  u = A\n  while u:\n    get(u)\n    u = B\n  u = input()", "a.test b.test"],
    ["def f():\n  global u\n  u = B\nu = A\nf()\nget(u)", "a.test b.test"],
    ["def f():\n  u = A\n  def g():\n    nonlocal u\n    u = B\n  g()\n  get(u)", "a.test b.test"],
    ["while x:\n  u = A\n  get(u)\n  u = B", "a.test"],
    ["for u in [A]:\n  get(u)\n  u = B", "a.test"],
    ["u = A\nwhile x:\n  get(u)\nu = B", "a.test"],
    ["u = A\nget(u)\nwhile x:\n  u = B", "a.test"],
    ["u = A\nwhile x:\n  get(u)\n  u += '/more'", "a.test"],
  ])("in Python, %j reaches %j", (text, hosts) => {
    expect(inPython(text)).toBe(hosts);
  });

  test.each([
    ['until [ -z "$a" ]; do a=$(curl "$a"); done', "? a.test"],
    ['for i in 1 2; do curl "$a"; a=$b; done', "a.test b.test"],
    ['for ((;;)); do curl "$a"; a=$b; b=$(cat); done', "? a.test b.test"],
    ['step() { a=$b; }; while :; do curl "$a"; step; done', "a.test b.test"],
    ['for i in 1 2; do u=$a; while :; do curl "$u"; u=$b; done; done', "a.test b.test"],
    [`while :; do curl "\${next:-$a}"; next=$(cat); done`, "? a.test"],
    ['f() { while :; do curl "$1"; shift; done; }; f "$a" "$b"', "? a.test"],
    ['n=0; while :; do u=$a; curl "$u"; u=$b; n=1; done', "a.test"],
    ['while :; do curl "$a"; a="$a/more"; done', "a.test"],
    ['while :; do curl "$a"; done; a=$b', "a.test"],
  ])("in a shell, %j reaches %j", (text, hosts) => {
    expect(inShell(text)).toBe(hosts);
  });

  test("may name another program", () => {
    expect(inPython("p = 'ls'\nwhile p:\n  subprocess.run([p])\n  p = input()", "program")).toBe("? ls");
    expect(inShell('p=jq; while :; do "$p"; read -r p; done', "program")).toBe("? jq");
  });

  test("loops that never settle end within the limit of steps", () => {
    const starts = Array.from({ length: 40 }, (_, depth) => `local u${depth}=a; while :; do u${depth}=b;`);
    const text = `${starts.join(" ")} :${"; done".repeat(40)}`;
    expect(survey(folderOf("demo", { "a.sh": text })).scripts[0].read).toBe("partly");
  });
});

describe("a constant that is changed", () => {
  test.each([
    ["d['url'] = input()", "? a.test"],
    ["d['url'] = B", "a.test b.test"],
    ["d['url'] += input()", "? a.test"],
    ["d['n'], d['url'] = x", "? a.test"],
    ["d[input()] = 1", "? a.test"],
    ["d.update(loaded)", "? a.test"],
    ["d.update(**loaded)", "? a.test"],
    ["d.update(url=B)", "a.test b.test"],
    ["d |= {'url': B}", "a.test b.test"],
    ["def load(into): into['url'] = B\nload(d)", "a.test b.test"],
    ["d = {'url': A, **loaded}", "? a.test"],
    ["d = {**loaded, 'url': A}", "a.test"],
    ["d['n'] = input()", "a.test"],
    ["d['page'] = d['url'] + '/1'", "a.test"],
    ["d.update({'n': input()}, m=2)", "a.test"],
    ["e = {}\ne['url'] = B", "a.test"],
  ])("after %j, a dict's entry reaches %j", (change, hosts) => {
    for (const use of ["d['url']", "d.get('url')"])
      expect(inPython(`d = {'url': A, 'n': 1}\n${change}\nget(${use})`)).toBe(hosts);
  });

  test.each([
    ["d = {'x': {'url': A}}\nd['x']['url'] = B\nget(d['x']['url'])", "a.test b.test"],
    ["d = {'x': A}\nd['y'] = input()\nfor u in d.values(): get(u)", "? a.test"],
    ["urls = [A]\ndef more(): urls.append(input())\nfor u in urls: get(u)", "? a.test"],
    ["urls = [A]\nurls.append(B)\nfor u in urls: get(u)", "a.test b.test"],
  ])("%j reaches %j", (text, hosts) => {
    expect(inPython(text)).toBe(hosts);
  });

  test.each([
    ["c[0] = input()", "? ls"],
    ["c.insert(0, input())", "? ls"],
    ["c[-1] = input()", "ls"],
    ["c.insert(1, input())", "ls"],
  ])("after %j, a list starts %j", (change, programs) => {
    expect(inPython(`c = ['ls', '-l']\n${change}\nsubprocess.run(c)`, "program")).toBe(programs);
  });

  test.each([
    ["Site(url=input())", "? a.test"],
    ["Site(1, B)", "a.test b.test"],
    ["Site(**loaded)", "? a.test"],
    ["Site(*row)", "? a.test"],
    ["s = Site()\ns.url = input()", "? a.test"],
    ["Site.url = B", "a.test b.test"],
    ["setattr(Site(), name, 1)", "? a.test"],
    ["Site().__dict__.update(loaded)", "? a.test"],
    ["class Mirror(Site):\n  url = B", "a.test b.test"],
    ["class Mirror(Site): pass\nMirror(url=B)", "a.test b.test"],
    ["Site(input())", "a.test"],
    ["Site().tries = input()", "a.test"],
    ["class Other: pass\nOther().url = B", "a.test"],
  ])("after %j, a field reaches %j", (change, hosts) => {
    const site = "@dataclass\nclass Site:\n  tries: int = 1\n  url: str = A\n  def load(self): get(self.url)";
    expect(inPython(`${site}\n${change}`)).toBe(hosts);
  });

  test.each([
    ["client.A = input()", "? a.test"],
    ["client.A = 'https://c.test'", "a.test c.test"],
    ["client.B = input()", "a.test"],
  ])("after %j, another file reaches %j", (change, hosts) => {
    const files = { "client.py": `${PYTHON}def load(): get(A)`, "a.py": `import client\n${change}\nclient.load()` };
    expect(found(files)).toBe(hosts);
  });

  test.each([
    ["u.host = process.env.HOST", "? a.test"],
    ['u.hostname = "b.test"', "a.test b.test"],
    ['u.href = "https://b.test/x"', "a.test b.test"],
    ["function move(to) { to.hostname = name } move(u)", "? a.test"],
    ["u.pathname = name", "a.test"],
    ["const other = new URL(text); other.host = name", "a.test"],
    ["const options = {}; options.host = name", "a.test"],
  ])("after %j, a URL reaches %j", (change, hosts) => {
    expect(found({ "a.js": `const u = new URL("https://a.test/x"); ${change}; fetch(u)` })).toBe(hosts);
  });
});

test.each([
  ["a variable", `u = A\nwhile x:\n${"  get(u)\n".repeat(5000)}${"  u = f()\n".repeat(5000)}`],
  ["a field", `class C:\n  u: str = A\n${"  n: int = 1\n".repeat(5000)}${"C(x)\n".repeat(5000)}get(C.u)`],
])("thousands of changes to %s are read in time", (_, text) => {
  expect(inPython(text)).toBe("? a.test");
});
