// Law 9, along chains of conversions with any flags.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../src/formats/index.js";
import { convert, decide } from "../src/index.js";
import { answers, capabilityIds, EFFECTS, harmlessSets, oneSet, unlessBadSet } from "./flags.js";
import { effectsIn, facts } from "./formats/index.js";
import { documents, seeded } from "./generators.js";
import { dataOf } from "./inspect.js";
import { oneOf } from "./parts.js";
import { policy } from "./samples.js";

const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);

const step = (isAnswering) =>
  oneOf(...FORMAT_NAMES).chain((to) =>
    fc.record({
      to: fc.constant(to),
      way: oneOf("plain", "plain", "lossless", "capability"),
      set: sometimes(oneSet([...harmlessSets(to), ...(isAnswering ? (facts[to].grants ?? []) : [])])),
      ...(isAnswering && { confirm: fc.boolean(), permissions: sometimes(answers) }),
    }),
  );
const chains = (isAnswering) => fc.array(step(isAnswering), { minLength: 1, maxLength: 3 });

/** Each conversion of a chain, with its options and what it was given. */
function* follow(document, from, chain) {
  for (const { way, ...flags } of chain) {
    const capability = way === "capability" ? capabilityIds(document, from)[0] : undefined;
    const options = { from, ...flags, capability, lossless: way === "lossless" };
    const result = unlessBadSet(document, options);
    if (!result) return;
    yield { source: document, options, ...result };
    [document, from] = [result.document, result.to];
  }
}

const denying = (denied) =>
  policy({
    ask_on_destructive: false,
    defaults: Object.fromEntries(EFFECTS.map((effect) => [effect, effect === denied ? "deny" : "allow"])),
  });
const isAllowed = (document, denied) => decide(document, denying(denied)).decision_worst_case === "allow";

/** The effects that the hints of every tool rule out. */
function ruledOut({ tools }) {
  const all = (hint, value) => tools.every(({ annotations }) => annotations?.[hint] === value);
  return [
    ...(all("readOnlyHint", true) ? ["write", "send", "spend"] : []),
    ...(all("openWorldHint", false) ? ["network"] : []),
  ];
}
const isCleared = ({ to, document }, effect) =>
  (to === "mcp" && ruledOut(document).includes(effect)) || isAllowed(document, effect);

/** The effects that some capability has. A contract may hold a permission that none uses. */
function usedEffects(format, document) {
  if (format !== "skillpact") return effectsIn(format, document);
  return document.capabilities.flatMap(({ effects, conditional_effects = [] }) => [
    ...effects,
    ...conditional_effects.map(({ effect }) => effect),
  ]);
}

describe.each(FORMAT_NAMES)("from %s", (from) => {
  const holds = (isAnswering, law, runs = 40) =>
    fc.assert(fc.property(documents[from], chains(isAnswering), law), seeded(runs));

  test.runIf(facts[from].effects)("an effect is not cleared, unless a loss says why or a person took it away", () =>
    holds(true, (document, chain) => {
      let open = [...new Set(usedEffects(from, document))];
      for (const result of follow(document, from, chain)) {
        const { options, losses } = result;
        const isExplained = (effect) =>
          options.permissions?.[effect] === "none" ||
          (options.set && !(facts[result.to].harmless in options.set)) ||
          losses.some(({ kind, message }) => kind === "undeclared" && message.includes(effect)) ||
          losses.some(({ message }) => message.includes("no part of the capability"));
        open = open.filter((effect) => !isExplained(effect));
        expect(open.filter((effect) => isCleared(result, effect))).toEqual([]);
      }
    }),
  );

  test("an effect that a person grants is not cleared, unless a loss says why", () =>
    holds(true, (document, chain) => {
      for (const result of follow(document, from, chain)) {
        // An answer reaches only the capabilities that had the effect, if any had it.
        if (result.losses.some(({ message }) => message.includes("no part of the capability"))) continue;
        const granted = Object.entries(result.options.permissions ?? {}).filter(([, scope]) => scope !== "none");
        const isReported = (effect) =>
          result.losses.some(({ kind, message }) => kind === "undeclared" && message.includes(effect));
        expect(granted.filter(([effect]) => isCleared(result, effect) && !isReported(effect))).toEqual([]);
      }
    }));

  const { leavesGuesses } = facts[from];
  test.runIf(leavesGuesses)("a guess that nobody has answered earns no allow and no reassuring hint", () =>
    holds(false, (document, chain) => {
      fc.pre(leavesGuesses === true || leavesGuesses(dataOf(document)));
      // A tool list's own hints are its author's word.
      const stated = (hint, value) =>
        from === "mcp" && document.tools.some((tool) => tool.annotations?.[hint] === value);
      for (const result of follow(document, from, chain)) {
        expect(isAllowed(result.document)).toBe(false);
        for (const { annotations = {} } of result.to === "mcp" ? result.document.tools : []) {
          if (!stated("readOnlyHint", true)) expect(annotations.readOnlyHint).not.toBe(true);
          if (!stated("openWorldHint", false)) expect(annotations.openWorldHint).not.toBe(false);
        }
      }
    }),
  );
});

test.each(["skillpact", "v1", "aisa"])("a draft in %s has its guesses reported until they are confirmed", (to) => {
  const law = fc.property(documents["skill-md"], (skillMd) => {
    const draft = convert(skillMd, { to }).document;
    const guesses = (options) =>
      convert(draft, { to, ...options }).losses.filter(
        ({ kind, target }) => kind === "assumed" && target !== "/dry_run_default",
      );
    expect(guesses({})).not.toEqual([]);
    expect(guesses({ permissions: { read: "any" } })).not.toEqual([]);
    expect(guesses({ confirm: true })).toEqual([]);
    expect(isAllowed(convert(draft, { to, confirm: true }).document)).toBe(to !== "aisa");
  });
  fc.assert(law, seeded(10));
});
