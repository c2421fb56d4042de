// The many parts of one --split share most of their losses, so each is told once.
import type { Loss } from "@skillshift/core";
import { groupBy } from "@skillshift/core/internal";
import { counted, unique } from "@skillshift/core/kit";
import type { ConvertOutput } from "@skillshift/schemas";
import { headline, withoutRepeats } from "./conversion.js";
import { findingLines } from "./findings.js";
import { isAboutPermissions, lossCount, lossLines, patternOfLoss } from "./losses.js";
import { type Channel, safe } from "./terminal.js";

/** Up to so many parts, each gets its whole report. */
export const FEW_PARTS = 5;
const MAX_WORDINGS = 2;
const MAX_COMMON = 8;
const MAX_FINDINGS = 5;

const needsDecision = (loss: Loss) => !loss.accepted && (isAboutPermissions(loss) || loss.kind === "assumed");

/** One loss for each kind and place, which says how many parts have it. The commonest is first. */
function summed(parts: readonly ConvertOutput[]): Loss[] {
  const all = parts.flatMap(({ losses }, part) => losses.map((loss) => ({ loss, part })));
  const groups = groupBy(all, ({ loss }) => `${loss.kind} ${patternOfLoss(loss)} ${loss.accepted}`);
  const rows = [...groups.values()].map((group) => {
    const [{ loss }] = group;
    const count = unique(group.map(({ part }) => part)).length;
    const wordings = unique(group.map((each) => each.loss.message));
    const text =
      wordings.slice(0, MAX_WORDINGS).join(", or ") + (wordings.length > MAX_WORDINGS ? ", or the like" : "");
    const isOnePlace = group.every((each) => each.loss.pointer === loss.pointer);
    const place = isOnePlace ? {} : { pointer: patternOfLoss(loss), line: undefined };
    return { count, loss: { ...loss, ...place, message: `${counted(count, "part")}: ${text}` } };
  });
  return rows.sort((a, b) => b.count - a.count).map(({ loss }) => loss);
}

function sharedFindingLines(parts: readonly ConvertOutput[], source: string, out: Channel): string[] {
  const findings = withoutRepeats(parts).flatMap((part) => part.findings);
  return [...groupBy(findings, ({ code }) => code)].flatMap(([code, group]) => [
    ...findingLines(group.slice(0, MAX_FINDINGS), source, out),
    ...(group.length > MAX_FINDINGS ? [`and ${group.length - MAX_FINDINGS} more of ${code}`] : []),
  ]);
}

function fileLines(parts: readonly ConvertOutput[]): string[] {
  const [first, ...others] = parts.flatMap(({ path }) => path ?? []);
  if (first === undefined) return [];
  const label = parts.every(({ ok }) => ok) ? "Output" : "Not written";
  return [`${label}: ${safe(first)}, and ${others.length} more`];
}

/** The report on all the parts of one skill in one format. */
export function partsLines(parts: readonly [ConvertOutput, ...ConvertOutput[]], out: Channel): string[] {
  const [first] = parts;
  const { source } = first;
  const losses = summed(parts);
  const [open, others] = [losses.filter(needsDecision), losses.filter((loss) => !needsDecision(loss))];
  const titled = (title: string, shown: readonly Loss[]) =>
    shown.length > 0 ? [title, ...lossLines(shown, source, out)] : [];
  const total = `${counted(parts.length, "part")}, ${lossCount(parts.flatMap((part) => part.losses))}.`;
  const sections = [
    [headline(first, out)],
    titled("To decide:", open),
    titled("Commonest losses:", others.slice(0, MAX_COMMON)),
    sharedFindingLines(parts, source, out),
    [`${total} --json gives every loss, and --capability those of one part.`, ...fileLines(parts)],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));
}
