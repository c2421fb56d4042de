import { unreadFindings, withEvidence } from "../evidence/capabilities/infer.js";
import { recordEntries } from "../evidence/entries.js";
import type { Script } from "../evidence/script.js";
import { type Survey, survey, type Telling } from "../evidence/survey.js";
import { namedAmongInstalled } from "../files/installed-scripts.js";
import { pagesFrom } from "../files/pages.js";
import { folderWith } from "../files/skill-files.js";
import type { Format } from "../formats/kit/format.js";
import { unlessRefused } from "../messages/finding.js";
import { parseAs } from "./detect.js";
import { type Document, documentText } from "./document.js";
import { fileNameOf, sortedFilesOf } from "./files.js";
import type { Input } from "./input.js";
import { manifestsIn } from "./manifests.js";
import { documentsOf, type Source } from "./source.js";

/** The source's own file of instructions, else one that lies beside it. */
export function instructionsOf(formats: readonly Format[], source: Source): Document | undefined {
  const { folder } = source.main;
  const read = documentsOf(source).find(({ format }) => format.recordEvidence);
  const beside = read || !folder ? undefined : manifestsIn(formats, folder).find(({ format }) => format.recordEvidence);
  return (
    read ?? (beside && unlessRefused(() => parseAs(beside.format, folder?.text(beside.path), { file: beside.path })))
  );
}

function entriesOf({ main, skill }: Source): Telling | undefined {
  const commands = skill.capabilities.flatMap(({ command }) => (command?.length ? [command] : []));
  if (commands.length === 0) return undefined;
  return { path: fileNameOf(main), text: main.text ?? "", read: (script) => recordEntries(commands, script) };
}

/** What the scripts and instructions of a source show, whatever its format declares. `byCommand` also tells its commands apart. */
export function surveyOf(formats: readonly Format[], source: Source, byCommand = false): Survey {
  if (source.survey) return source.survey;
  const told = instructionsOf(formats, source);
  const instructions = told && {
    path: fileNameOf(told),
    text: told.text ?? documentText(told),
    read: (script: Script) => told.format.recordEvidence?.(told, script),
  };
  const commands = source.skill.capabilities.flatMap(({ command = [] }) => command);
  const named = commands.join(" ");
  const entries = entriesOf(source);
  const { folder } = source.main;
  const files = folder && unlessRefused(() => sortedFilesOf(formats, source, folder));
  if (!files) return survey(folder, { instructions, named, commands: entries });
  // These can run, and are no entries, as they are not in the skill's folder wherever that goes.
  const aside = new Set([
    ...files.private.keys(),
    ...files.borrowed,
    ...files.written,
    ...files.ofProject(),
    ...namedAmongInstalled(files, commands),
  ]);
  const withPages = instructions && { ...instructions, pages: pagesFrom(instructions.path, files) };
  const surveyed = survey(folderWith(files, [...files.own, ...aside].sort()), {
    instructions: withPages,
    named,
    commands: entries,
    byCommand,
    isPrivate: (path) => files.private.has(path),
  });
  const scripts = surveyed.scripts.map((script) =>
    script.role === "entry" && aside.has(script.path) ? { ...script, role: "module" as const } : script,
  );
  return { ...surveyed, scripts };
}

/** A source whose format states no permissions gets those that its evidence shows, and keeps that survey. */
export function withScripts(formats: readonly Format[], source: Source): Source {
  if (source.survey || !source.format.recordEvidence) return source;
  const surveyed = surveyOf(formats, source, true);
  return { ...source, skill: withEvidence(source.skill, surveyed), survey: surveyed };
}

/** The same for an input, with a warning for each script that was not read. */
export function withSurvey(formats: readonly Format[], input: Input): Input {
  const source = withScripts(formats, input.source);
  if (!source.survey) return input;
  const unread = unreadFindings(source.survey, (path) => source.main.folder?.label(path) ?? path);
  return { ...input, source, findings: [...input.findings, ...unread] };
}
