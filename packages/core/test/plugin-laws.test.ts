import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as yaml from "yaml";
import toolcard from "../../../examples/plugins/toolcard.js";
import { createEngine, folderOf } from "../src/index.js";
import * as kit from "../src/kit.js";
import { checkLaws } from "../src/laws.js";
import { aisa, contract, richContract, v1 } from "./samples.js";

const example = (path) => readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
const CARD = example("plugins/status-page/toolcard.yaml");
const [sound] = toolcard(kit).formats;
const engine = createEngine({ formats: [sound] });

const withSkillMd = folderOf("release-check", {
  "skill.contract.json": example("release-check/skill.contract.json"),
  "SKILL.md": example("release-check/SKILL.md"),
});

test.each([
  ["skillpact", [richContract(), withSkillMd]],
  ["skill-md", [example("release-notes/SKILL.md")]],
  ["v1", [v1(), example("unit-converter/skill.json")]],
  ["aisa", [aisa()]],
  ["mcp", [{ tools: [{ name: "ping", description: "Answers.", inputSchema: { type: "object" } }] }]],
  ["toolcard", [CARD, `${CARD}owner: operations\n`]],
])("%s keeps the laws", (name, samples) => {
  expect(checkLaws(engine, name, samples)).toEqual([]);
});

describe("a broken format", () => {
  const violationsWith = (changes) =>
    checkLaws(createEngine({ formats: [{ ...sound, ...changes }] }), "toolcard", [CARD]);
  const writing = (change) => ({ write: (skill, draft) => change(sound.write(skill, draft), draft) });
  const printing = (values) => ({
    syntax: { parse: (text) => yaml.parse(text), print: (card) => yaml.stringify({ ...card, ...values }) },
  });
  let runs = 0;

  test.each([
    [1, "writes what its own check refuses", writing((card) => ({ ...card, toolcard: 2 })), "must be 1"],
    [1, "throws in its writer", writing((card) => card.nothing.here), "`write` of the format"],
    [
      2,
      "shows the audit a value that it does not write",
      writing((card, { isForAudit }) => (isForAudit ? card : { ...card, version: "9.9.9" })),
      "/version of toolcard.yaml does not come back",
    ],
    [5, "does not print the envelope", printing({ "x-skillshift": undefined }), "with other data"],
    [7, "counts its runs", writing((card) => ({ ...card, run: runs++ })), "two runs"],
  ])("breaks law %i if it %s", (law, _, changes, words) => {
    expect(violationsWith(changes)).toContainEqual(
      expect.objectContaining({ law, message: expect.stringContaining(words) }),
    );
  });

  describe.each([
    ["prints an effect unasked", { spend: "any" }, "widened", "gains the effect spend"],
    ["does not print an effect", {}, "undeclared", "network is gone"],
    ["does not print a scope", { network: "any" }, "widened", "network reaches beyond"],
  ])("that %s", (_, access, kind, words) => {
    const faulty = createEngine({ formats: [{ ...sound, ...printing({ access }) }] });

    test("is found out by the audit", () => {
      const source = access.spend ? contract() : richContract();
      expect(faulty.convert(source, { to: "toolcard" }).losses).toContainEqual(
        expect.objectContaining({ kind, pointer: expect.stringMatching(/^\/permissions\//) }),
      );
    });

    test("would break law 4 if the audit were silent", () => {
      const silent = { ...faulty, convert: (...args) => ({ ...faulty.convert(...args), losses: [] }) };
      expect(checkLaws(silent, "toolcard", [CARD])).toContainEqual(
        expect.objectContaining({ law: 4, message: expect.stringContaining(words) }),
      );
    });
  });

  test("is named with the pair and the sample", () => {
    expect(violationsWith(writing((card) => ({ ...card, toolcard: 2 })))).toContainEqual({
      law: 1,
      from: "v1",
      to: "toolcard",
      sample: "built-in",
      message: "toolcard.yaml is not valid: `toolcard` must be 1",
    });
  });
});

test("no samples, an invalid sample and an unknown format earn no all-clear", () => {
  expect(() => checkLaws(engine, "toolcard", [])).toThrow(/one or more sample/);
  expect(() => checkLaws(engine, "toolcard", [CARD, { toolcard: 1 }])).toThrow(/index 1 is not valid/);
  expect(() => checkLaws(engine, "toolcart", [CARD])).toThrow(/toolcart/);
});

describe("the laws honour a format's", () => {
  const lawsWith = (hooks, sample = CARD) =>
    checkLaws(createEngine({ formats: [{ ...sound, ...hooks }] }), "toolcard", [sample]);
  const marked = {
    write: (skill, draft) => ({ ...sound.write(skill, draft), review: kit.fill(draft, "/review", "open") }),
  };
  const check = (card) => (card.review ? [kit.error("X_DRAFT", "this is a draft", "/review")] : []);
  const messagesOf = (violations) => violations.map(({ message }) => message).join("\n");

  test.each([
    ["openValues", (card) => (card.review ? [{ target: "/review", message: "nobody has reviewed it" }] : [])],
    ["withoutGuesses", ({ review, ...card }) => card],
  ])("%s, by which a draft is valid output", (name, hook) => {
    expect(messagesOf(lawsWith({ ...marked, check }))).toContain("this is a draft");
    expect(lawsWith({ ...marked, check, [name]: hook }).filter(({ law }) => law === 1)).toEqual([]);
  });

  test("samples", () => {
    const samples = ({ review }) => (review ? [{ schema: { type: "number" }, values: [["/review", review]] }] : []);
    expect(messagesOf(lawsWith({ ...marked, samples }))).toContain("/review does not fit its schema");
  });

  test("check of an included file", () => {
    const includes = [{ ...kit.includedSkillMd, check: () => [kit.error("X_APART", "the two do not fit")] }];
    expect(messagesOf(lawsWith({ includes }))).toContain("the two do not fit");
  });

  test("otherFileNames, and the folder that its read and checkFolder get", () => {
    const folder = folderOf("status-page", { "card.yaml": CARD, "notes.txt": "" });
    const seen = [];
    const read = (card, where) => {
      seen.push(where?.has("notes.txt"));
      return sound.read(card);
    };
    expect(lawsWith({ otherFileNames: ["card.yaml"], read }, folder)).toEqual([]);
    expect(seen).toContain(true);
    const checkFolder = () => [kit.error("X_STRAY", "notes.txt is stray")];
    expect(() => lawsWith({ otherFileNames: ["card.yaml"], checkFolder }, folder)).toThrow(/notes.txt is stray/);
  });
});
