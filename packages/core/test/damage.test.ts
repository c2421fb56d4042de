import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES, formatNamed } from "../src/formats/index.js";
import { convert, decide, migrate, SkillError } from "../src/index.js";
import { documents, seeded } from "./generators.js";
import { dataOf, edited, leaves } from "./inspect.js";
import { policy } from "./samples.js";

const junk = fc.constantFrom(
  undefined,
  null,
  true,
  0,
  -1.5,
  "",
  " ",
  "any",
  "__proto__",
  "#/a",
  "a\nb",
  [],
  [null],
  [[]],
  ["a", "a"],
  {},
  { a: null },
  { toString: 1 },
  [{ toString: 1 }],
);

/** The document with junk at up to three places, which may lie in an envelope. */
const damaged = (document, blows) =>
  edited(document, (data) => {
    const places = leaves(data).map(([keys]) => keys);
    for (const [pick, depth, value] of blows) {
      const all = places[pick % places.length];
      const keys = all.slice(0, all.length - (depth % all.length));
      const holder = keys
        .slice(0, -1)
        .reduce((part, key) => (part && Object.hasOwn(part, key) ? part[key] : undefined), data);
      if (holder && typeof holder === "object" && !["__proto__", "length", "body"].includes(keys.at(-1)))
        holder[keys.at(-1)] = structuredClone(value);
    }
  });

function unlessRefused(work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof SkillError)) throw thrown;
  }
}

const format = fc.constantFrom(...FORMAT_NAMES);
const blows = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 0, 1, 1, 2, 3), junk), { minLength: 1, maxLength: 3 });

test.each(FORMAT_NAMES)("a damaged %s document is refused or used, and never crashes anything", (from) => {
  const law = fc.property(documents[from], fc.option(format, { freq: 2 }), blows, (source, through, damage) => {
    const document = damaged(through ? convert(source, { to: through, lossless: true }).document : source, damage);
    formatNamed(through ?? from).check(JSON.parse(JSON.stringify(dataOf(document))));
    unlessRefused(() => migrate(document));
    unlessRefused(() => decide(document, policy()));
    for (const to of FORMAT_NAMES) {
      const result = unlessRefused(() => convert(document, { to, lossless: true }));
      const isComposed = result && result.from !== to && !(through && to === from);
      if (!isComposed) continue;
      expect(
        formatNamed(to)
          .check(dataOf(result.document))
          .filter(({ level, code }) => level === "error" && code !== "UNCONFIRMED_DRAFT"),
      ).toEqual([]);
    }
  });
  fc.assert(law, seeded(100));
});
