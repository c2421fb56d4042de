import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, editText } from "../src/syntax/edit.js";
import { parse } from "../src/syntax/parse.js";
import { seeded } from "./generators.js";

const key = fc.constantFrom("a", "b", "c/~", "0", "1", "-", "__proto__");
const { value, object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, null, '",]:'),
    tie("object"),
    fc.array(tie("value"), { maxLength: 3 }),
  ),
  object: fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
}));
const path = fc.array(key, { minLength: 1, maxLength: 3 });
const step = fc.record({
  op: fc.constantFrom("set", "add", "move", "remove"),
  at: path,
  to: path,
  value,
  entries: object,
});
const pointer = (keys) => keys.map((name) => `/${name.replace("~", "~0").replace("/", "~1")}`).join("");
const asEdit = (made) => ({ ...made, at: pointer(made.at), to: pointer(made.to) });

/** What an edit means, said plainly. It throws where the edit cannot apply. */
function expected(before, { op, at, to, value, entries }) {
  const data = JSON.parse(JSON.stringify(before));
  const must = (holds) => holds || expect.unreachable();
  const has = (holder, name) => must(typeof holder === "object" && holder) && Object.hasOwn(holder, name);
  function put(holder, name, item) {
    if (!Array.isArray(holder) || has(holder, name))
      Object.defineProperty(holder, name, { value: item, enumerable: true, configurable: true, writable: true });
    else must(name === "-" || name === `${holder.length}`) && holder.push(item);
    return item;
  }
  const reach = (keys) =>
    keys.reduce((holder, name) => (has(holder, name) ? holder[name] : put(holder, name, {})), data);
  const holder = reach(op === "add" ? at : at.slice(0, -1));
  const isThere = has(holder, at.at(-1));
  if (op === "set") put(holder, at.at(-1), value);
  else if (op === "add") must(!Array.isArray(holder)) && Object.entries(entries).map((entry) => put(holder, ...entry));
  else {
    const taken = must(isThere) && holder[at.at(-1)];
    if (Array.isArray(holder)) holder.splice(Number(at.at(-1)), 1);
    else delete holder[at.at(-1)];
    if (op === "remove") return data;
    must(!Array.isArray(holder) || !at.every((name, i) => to[i] === name));
    const target = reach(to.slice(0, -1));
    must(!has(target, to.at(-1))) && put(target, to.at(-1), taken);
  }
  return data;
}

const STYLES = [
  (data) => JSON.stringify(data),
  (data) => `${JSON.stringify(data, null, 2)}\n`,
  (data) => `\uFEFF${JSON.stringify(data, null, "\t").replaceAll("\n", "\r\n")}`,
  (data) => JSON.stringify(data, null, 2).replaceAll("\n", ' // a, "b": }\n'),
  (data) => JSON.stringify(data, null, 2).replace(/\n *[}\]]/g, " /* , */ ,$&"),
  (data) => JSON.stringify(data, null, 1).replace(/\n */g, "/*:*/"),
  (data) => JSON.stringify(data, null, 1).replace(/,\n/g, "// ,\n,").replace(/\n +/g, ""),
];

test("edited text parses to the edited data, and an edit that cannot apply is refused", () => {
  const steps = fc.array(step, { maxLength: 25, size: "max" });
  const law = fc.property(object, steps, fc.constantFrom(...STYLES), (start, tried, style) => {
    const edits = [];
    let data = start;
    for (const made of tried) {
      try {
        data = expected(data, made);
        edits.push(asEdit(made));
      } catch {
        const refusal = { findings: [expect.objectContaining({ code: "BAD_EDIT" })] };
        expect(() => applyEdits(data, [asEdit(made)])).toThrow(expect.objectContaining(refusal));
      }
    }
    const text = editText(style(start), edits);
    expect(parse(text, { syntax: "json" }).data).toEqual(data);
    expect(applyEdits(start, edits)).toEqual(data);
    if (style === STYLES[2] && style(start).includes("\r")) expect(text).toMatch(/^\uFEFF([^\n]|\r\n)*$/);
  });
  fc.assert(law, seeded(300));
});

test("comments stay where they stood, and a moved number keeps its spelling", () => {
  const text = '{\n  "a": 25.0, // one\n  // about b\n  "b": [1, 2, 3] // two\n}\n';
  const edits = [
    { op: "move", at: "/a", to: "/x/a" },
    { op: "remove", at: "/b/0" },
    { op: "set", at: "/b/-", value: 4 },
  ];
  expect(editText(text, edits)).toBe(
    '{ // one\n  // about b\n  "b": [2, 3, 4], // two\n  "x": {\n    "a": 25.0\n  }\n}\n',
  );
});

test.each([
  [{ op: "move", at: "/gone", to: "/c" }, "nothing is there"],
  [{ op: "move", at: "/a", to: "/b" }, "something is there already"],
  [{ op: "set", at: "/a/deep", value: 1 }, '"/a" is no object or array'],
  [{ op: "set", at: "/b/5", value: 1 }, "its next item is 0"],
  [{ op: "set", at: "/a", value: undefined }, "not JSON data"],
  [{ op: "remove", at: "a" }, "JSON Pointer"],
  [{ op: "remove", at: "" }, "whole document"],
  [{ op: "copy", at: "/a" }, "an edit is a set"],
])("%j is refused with its cause", (edit, cause) => {
  expect(() => applyEdits({ a: 1, b: [] }, [edit])).toThrow(cause);
});
