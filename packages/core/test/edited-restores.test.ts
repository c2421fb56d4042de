import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatNamed } from "../src/formats/index.js";
import { convert } from "../src/index.js";
import { effectsIn, facts } from "./formats/index.js";
import { ROUTES, seeded } from "./generators.js";
import { dataOf, edited, leaves, pointerOf, within } from "./inspect.js";

const UNORDERED = ["tools", "capabilities", "required", "enum", "permissions", "tags", "operations"];
const ENVELOPES = ["skillshift", "x-skillshift"];
const NOTE = "A note of the editor's.";

/** Reverses the keys of every object, and every list whose order means nothing. */
function reorder(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value).reverse()) {
    if (ENVELOPES.includes(key)) continue;
    if (UNORDERED.includes(key) && Array.isArray(item)) item.reverse();
    reorder(item);
    if (Array.isArray(value)) continue;
    delete value[key];
    Object.defineProperty(value, key, { value: item, enumerable: true, writable: true, configurable: true });
  }
}

const errorsIn = (format, document) =>
  formatNamed(format)
    .check(dataOf(document))
    .filter(({ level, code }) => level === "error" && code !== "UNCONFIRMED_DRAFT");
const valuesOf = (document) => leaves(dataOf(document)).map(([keys, value]) => [pointerOf(keys), value]);

describe.each(ROUTES.map((route) => [route.name, route.to, route]))("%s, edited as %s", (_, to, { from, skills }) => {
  const [origin, target] = [facts[from], facts[to]];
  const testWith = (...needed) => (needed.includes(undefined) ? () => {} : test);
  const holds = (change, law) =>
    fc.assert(
      fc.property(skills, fc.nat(), ({ document, skillMd }, pick) => {
        const middle = convert(document, { to, skillMd, lossless: true }).document;
        const visible = edited(middle, (data) => change(data, pick));
        law(document, convert(visible, { to: from }), visible);
      }),
      seeded(12),
    );
  const withoutSignatures = (source) => edited(source, (data) => origin.afterEdit?.(data));

  /** Adds a property to one capability's input. */
  function addProperty(data, pick) {
    const schemas = target.inputs(data).map(([holder, key]) => {
      holder[key] ??= { type: "object" };
      return holder[key];
    });
    let schema = schemas[pick % schemas.length];
    const choices = schema?.properties?.capability?.enum;
    if (choices) schema = Object.values(schema.properties)[1 + (pick % choices.length)];
    fc.pre(schema?.type === "object" && !schema.properties?.input);
    schema.properties = { ...schema.properties, added: { type: "string", description: NOTE } };
  }

  test("reordering is no edit", () =>
    holds(reorder, (source, back) => {
      expect([back.document, back.losses]).toEqual([source, []]);
    }));

  testWith(target.inputs)("laws 1, 2 and 6: a new property is placed or reported, and all else stays", () =>
    holds(addProperty, (source, { document, losses }) => {
      expect(errorsIn(from, document)).toEqual([]);
      const isPlaced = JSON.stringify(document).includes(NOTE);
      const isReported = losses.some(({ kind, pointer }) => kind !== "widened" && /input/.test(pointer));
      expect(isPlaced || isReported).toBe(true);
      const after = new Map(valuesOf(document));
      const gone = valuesOf(withoutSignatures(source)).filter(
        ([at, value]) => typeof value !== "object" && after.get(at) !== value && !at.endsWith("/$ref"),
      );
      expect(gone).toEqual([]);
    }),
  );

  testWith(target.inputs)("reordering beside an edit changes neither the result nor the kinds of loss", () => {
    const law = ({ document, skillMd }, pick) => {
      const visible = edited(convert(document, { to, skillMd, lossless: true }).document, (data) =>
        addProperty(data, pick),
      );
      const [plain, shuffled] = [visible, edited(visible, reorder)].map((item) => convert(item, { to: from }));
      expect(shuffled.document).toEqual(plain.document);
      const kinds = ({ losses }) => losses.map(({ kind }) => kind);
      expect(kinds(shuffled)).toEqual(kinds(plain));
    };
    fc.assert(fc.property(skills, fc.nat(), law), seeded(12));
  });

  function limitEffects(data) {
    for (const effect of target.effects(data)) data.permissions[effect].confirm = "each";
  }
  testWith(target.limits, origin.effects)("laws 1 and 4: a new limit that the original cannot hold is widened", () =>
    holds(limitEffects, (_, { document, losses }, visible) => {
      expect(errorsIn(from, document)).toEqual([]);
      const widened = losses.filter(({ kind }) => kind === "widened").map(({ pointer }) => pointer);
      for (const effect of effectsIn(to, visible))
        expect(widened.some((at) => within(`/permissions/${effect}/confirm`, at))).toBe(true);
    }),
  );
});

const none = { level: "none" };
const contractWith = (inputs) => ({
  contract_version: "0.8",
  skill: { name: "trees", version: "1.0.0" },
  permissions: { read: none, write: none, network: none, exec: none, spend: none, send: none },
  capabilities: [{ id: "walk", summary: "Walks a tree.", effects: [], inputs }],
});
const manifest = {
  name: "lookup",
  version: "1.0.0",
  description: "Looks a word up in a dictionary.",
  inputs: { type: "object", properties: { word: { type: "string" } } },
  outputs: { type: "object" },
  permissions: ["net.http"],
};
const restored = (source, via, to, change) =>
  convert(edited(convert(source, { to: via, lossless: true }).document, change), { to });

test("a scope and a question that v1 cannot hold are widened on the way back", () => {
  const { losses } = restored(manifest, "skillpact", "v1", (data) => {
    data.permissions.network = { level: "scoped", scope: ["words.example.com"], confirm: "each" };
  });
  expect(losses.filter(({ kind }) => kind === "widened").map(({ pointer }) => pointer)).toEqual([
    "/permissions/network/scope",
    "/permissions/network/confirm",
  ]);
});

test("an edited example keeps its unknown keys, and so do its neighbours", () => {
  const examples = ["oak", "elm"].map((word) => ({ name: word, input: { word }, output: {}, "x-by": word }));
  const { document } = restored({ ...manifest, examples }, "mcp", "v1", (data) => {
    data.tools[0].inputSchema.examples[1].word = "ash";
  });
  expect(document.examples).toEqual([examples[0], { ...examples[1], input: { word: "ash" } }]);
});

test("an edit to one of several joined capabilities leaves the rest of each alone", () => {
  const schema = { type: "object", properties: { leaf: { type: ["string", "null"] } } };
  const source = edited(contractWith(schema), ({ capabilities }) => {
    capabilities.push({ id: "prune", summary: "Cuts.\n\nIn winter.", effects: [], inputs: schema, outputs: schema });
  });
  const back = restored(source, "v1", "skillpact", ({ inputs, outputs }) => {
    inputs.properties.prune.description = "Trims.\n\nIn winter.";
    outputs.anyOf[1].required = ["leaf"];
  });
  const expected = edited(source, ({ capabilities: [, prune] }) => {
    prune.summary = "Trims.\n\nIn winter.";
    prune.outputs.required = ["leaf"];
  });
  expect(back.document).toEqual(expected);
});

describe("an edit to a schema that v1 shows only in part", () => {
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const maybe = { type: ["string", "null"] };
  const inputs = {
    type: "object",
    properties: {
      label: maybe,
      depth: { type: "integer" },
      limit: { $ref: "#/properties/depth" },
      root: ref("Node"),
      style: ref("Style"),
      from: ref("Place"),
      to: ref("Place"),
    },
    $defs: {
      Node: { type: "object", properties: { next: ref("Node") } },
      Style: { type: "object", properties: { colour: maybe } },
      Place: { type: "object", properties: { town: maybe } },
    },
  };
  const cases = {
    "changes one keyword": [(shown) => (shown.label.minLength = 1), (own) => (own.properties.label.minLength = 1)],
    "describes a reference beside it": [
      (shown) => (shown.root.description = NOTE),
      (own) => (own.properties.root.description = NOTE),
    ],
    "reaches a definition that is used once": [
      (shown) => (shown.style.properties.colour.maxLength = 9),
      (own) => (own.$defs.Style.properties.colour.maxLength = 9),
    ],
    "leaves the other uses of a definition alone": [
      (shown) => (shown.to.required = ["town"]),
      (own) => (own.properties.to = { ...own.$defs.Place, required: ["town"] }),
    ],
    "renames a property with all that it had": [
      (shown) => {
        shown.caption = shown.label;
        delete shown.label;
      },
      (own) => {
        own.properties.caption = maybe;
        delete own.properties.label;
      },
    ],
    "leaves no reference dangling": [
      (shown) => delete shown.depth,
      (own) => {
        own.properties.limit = own.properties.depth;
        delete own.properties.depth;
      },
    ],
  };
  test.each(Object.entries(cases))("%s", (_, [change, expected]) => {
    const back = restored(contractWith(inputs), "v1", "skillpact", (data) => change(data.inputs.properties));
    expect([back.document, back.losses]).toEqual([contractWith(edited(inputs, expected)), []]);
  });
});

describe.each([
  ["write", { readOnlyHint: true }],
  ["network", { openWorldHint: false }],
])("an MCP tool whose %s is edited out", (effect, hint) => {
  const tools = [{ name: "post", inputSchema: { type: "object" } }];
  function back(via, options) {
    const middle = convert({ tools }, { to: via, lossless: true, ...options }).document;
    const visible = edited(middle, (data) => facts[via].revoke(data, effect));
    return convert(visible, { to: "mcp" });
  }

  test.each(["skillpact", "v1"])("gets no reassuring hint while send and spend are guesses in %s", (via) => {
    const { document, losses } = back(via);
    expect(document.tools[0].annotations ?? {}).not.toMatchObject(hint);
    expect(losses.map(({ kind }) => kind)).toContain("widened");
  });

  test("gets the hint once they are confirmed", () => {
    expect(back("skillpact", { confirm: true }).document.tools[0].annotations).toMatchObject(hint);
  });
});
