// A page for a reviewer: the totals, then what needs a decision, then the rest.
import { groupBy } from "@skillshift/core/internal";
import { counted, unique } from "@skillshift/core/kit";
import { STDIN } from "../files/read.js";
import { repositoryPath } from "../files/repository.js";
import { type Item, levelOf, ruleOf, type SkillReport, subjectOf } from "./item.js";
import { folded, markdownCode, markdownText } from "./markdown-text.js";

const LEVELS = ["error", "warning", "note"] as const;
/** How many entries of a list, and how many skills, show before the others are folded. */
const SHOWN = 10;

type Block = readonly string[];

const joined = (blocks: readonly Block[]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));

const pathOf = (file: string) => (file === STDIN ? "<stdin>" : repositoryPath(file));
const needsDecision = (item: Item) => levelOf(item) !== "note";
const needsAttention = ({ ok, items }: SkillReport) => !ok || items.some(needsDecision);

function totalsOf(skills: readonly SkillReport[]): string {
  const failed = skills.filter(({ ok }) => !ok).length;
  const byLevel = groupBy(
    skills.flatMap(({ items }) => items),
    levelOf,
  );
  const counts = LEVELS.map((level) => counted(byLevel.get(level)?.length ?? 0, level));
  return `**${counted(skills.length, "skill")}, ${failed || "none"} failed.** ${counts.join(", ")}.`;
}

/** Where an item lies, without the file that the heading names. */
function placeBelowHeading(item: Item, source: string): string {
  const { file = source, line } = item;
  const subject = subjectOf(item);
  const inSource = line ? `line ${line}` : "";
  const place = file === source ? inSource : markdownCode(line ? `${pathOf(file)}:${line}` : pathOf(file));
  return [markdownCode(subject ?? ""), place].filter(Boolean).join(" at ");
}

/** One line for each reason, with all of its places. */
function entriesOf(items: readonly Item[], source: string): string[] {
  const groups = groupBy(items, (item) => JSON.stringify([levelOf(item), ruleOf(item), item.message, item.hint]));
  return [...groups.values()].map((group) => {
    const [item] = group;
    const label = "level" in item ? `**${levelOf(item)}** ${markdownCode(item.code)}` : `**${item.kind}**`;
    const accepted = "accepted" in item && item.accepted ? " (accepted)" : "";
    const places = unique(group.map((member) => placeBelowHeading(member, source))).filter(Boolean);
    const more = places.length > SHOWN ? [`and ${places.length - SHOWN} more in \`--json\``] : [];
    const hint = item.hint ? ` *Hint:* ${markdownText(item.hint)}` : "";
    const where = places.length > 0 ? ` (${[...places.slice(0, SHOWN), ...more].join(", ")})` : "";
    return `- ${label}${accepted} ${markdownText(item.message)}${where}.${hint}`;
  });
}

function sectionOf({ source, ok, items, markdown = [] }: SkillReport): string[] {
  const at = (level: string) => items.filter((item) => levelOf(item) === level);
  const decisions = entriesOf([...at("error"), ...at("warning")], source);
  const notes = at("note");
  return joined([
    [`### ${markdownCode(pathOf(source))}${ok ? "" : ": failed"}`],
    decisions.slice(0, SHOWN),
    decisions.length > SHOWN ? folded(`${decisions.length - SHOWN} more to decide`, decisions.slice(SHOWN)) : [],
    markdown,
    notes.length > 0 ? folded(counted(notes.length, "note"), entriesOf(notes, source)) : [],
  ]);
}

/** The skills that need no decision. One with nothing to tell is a line. */
function restOf(skills: readonly SkillReport[], isAlone: boolean): string[] {
  const hasDetails = ({ items, markdown = [] }: SkillReport) => items.length + markdown.length > 0;
  const lines = joined([
    skills.filter((skill) => !hasDetails(skill)).map(({ source }) => `- ${markdownCode(pathOf(source))}`),
    ...skills.filter(hasDetails).map(sectionOf),
  ]);
  if (skills.length === 0 || (isAlone && skills.length <= SHOWN)) return lines;
  return folded(counted(skills.length, isAlone ? "skill" : "other skill"), lines);
}

/** The page for a whole run. `before` stands between the totals and the skills. */
export function markdownPage(title: string, skills: readonly SkillReport[], before: Block = []): string[] {
  const urgent = skills.filter(needsAttention).sort((a, b) => Number(a.ok) - Number(b.ok));
  const rest = skills.filter((skill) => !needsAttention(skill));
  const sections = urgent.map(sectionOf);
  const further = sections.slice(SHOWN);
  return joined([
    [`## ${markdownText(title)}`],
    [totalsOf(skills)],
    before,
    ...sections.slice(0, SHOWN),
    further.length > 0 ? folded(`${counted(further.length, "more skill")} to look at`, joined(further)) : [],
    restOf(rest, urgent.length === 0),
  ]);
}
