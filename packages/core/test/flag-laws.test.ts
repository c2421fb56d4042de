// Laws 1 to 4 where the format stays the same, a value is set, or one capability is chosen.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES, formatNamed } from "../src/formats/index.js";
import { answers, capabilityIds, harmlessSets, oneSet, unlessBadSet } from "./flags.js";
import { effectsIn, facts } from "./formats/index.js";
import { documents, seeded } from "./generators.js";
import { dataOf, leaves, pointerOf, within } from "./inspect.js";
import { isMark, oneOf } from "./parts.js";

const flagsFor = (to) =>
  fc.oneof(
    fc.record({ set: oneSet([...harmlessSets(to), ...(facts[to].grants ?? [])]) }),
    fc.record({ permissions: answers }),
    fc.record({ part: fc.nat(3) }),
  );

/** The source's marks, which are unique: a search of the output's text tells whether one is there. */
function marksOf(source, { document, companions }) {
  const output = JSON.stringify([document, companions]);
  return leaves(dataOf(source))
    .filter(([, value]) => isMark(value))
    .map(([keys, value]) => ({ pointer: pointerOf(keys), isHeld: output.includes(value) }));
}

describe.each(FORMAT_NAMES)("from %s", (from) => {
  const targets = fc.oneof(fc.constant(from), oneOf(...FORMAT_NAMES));
  const requests = targets.chain((to) => flagsFor(to).map((flags) => ({ to, ...flags })));
  const holds = (law) => {
    const property = fc.property(documents[from], requests, (source, { part, ...flags }) => {
      const ids = part === undefined ? [] : capabilityIds(source, from);
      const options = { from, ...flags, capability: ids[part % ids.length] };
      const result = unlessBadSet(source, options);
      fc.pre(result !== undefined);
      law(source, result, options);
    });
    fc.assert(property, seeded(40));
  };

  test("law 1: the output is valid", () =>
    holds((_, { to, document }) => {
      const findings = formatNamed(to).check(dataOf(document));
      expect(findings.filter(({ level, code }) => level === "error" && code !== "UNCONFIRMED_DRAFT")).toEqual([]);
    }));

  test("laws 2 and 3: what the output lacks is reported", () =>
    holds((source, result) => {
      const reported = result.losses.filter(({ pointer, message }) => pointer && !/denies nothing/.test(message));
      const lacking = marksOf(source, result).filter(({ isHeld }) => !isHeld);
      expect(lacking.filter((mark) => !reported.some(({ pointer }) => within(mark.pointer, pointer)))).toEqual([]);
    }));

  test("law 3: what the output holds is not called dropped", () =>
    holds((source, result) => {
      const held = marksOf(source, result).filter(({ isHeld }) => isHeld);
      const dropped = result.losses.filter(({ kind, pointer }) => kind === "dropped" && pointer);
      expect(dropped.filter(({ pointer }) => held.some((mark) => within(mark.pointer, pointer)))).toEqual([]);
    }));

  const statesEffects = facts[from].deniesByDefault && facts[from].effects;
  test.runIf(statesEffects)("law 4: no effect that the source states comes or goes in silence", () =>
    holds((source, { to, document, losses }, { capability }) => {
      const { canShow = [], leavesGuesses } = facts[from];
      const isUnsure = typeof leavesGuesses === "function" && leavesGuesses(dataOf(source));
      fc.pre(!isUnsure && facts[to].effects !== undefined);
      const [before, after] = [effectsIn(from, source), effectsIn(to, document)];
      const says = (kind, effect) => losses.some((loss) => loss.kind === kind && loss.message.includes(effect));
      const gone = capability ? [] : before.filter((effect) => !after.includes(effect));
      const come = facts[to].deniesByDefault ? after.filter((effect) => !before.includes(effect)) : [];
      expect(gone.filter((effect) => !says("undeclared", effect))).toEqual([]);
      expect(come.filter((effect) => canShow.includes(effect) && !says("widened", effect))).toEqual([]);
    }),
  );
});

test("a tool that stays read-only is not said to gain write", () => {
  const tool = (name, readOnlyHint) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint } });
  const tools = [tool("wipe", false), tool("look", true)];
  const { losses } = unlessBadSet({ tools }, { to: "mcp", set: { "tools.0.annotations.readOnlyHint": true } });
  expect(losses.map(({ kind }) => kind)).toEqual(["undeclared"]);
});
