// The installed copies that need no comparison of their own, as their source gets one.
import type { AnyEngine } from "../batch.js";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { realPathOf } from "../files/paths.js";
import { remainsOf } from "../install/copy.js";
import { recordFinder } from "../install/recorded.js";

/** Anyone can write a record, so it is believed only of a copy that shows nothing beyond its source. */
function showsNoMore(copy: Found, source: Found, engine: AnyEngine): boolean {
  const factsOf = ({ folder, file }: Found) => {
    const { evidence, findings } = engine.inspect(folder, { file });
    const gaps = findings.filter(({ code }) => code === "SCRIPT_UNREAD" || code === "SCOPE_UNKNOWN");
    const facts = evidence.filter(({ kind }) => kind !== "env").map(({ kind, value }) => `${kind} ${value}`);
    return [...facts, ...gaps.map(({ code }) => code)];
  };
  const known = new Set(factsOf(source));
  return factsOf(copy).every((fact) => known.has(fact));
}

/** Of these skills, each that `skillshift.lock` shows to be an unedited copy of another of them. */
export function copiesAmong(found: readonly Found[], engine: AnyEngine): Set<Found> {
  const skills = new Map(found.filter(({ plugin }) => !plugin).map((skill) => [realPathOf(skill.path), skill]));
  const recordOf = recordFinder("project");
  const sources = new Map<Found, Found>();
  for (const [dir, copy] of skills) {
    const recorded = /[\\/]\.\w+[\\/]skills[\\/]/.test(dir) ? recordOf(dir) : undefined;
    const source = recorded && skills.get(recorded.sourcePath);
    if (!recorded || !source || remainsOf(recorded).edited.length > 0) continue;
    if (unlessRefused(() => showsNoMore(copy, source, engine))) sources.set(copy, source);
  }
  return new Set([...sources].flatMap(([copy, source]) => (sources.has(source) ? [] : copy)));
}
