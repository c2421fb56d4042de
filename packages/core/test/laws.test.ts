import { isOutput } from "@skillshift/schemas/validators";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES, formatNamed } from "../src/formats/index.js";
import { convert } from "../src/index.js";
import { documents, isMark, seeded } from "./generators.js";
import { dataOf, effectsIn, leaves, PAIRS, pointerOf, within } from "./inspect.js";

const errorsIn = (format, document) =>
  formatNamed(format)
    .check(dataOf(document))
    .filter(({ level }) => level === "error");
const ofKind = (losses, ...kinds) => losses.filter(({ kind }) => kinds.includes(kind));
const SETS = /^\/(permissions|tags)$|\/(effects|scope|effect_scopes\/\w+)$/;

/** True when the value at `keys` stands in `back` too: at the same place, or anywhere in a list that is a set. */
function returns(back, keys, value) {
  const at = (path) => path.reduce((data, key) => (data && Object.hasOwn(data, key) ? data[key] : undefined), back);
  const [found, holder] = [at(keys), at(keys.slice(0, -1))];
  if (Array.isArray(holder) && SETS.test(pointerOf(keys.slice(0, -1)))) return holder.includes(value);
  return typeof value === "object" && value !== null ? typeof found === "object" && found !== null : found === value;
}

test.each(FORMAT_NAMES)("the generator for %s makes valid documents, which convert to themselves", (format) => {
  const law = fc.property(documents[format], (source) => {
    expect(errorsIn(format, source)).toEqual([]);
    expect(convert(source, { to: format })).toMatchObject({ from: format, document: source, losses: [] });
  });
  fc.assert(law, seeded(50));
});

describe.each(PAIRS)("%s to %s", (from, to) => {
  const holds = (law) =>
    fc.assert(
      fc.property(documents[from], (source) => law(source, convert(source, { to }))),
      seeded(40),
    );

  test("law 1: the output is valid, and so is the report", () =>
    holds((_, result) => {
      expect(errorsIn(to, result.document).filter(({ code }) => code !== "UNCONFIRMED_DRAFT")).toEqual([]);
      for (const text of Object.values(result.companions ?? {})) expect(errorsIn("skill-md", text)).toEqual([]);
      expect(isOutput({ source: "-", ok: true, ...result })).toBe(true);
    }));

  test("law 2: every value that a round trip does not bring back is reported", () =>
    holds((source, { document, losses }) => {
      const back = dataOf(convert(document, { from: to, to: from }).document);
      // These speak of a whole list or element while its contents live on, so they excuse nothing below them.
      const reported = losses.filter(
        ({ pointer, message }) => pointer && !/behind one|rename it|denies nothing/.test(message),
      );
      const missed = leaves(dataOf(source))
        .filter(([keys, value]) => keys[0] !== "contract_version" && !returns(back, keys, value))
        .map(([keys]) => pointerOf(keys))
        .filter((pointer) => !reported.some((loss) => within(pointer, loss.pointer)));
      expect(missed).toEqual([]);
    }));

  test("law 3: nothing that the output holds is called dropped", () =>
    holds((source, { document, companions, losses }) => {
      const output = JSON.stringify([document, companions]);
      const held = leaves(dataOf(source)).filter(([, value]) => isMark(value) && output.includes(value));
      const wrong = ofKind(losses, "dropped").filter(({ pointer }) =>
        held.some(([keys]) => within(pointerOf(keys), pointer)),
      );
      expect(wrong).toEqual([]);
    }));

  test("law 4: no effect comes or goes in silence, and no guess is silent", () =>
    holds((source, { document, losses }) => {
      const [before, after] = [effectsIn(from, source), effectsIn(to, document)];
      for (const effect of before.filter((effect) => !after.includes(effect))) {
        expect(ofKind(losses, "undeclared").map(({ message }) => message)).toContainEqual(
          expect.stringContaining(effect),
        );
      }
      if (to !== "mcp") expect(after.filter((effect) => !before.includes(effect))).toEqual([]);
      const isSilent = ["aisa", "skill-md", "mcp"].includes(from);
      expect(ofKind(losses, "assumed").some(({ message }) => message.includes("a guess"))).toBe(isSilent);
      if (to === "skillpact") expect(document.x?.import.uncertain.length > 0).toBe(isSilent);
      const losesDenial = !["skill-md", "mcp"].includes(from) && ["skill-md", "mcp"].includes(to);
      expect(ofKind(losses, "widened").filter(({ message }) => message.includes("denies nothing"))).toHaveLength(
        Number(losesDenial),
      );
    }));

  test("law 7: the same input gives the same bytes, as data or as text", () =>
    holds((source, result) => {
      expect(JSON.stringify(convert(source, { to }))).toBe(JSON.stringify(result));
      const text = typeof source === "string" ? source : JSON.stringify(source, null, 2);
      const saved = convert(`\uFEFF${text.replaceAll("\n", "\r\n")}`, { to });
      expect(JSON.stringify(saved.document)).toBe(JSON.stringify(result.document));
      expect(saved.losses).toEqual(convert(text, { to }).losses);
    }));
});

test.each(FORMAT_NAMES.filter((to) => to !== "skillpact"))(
  "law 4: a contract's limits that %s cannot hold are widened",
  (to) => {
    const law = fc.property(documents.skillpact, (contract) => {
      const { losses, document } = convert(contract, { to });
      const widened = ofKind(losses, "widened").map(({ pointer }) => pointer);
      for (const [effect, { level, scope, confirm = "never" }] of Object.entries(contract.permissions)) {
        if (level !== "none" && confirm !== "never") expect(widened).toContain(`/permissions/${effect}/confirm`);
        const isDenied = to === "v1" && !effectsIn(to, document).includes(effect);
        const asConnectors =
          to === "aisa" && (effect === "send" || scope?.every((entry) => entry.startsWith("remote:")));
        const isNarrowed = contract.capabilities.some(({ effect_scopes }) => effect_scopes?.[effect]);
        if (scope && !(isNarrowed && to === "aisa") && !isDenied && !asConnectors && to !== "mcp")
          expect(widened).toContain(`/permissions/${effect}/scope`);
      }
    });
    fc.assert(law, seeded(100));
  },
);
