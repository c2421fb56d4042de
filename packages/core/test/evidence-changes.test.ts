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
