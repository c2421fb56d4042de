// The Markdown files that an agent is led to.
import { TEST } from "../evidence/capabilities/roles.js";
import { liesIn, nameOfPath } from "../model/paths.js";
import { groupBy } from "../syntax/json.js";
import { isFrontPage, isMarkdown } from "./references.js";
import type { SkillFiles } from "./skill-files.js";

/** A file's name alone, or a folder in a span. These are no references, as nothing is copied or rewritten for them. */
const NAME = /\.md\b(?<=(?<![\w./-])([\w.-]{1,200}))|\/`(?<=`([\w./-]{1,200})\/`)/gi;

/** Those that `start` names, or whose folder it names, and those that they lead to in turn. */
export function pagesFrom(start: string, { referencesIn, own, lookout }: SkillFiles): string[] {
  const ownPages = own.filter(
    (path) => isMarkdown(path) && nameOfPath(path) !== start && !isFrontPage(path) && !TEST.test(path),
  );
  const byName = groupBy(ownPages, nameOfPath);
  const pages = new Set([start]);
  for (const page of pages) {
    const text = ownPages.length > 0 ? (lookout.textOf(page) ?? "") : "";
    const names = [...text.matchAll(NAME)].map(([, file, folder = ""]) => file ?? folder);
    const named = names.flatMap((name) => (isMarkdown(name) ? (byName.get(name) ?? []) : name));
    const followed = referencesIn(page).filter(({ leads }) => ["inside", "borrowed", "written"].includes(leads));
    const referred = followed.flatMap(({ path }) => path || []);
    for (const path of new Set([...named, ...referred])) {
      const reached = isMarkdown(path) ? [path] : ownPages.filter((inner) => liesIn(inner, path));
      for (const next of reached) pages.add(next);
    }
  }
  return [...pages].slice(1);
}
