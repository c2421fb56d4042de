import { unreadFindings, withEvidence } from "../evidence/infer.js";
import type { Script } from "../evidence/script.js";
import { type Survey, survey } from "../evidence/survey.js";
import type { Finding } from "../messages/finding.js";
import { textOf } from "./document.js";
import { documentsOf, type Source } from "./source.js";

/** What the scripts and instructions of a source show, whatever its format declares. */
export function surveyOf(source: Source): Survey {
  const { main } = source;
  const told = documentsOf(source).find(({ format }) => format.recordEvidence);
  const instructions = told && {
    path: told.file?.replace(/^.*[\\/]/, "") ?? told.format.fileName,
    text: told.text ?? textOf(told),
    read: (script: Script) => told.format.recordEvidence?.(told, script),
  };
  const commands = source.skill.capabilities.flatMap(({ command = [] }) => command);
  return survey(main.folder, instructions, commands.join(" "));
}

/** A source whose format states no permissions gets those that its evidence shows. */
export function withSurvey(source: Source): { source: Source; findings: Finding[] } {
  if (!source.format.recordEvidence) return { source, findings: [] };
  const surveyed = surveyOf(source);
  const label = (path: string) => source.main.folder?.label(path) ?? path;
  return {
    source: { ...source, skill: withEvidence(source.skill, surveyed) },
    findings: unreadFindings(surveyed, label),
  };
}
