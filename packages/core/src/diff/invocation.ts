// Who may start a skill, and what a host then does unasked.
import { listed } from "../messages/wording.js";
import { type Feature, isLimit, type Setting } from "../model/invocation.js";
import type { Document } from "../read/document.js";
import { documentsOf, type Source } from "../read/source.js";
import { innerDashesIn } from "../syntax/frontmatter.js";
import { positionsIn } from "../syntax/positions.js";
import { notIn, type UnplacedChange } from "./change.js";
import { isWithin } from "./widening.js";

/** What each feature says of a skill, in words that follow "now" or "no longer". */
const WORDS: Readonly<Record<Feature, (setting: Setting) => readonly string[]>> = {
  manualOnly: ({ sidecar }) => [sidecar ? `manual-only in ${sidecar.host}` : "manual-only"],
  modelOnly: () => ["for the model only"],
  paths: () => ["limited to some files"],
  forbiddenTools: ({ items }) => items.map((tool) => `forbids ${tool}`),
  guards: ({ items }) => items.map((event) => `guarded by a hook on ${event}`),
  approvedTools: ({ items }) => items.map((tool) => `pre-approves ${tool}`),
  hooks: ({ items }) => items.map((hook) => `runs ${hook}`),
  argumentHint: () => [],
  look: () => [],
};

interface Rule extends Pick<UnplacedChange, "pointer" | "file" | "line"> {
  readonly text: string;
  readonly limits: boolean;
  /** The files that it still allows. */
  readonly within: readonly string[];
  /** The tool that it pre-approves or forbids. */
  readonly tool?: string;
}

function rulesOf(setting: Setting, { file, folder, locate }: Document): Rule[] {
  const { feature, items, pointer, sidecar } = setting;
  const place = sidecar ? { file: folder?.label(sidecar.path) } : { file, pointer, line: locate(pointer)?.line };
  const within = feature === "paths" ? items : [];
  const tools = feature === "approvedTools" || feature === "forbiddenTools" ? items : [];
  return WORDS[feature](setting).map((text, i) => ({
    text,
    limits: isLimit(setting),
    within,
    tool: tools[i],
    ...place,
  }));
}

export const HIDDEN_LIMITS = "has a --- within its frontmatter, so Claude Code may not read its limits";

/** The line of a `---` that may hide the limits of a SKILL.md from Claude Code. */
export function lineHidingLimits({ text = "", reading }: Document): number | undefined {
  const hasLimits = reading().invocation?.some((setting) => isLimit(setting) && !setting.sidecar);
  const at = hasLimits ? innerDashesIn(text) : undefined;
  return at === undefined ? undefined : positionsIn(text)(at).line;
}

function rulesOfDocument(document: Document): Rule[] {
  const rules = (document.reading().invocation ?? []).flatMap((setting) => rulesOf(setting, document));
  const line = lineHidingLimits(document);
  return line ? [...rules, { text: HIDDEN_LIMITS, limits: false, within: [], file: document.file, line }] : rules;
}

/** The rules of all of a source's files, by their words. */
function rulesIn(source: Source): Map<string, Rule> {
  const rules = documentsOf(source).flatMap(rulesOfDocument);
  const allowed = (text: string) => rules.filter((rule) => rule.text === text).flatMap(({ within }) => within);
  return new Map(
    rules.map((rule) => [rule.text, rule.within.length > 0 ? { ...rule, within: allowed(rule.text) } : rule]),
  );
}

/** True for a source that has a file in which a host looks for such rules. */
export function statesInvocation(source: Source): boolean {
  return documentsOf(source).some((document) => document.reading().invocation);
}

/** True for a rule on a tool that one of the same sort takes in, as `Bash(git *)` does `Bash(git log *)`. */
function isCovered({ tool, limits }: Rule, rules: ReadonlyMap<string, Rule>): boolean {
  const tools = [...rules.values()].flatMap((rule) => (rule.limits === limits && rule.tool) || []);
  return tool !== undefined && isWithin({ kind: "tools", value: tool }, { tools });
}

/** A limit that goes, or a grant that comes, widens. */
export function invocationChanges(before: Source, after: Source): UnplacedChange[] {
  const [old, next] = [rulesIn(before), rulesIn(after)];
  const gone = [...old.values()].filter((rule) => !next.has(rule.text) && !isCovered(rule, next));
  const lifted = gone.map(
    ({ limits, text }): UnplacedChange => ({ kind: limits ? "widened" : "narrowed", message: `no longer ${text}` }),
  );
  const changed = [...next.values()].flatMap((rule): UnplacedChange[] => {
    const { limits, text, within, pointer, file, line } = rule;
    const [place, was] = [{ pointer, file, line }, old.get(text)];
    if (!was && isCovered(rule, old)) return [];
    if (!was) return [{ kind: limits ? "narrowed" : "widened", message: `now ${text}`, ...place }];
    const more = notIn(within, was.within);
    return more.length > 0 ? [{ kind: "widened", message: `${text}, among them now ${listed(more)}`, ...place }] : [];
  });
  return [...lifted, ...changed];
}
