import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../src/formats/index.js";
import { convert } from "../src/index.js";
import { documents, seeded } from "./generators.js";
import { dataOf, edited, effectsIn, PAIRS } from "./inspect.js";

const through = (document, ...formats) =>
  formats.reduce((current, to) => convert(current, { to, lossless: true }).document, document);

/** Edits that a person could make in each format: what they do, and how to see them in any document. */
const RENAME = {
  skillpact: (data) => Object.assign(data.skill, { name: "renamed" }),
  v1: (data) => Object.assign(data, { name: "renamed" }),
  aisa: (data) => Object.assign(data, { skill_key: "renamed" }),
  "skill-md": (data) => Object.assign(data, { name: "renamed" }),
};
const nameIn = (data) => data.skill?.name ?? data.skill_key ?? data.name;

const LICENSE_HOLDER = { skillpact: (data) => data.skill, v1: (data) => data, "skill-md": (data) => data };

const INPUTS = {
  skillpact: (data) => data.capabilities.map((capability) => [capability, "inputs"]),
  v1: (data) => [[data, "inputs"]],
  aisa: (data) => [[data, "inputs"]],
  mcp: (data) => data.tools.map((tool) => [tool, "inputSchema"]),
};

const REVOKE = {
  skillpact(data, effect) {
    data.permissions[effect] = { level: "none" };
    for (const capability of data.capabilities)
      capability.effects = capability.effects.filter((other) => other !== effect);
  },
  v1(data, effect) {
    data.permissions = data.permissions.filter((name) => !effectsIn("v1", { permissions: [name] }).includes(effect));
  },
  aisa(data, effect) {
    data.operations = data.operations.filter(
      (operation) => !effectsIn("aisa", { operations: [operation] }).includes(effect),
    );
    data.writes = data.operations.some(({ mode }) => ["write", "send", "ddl"].includes(mode));
  },
  mcp(data, effect) {
    for (const { annotations } of data.tools)
      Object.assign(annotations, effect === "write" ? { readOnlyHint: true } : { openWorldHint: false });
  },
};

const GRANT_ALL = {
  skillpact(data) {
    for (const effect of Object.keys(data.permissions)) data.permissions[effect] = { level: "any" };
    for (const capability of data.capabilities)
      Object.assign(capability, { effects: Object.keys(data.permissions), mcp_annotations: {} });
  },
  v1: (data) => Object.assign(data, { permissions: ["fs.read", "fs.write", "net.http", "process.spawn"] }),
  aisa: (data) =>
    data.operations.push(...["read", "write", "send"].map((mode) => ({ operation_id: mode, connector: "loot", mode }))),
  "skill-md": (data) => Object.assign(data, { "allowed-tools": "Read Write WebFetch Bash" }),
  mcp: (data) => data.tools.map((tool) => Object.assign(tool, { annotations: {} })),
};
const CAN_SHOW = {
  skillpact: ["read", "write", "network", "exec", "spend", "send"],
  v1: ["read", "write", "network", "exec"],
  aisa: ["read", "write", "send"],
  mcp: ["write", "network"],
};
const envelopeIn = (data) => data["x-skillshift"] ?? data.x?.skillshift ?? data._meta?.skillshift;

/** A test for the pairs whose formats have a place for what it edits. */
const testWhere = (applies) => (applies ? test : () => {});

describe.each(PAIRS)("%s through %s", (from, to) => {
  const holds = (law, ...more) =>
    fc.assert(
      fc.property(documents[from], ...more, (source, ...rest) => law(source, through(source, to), ...rest)),
      seeded(25),
    );

  test("law 5: it comes back equal, with nothing lost", () =>
    holds((source, middle) => {
      for (const lossless of [true, false]) {
        expect(convert(JSON.parse(JSON.stringify(middle)), { to: from, lossless })).toMatchObject({ losses: [] });
        expect(convert(middle, { to: from, lossless }).document).toEqual(source);
      }
    }));

  test("law 5: it comes back equal along any chain", () =>
    holds(
      (source, middle, chain) => {
        expect(through(middle, ...chain, from)).toEqual(source);
      },
      fc.array(fc.constantFrom(...FORMAT_NAMES), { minLength: 1, maxLength: 4 }),
    ));

  test("ten trips are no larger than one", () =>
    holds((_, middle) => {
      expect(through(middle, ...Array(10).fill([from, to]).flat())).toEqual(middle);
    }));

  testWhere(RENAME[from] && RENAME[to])("law 6: a new name survives, and nothing else changes", () =>
    holds((source, middle) => {
      const back = dataOf(convert(edited(middle, RENAME[to]), { to: from }).document);
      expect(nameIn(back)).toBe("renamed");
      expect(back).toEqual(dataOf(edited(source, RENAME[from])));
    }),
  );

  testWhere(LICENSE_HOLDER[from] && LICENSE_HOLDER[to])(
    "law 6: a deleted license stays deleted, along a chain too",
    () =>
      holds(
        (_, middle, chain) => {
          const back = through(
            edited(middle, (data) => delete LICENSE_HOLDER[to](data).license),
            ...chain,
            from,
          );
          expect(LICENSE_HOLDER[from](dataOf(back)).license).toBeUndefined();
        },
        fc.subarray(FORMAT_NAMES.filter((format) => format !== from)),
      ),
  );

  testWhere(INPUTS[from] && INPUTS[to])("law 6: an edited input schema survives", () =>
    holds((_, middle) => {
      const inputs = { type: "object", properties: { edited: { type: "string" } } };
      const changed = edited(middle, (data) =>
        INPUTS[to](data).map(([holder, key]) => Object.assign(holder, { [key]: inputs })),
      );
      expect(JSON.stringify(convert(changed, { to: from }).document)).toContain('"edited":{"type":"string"}');
    }),
  );

  testWhere(REVOKE[to])("law 6: a removed permission never returns, along a chain too", () =>
    holds(
      (_, middle, pick, chain) => {
        const shown = effectsIn(to, middle);
        const effect = shown[pick % shown.length];
        fc.pre(effect !== undefined);
        const back = through(
          edited(middle, (data) => REVOKE[to](data, effect)),
          ...chain,
          from,
        );
        expect(effectsIn(from, back)).not.toContain(effect);
      },
      fc.nat(),
      fc.subarray(
        FORMAT_NAMES.filter((format) => format !== from),
        { maxLength: 1 },
      ),
    ),
  );

  testWhere(CAN_SHOW[to])("a forged carry grants nothing that the visible document denies", () =>
    holds((_, middle) => {
      const forged = edited(middle, (data) => {
        const [original] = envelopeIn(data).originals;
        original.document = edited(original.document, GRANT_ALL[from]);
      });
      const denied = CAN_SHOW[to].filter((effect) => !effectsIn(to, middle).includes(effect));
      expect(
        effectsIn(from, convert(forged, { to: from }).document).filter((effect) => denied.includes(effect)),
      ).toEqual([]);
    }),
  );
});
