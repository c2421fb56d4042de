import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../src/formats/index.js";
import { convert } from "../src/index.js";
import { effectsIn, facts } from "./formats/index.js";
import { ROUTES, seeded } from "./generators.js";
import { dataOf, edited } from "./inspect.js";

/** A test for the routes whose formats state what it needs. */
const testWith = (...needed) => (needed.includes(undefined) ? () => {} : test);

describe.each(ROUTES.map((route) => [route.name, route.to, route]))("%s through %s", (_, to, route) => {
  const { from, skills, isPaired } = route;
  const [origin, target] = [facts[from], facts[to]];
  const others = FORMAT_NAMES.filter((format) => format !== from);

  /** The skill that a conversion gives. A SKILL.md goes along only on the routes that start with one. */
  const skillOf = ({ document, companions }) => ({
    document,
    skillMd: isPaired ? companions?.["SKILL.md"] : undefined,
  });
  const step = ({ document, skillMd }, format, lossless) =>
    skillOf(convert(document, { to: format, skillMd, lossless }));
  const through = (skill, ...formats) => formats.reduce((current, format) => step(current, format, true), skill);
  const withEdit = (skill, change) => ({ ...skill, document: edited(skill.document, change) });
  const statedIn = ({ document }) => origin.statedEffects?.(dataOf(document)) ?? effectsIn(from, document);
  const holds = (runs, law, ...more) =>
    fc.assert(
      fc.property(skills, ...more, (source, ...rest) => law(source, through(source, to), ...rest)),
      seeded(runs),
    );

  test("law 5: it comes back equal, with nothing lost", () =>
    holds(20, (source, middle) => {
      for (const lossless of [true, false]) {
        const back = convert(JSON.parse(JSON.stringify(middle.document)), { to: from, lossless });
        expect(back.losses).toEqual([]);
        expect(skillOf(back)).toEqual(source);
      }
    }));

  test("law 5: it comes back equal along any chain", () =>
    holds(
      15,
      (source, middle, chain) => {
        expect(through(middle, ...chain, from)).toEqual(source);
      },
      fc.array(fc.constantFrom(...FORMAT_NAMES), { minLength: 1, maxLength: 4 }),
    ));

  test("five trips are no larger than one", () =>
    holds(8, (_, middle) => {
      expect(through(middle, ...Array(5).fill([from, to]).flat())).toEqual(middle);
    }));

  testWith(origin.rename, target.rename)("law 6: a new name survives, and nothing else changes", () =>
    holds(20, (source, middle) => {
      const back = step(
        withEdit(middle, (data) => target.rename(data, "renamed")),
        from,
      );
      const expected = edited(source.document, (data) => {
        origin.rename(data, "renamed");
        origin.afterEdit?.(data);
      });
      expect(dataOf(back.document)).toEqual(dataOf(expected));
      if (isPaired) expect(dataOf(back.skillMd)).toEqual({ ...dataOf(source.skillMd), name: "renamed" });
    }),
  );

  testWith(origin.licenseHolder, target.licenseHolder)(
    "law 6: a deleted license stays deleted, along a chain too",
    () =>
      holds(
        15,
        (_, middle, chain) => {
          fc.pre(target.licenseHolder(dataOf(middle.document)).license !== undefined);
          const back = through(
            withEdit(middle, (data) => delete target.licenseHolder(data).license),
            ...chain,
            from,
          );
          expect(origin.licenseHolder(dataOf(back.document)).license).toBeUndefined();
        },
        fc.subarray(others),
      ),
  );

  testWith(origin.inputs, target.inputs)("law 6: an edited input schema survives", () =>
    holds(20, (_, middle) => {
      const changed = withEdit(middle, (data) => {
        for (const [holder, key] of target.inputs(data))
          holder[key] = { type: "object", properties: { edited: { type: "string" } } };
      });
      expect(JSON.stringify(step(changed, from).document)).toContain('"edited":{"type":"string"}');
    }),
  );

  testWith(
    origin.effects,
    target.effects,
    target.revoke,
  )("law 6: a removed permission never returns, along a chain too", () =>
    holds(
      20,
      (_, middle, pick, chain) => {
        const shown = effectsIn(to, middle.document);
        const effect = shown[pick % shown.length];
        fc.pre(effect !== undefined);
        const back = through(
          withEdit(middle, (data) => target.revoke(data, effect)),
          ...chain,
          from,
        );
        expect(statedIn(back)).not.toContain(effect);
      },
      fc.nat(),
      fc.subarray(others, { maxLength: 1 }),
    ),
  );

  const testForgery = testWith(origin.effects, origin.grantAll, target.effects, target.canShow, target.envelope);
  testForgery("a forged carry grants nothing that the visible document denies", () =>
    holds(20, (_, middle) => {
      const forged = withEdit(middle, (data) => {
        const [original] = target.envelope(data).originals;
        original.document = edited(original.document, origin.grantAll);
      });
      const denied = target.canShow.filter((effect) => !effectsIn(to, middle.document).includes(effect));
      expect(statedIn(step(forged, from)).filter((effect) => denied.includes(effect))).toEqual([]);
    }),
  );
});
