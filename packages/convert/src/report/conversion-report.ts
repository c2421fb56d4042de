import type { ConvertOutput } from "@skillshift/schemas";
import { repositoryPath } from "../files/repository.js";
import { withoutRepeats } from "./conversion.js";
import type { SkillReport } from "./item.js";
import { lossCount } from "./losses.js";
import { markdownCode, markdownTable } from "./markdown-text.js";
import { mentionPlacer } from "./mentions.js";

function fileCell({ ok, path, findings }: ConvertOutput, isCheck: boolean): string {
  if (path === undefined) return "none written";
  const file = markdownCode(repositoryPath(path));
  if (findings.some(({ code }) => code === "ALREADY_THERE")) return `${file} is the source`;
  if (isCheck) return ok ? `${file} is up to date` : file;
  return ok ? file : `${file} is not written`;
}

/** The outputs of one skill, for a reporter. Among several targets, each loss names its own. */
export function conversionReport(outputs: readonly ConvertOutput[], isCheck = false): SkillReport {
  const shown = withoutRepeats(outputs).filter(({ from }, i) => from !== null || i === 0);
  const hasSeveralTargets = outputs.some(({ to }) => to !== outputs[0]?.to);
  const source = outputs[0]?.source ?? ".";
  const atMention = mentionPlacer(source);
  const items = shown.flatMap(({ to, findings, losses }) => [
    ...findings,
    ...losses
      .map(atMention)
      .map((loss) => (hasSeveralTargets ? { ...loss, message: `to ${to}: ${loss.message}` } : loss)),
  ]);
  // A conversion that gave no document was never audited, so it must not read "nothing lost".
  const rows = outputs
    .filter(({ document }) => document !== null)
    .map((output) => [markdownCode(output.to), lossCount(output.losses), fileCell(output, isCheck)]);
  return {
    source,
    ok: outputs.every(({ ok }) => ok),
    items,
    markdown: rows.length > 0 ? markdownTable([["Target", "Losses", "File"], ...rows]) : [],
  };
}
