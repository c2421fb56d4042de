import { unreadFindings, withEvidence } from "../evidence/infer.js";
import type { Script } from "../evidence/script.js";
import { type Survey, survey } from "../evidence/survey.js";
import type { Format } from "../formats/kit/format.js";
import { unlessRefused } from "../messages/finding.js";
import { parseAs } from "./detect.js";
import { type Document, textOf } from "./document.js";
import { manifestsIn } from "./manifests.js";
import type { Input } from "./read.js";
import { documentsOf, type Source } from "./source.js";

/** The source's own file of instructions, else one that lies beside it. */
function instructionsOf(formats: readonly Format[], source: Source): Document | undefined {
  const { folder } = source.main;
  const read = documentsOf(source).find(({ format }) => format.recordEvidence);
  const beside = read || !folder ? undefined : manifestsIn(formats, folder).find(({ format }) => format.recordEvidence);
  return (
    read ?? (beside && unlessRefused(() => parseAs(beside.format, folder?.text(beside.path), { file: beside.path })))
  );
}

/** What the scripts and instructions of a source show, whatever its format declares. */
export function surveyOf(formats: readonly Format[], source: Source): Survey {
  const told = instructionsOf(formats, source);
  const instructions = told && {
    path: told.file?.replace(/^.*[\\/]/, "") ?? told.format.fileName,
    text: told.text ?? textOf(told),
    read: (script: Script) => told.format.recordEvidence?.(told, script),
  };
  const commands = source.skill.capabilities.flatMap(({ command = [] }) => command);
  return survey(source.main.folder, instructions, commands.join(" "));
}

/** An input whose format states no permissions gets those that its evidence shows. */
export function withSurvey(formats: readonly Format[], input: Input): Input {
  const { source } = input;
  if (!source.format.recordEvidence) return input;
  const surveyed = surveyOf(formats, source);
  const unread = unreadFindings(surveyed, (path) => source.main.folder?.label(path) ?? path);
  return {
    ...input,
    source: { ...source, skill: withEvidence(source.skill, surveyed) },
    findings: [...input.findings, ...unread],
  };
}
