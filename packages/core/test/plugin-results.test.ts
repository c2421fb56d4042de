// A plug-in that returns the wrong thing is told which field it is.
import { expect, test } from "vitest";
import { createEngine } from "../src/index.js";
import { byEffect, withValue } from "../src/kit.js";
import { leaves, pointerOf } from "./inspect.js";
import { contract } from "./samples.js";

const READING = {
  skill: {
    name: "notes",
    tags: ["text"],
    kind: "tool",
    permissions: byEffect(() => ({ level: "scoped", scope: ["a"], confirm: "each" })),
    capabilities: [
      {
        id: "save",
        command: ["save"],
        effects: ["write"],
        scopes: { write: ["a"] },
        conditional: [{ effect: "send", when: "asked" }],
        examples: [{ input: {}, output: {} }],
      },
    ],
    tests: [{ id: "saves", command: ["save"], expect: {} }],
    requirements: {
      runtimes: ["node"],
      programs: [],
      variables: [{ name: "KEY", isRequired: true, isSecret: true }],
      packages: [{ ecosystem: "npm", name: "yaml" }],
      versions: { node: ">=20" },
    },
  },
  notes: [{ kind: "dropped", at: "/note", message: "it has no place" }],
};

const engineWith = (hooks) =>
  createEngine({
    formats: [
      {
        name: "note",
        label: "a note",
        fileName: "note.json",
        syntax: "json",
        deniesByDefault: true,
        permissionAt: () => ({ target: "/may" }),
        carry: { at: "/carried" },
        check: () => [],
        read: () => ({ ...READING, origins: () => [] }),
        write: () => ({ note: 1 }),
        ...hooks,
      },
    ],
  });

function findingsOf(work) {
  try {
    work();
    return [];
  } catch (thrown) {
    return thrown.findings ?? [{ code: "INTERNAL", message: String(thrown) }];
  }
}

function faultsWith(pointer, value) {
  const reading = withValue({ ...READING, origins: () => [] }, pointer, value);
  return findingsOf(() => engineWith({ read: () => reading }).convert({ note: 1 }, { from: "note", to: "skillpact" }));
}

/** Every place of the reading, the objects and lists included. */
const PLACES = [...new Set(leaves(READING).flatMap(([keys]) => keys.map((_, i) => pointerOf(keys.slice(0, i + 1)))))];
const nameOf = (pointer) =>
  pointer
    .slice(1)
    .replace(/\/(\d+)/g, "[$1]")
    .replaceAll("/", ".");

test("a mistyped field is named, at any depth", () => {
  expect(faultsWith("/skill/name", "sound")).toEqual([]);
  for (const pointer of [...PLACES, "/origins"])
    for (const value of [7, null])
      expect(faultsWith(pointer, value)).toMatchObject([
        { code: "PLUGIN", message: expect.stringContaining(`as \`${nameOf(pointer)}\`, which is ${value}`) },
      ]);
});

test("a missing field is named, unless a skill can do without it", () => {
  const faults = PLACES.flatMap((pointer) => faultsWith(pointer, undefined));
  expect(faults.filter(({ code }) => code !== "PLUGIN")).toEqual([]);
  for (const field of ["permissions.send", "permissions.read.scope", "capabilities[0].effects", "tests[0].command"])
    expect(faults.map(({ message }) => message).join("\n")).toContain(`\`skill.${field}\`, which is missing`);
});

test.each([
  [{ write: () => undefined }, '`write` of the format "note" must return an object'],
  [{ openValues: () => [{}] }, "must return text as `[0].target`, which is missing"],
  [{ read: () => ({ ...READING, origins: () => ["/name"] }) }, '`origins` of the format "note" must return a list'],
])("another function's result is held to its shape too: %#", (hooks, words) => {
  const engine = engineWith(hooks);
  const findings = findingsOf(() =>
    engine.convert(engine.convert(contract(), { to: "note" }).document, { from: "note", to: "v1" }),
  );
  expect(findings).toMatchObject([{ code: "PLUGIN", message: expect.stringContaining(words) }]);
});
