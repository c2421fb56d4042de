// The generated inputs of the property tests. Each format's own generator is in formats/.
import { FORMAT_NAMES } from "../src/formats/index.js";
import { facts } from "./formats/index.js";

/** Every property runs with one seed, so a failure shows again. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});

/** By format: valid documents as `convert` takes them, with unknown keys wherever the format allows them. */
export const documents = Object.fromEntries(FORMAT_NAMES.map((name) => [name, facts[name].documents]));

/** Each kind of source: `skills` makes `{ document, skillMd? }`. */
export const SOURCES = FORMAT_NAMES.flatMap((from) => {
  const alone = { name: from, from, isPaired: false, skills: documents[from].map((document) => ({ document })) };
  const { withSkillMd } = facts[from];
  return withSkillMd
    ? [alone, { name: `${from} with its SKILL.md`, from, isPaired: true, skills: withSkillMd }]
    : [alone];
});

/** Each kind of source with each other format. */
export const ROUTES = SOURCES.flatMap((source) =>
  FORMAT_NAMES.filter((to) => to !== source.from).map((to) => ({ ...source, to })),
);
