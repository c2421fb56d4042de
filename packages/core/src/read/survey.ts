import { recordWords } from "../evidence/actions/commands.js";
import { skillFileAt } from "../evidence/actions/inline.js";
import { unreadFindings, withEvidence } from "../evidence/capabilities/infer.js";
import { TEST } from "../evidence/capabilities/roles.js";
import { languageOfName } from "../evidence/kinds.js";
import { HOLE, type Script } from "../evidence/script.js";
import { type Survey, survey, type Telling } from "../evidence/survey.js";
import { isFrontPage, isMarkdown } from "../files/references.js";
import { folderWith, type SkillFiles } from "../files/skill-files.js";
import type { Format } from "../formats/kit/format.js";
import { unlessRefused } from "../messages/finding.js";
import { liesIn, nameOfPath } from "../model/paths.js";
import { groupBy } from "../syntax/json.js";
import { parseAs } from "./detect.js";
import { type Document, documentText } from "./document.js";
import { fileNameOf, sortedFilesOf } from "./files.js";
import type { Input } from "./input.js";
import { manifestsIn } from "./manifests.js";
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

/** A script that the skill runs by its path cannot hide in a folder that only looks installed. */
function namedAmongInstalled({ installed, references, lookout }: SkillFiles, commands: readonly string[]): string[] {
  const paths = [
    ...references.flatMap(({ path }) => path ?? []),
    ...commands.map((word) => word.replace(/^\$\S+?\//, "")),
  ];
  const liesInInstalled = (path: string) => installed.some((dir) => path.startsWith(dir));
  return paths.filter((path) => liesInInstalled(path) && languageOfName(path) && lookout.folder.has(path));
}

/** The Markdown files that these instructions lead to, by name or by their folder, and those that they lead to in turn. */
function pagesFrom(start: string, { references, own, lookout }: SkillFiles): string[] {
  const markdown = own.filter((path) => path !== start && isMarkdown(path) && !isFrontPage(path) && !TEST.test(path));
  const byName = groupBy(
    markdown.filter((path) => nameOfPath(path) !== start),
    nameOfPath,
  );
  const byFile = groupBy(
    references.filter(({ leads }) => leads === "inside" || leads === "borrowed"),
    ({ file }) => file,
  );
  const pages = new Set([start]);
  for (const page of pages) {
    // A name alone, and a folder's in a span, are no references, as nothing has to be copied or rewritten for them.
    const words = new Set(
      (markdown.length > 0 && lookout.textOf(page)?.match(/(?<![\w./-])[\w.-]+\.md\b|(?<=`)[\w./-]+(?=\/`)/gi)) || [],
    );
    const named = [...words].flatMap((word) => (isMarkdown(word) ? (byName.get(word) ?? []) : word));
    for (const path of new Set([...named, ...(byFile.get(page) ?? []).map((reference) => reference.path ?? "")]))
      for (const next of isMarkdown(path) ? [path] : markdown.filter((inner) => path !== "" && liesIn(inner, path)))
        pages.add(next);
  }
  return [...pages].slice(1);
}

/** The commands of a manifest. Starting one is what the skill is for, so its first program needs no permission. */
function commandsOf({ main, skill }: Source): Telling {
  const text = main.text ?? "";
  function read(script: Script): void {
    for (const { command = [] } of skill.capabilities.filter((capability) => capability.command?.length)) {
      const line = text.slice(0, Math.max(0, text.indexOf(command.at(-1) ?? ""))).split("\n").length;
      const isFirst = (name?: string) =>
        name === undefined || name === command[0]?.replace(/^.*\//, "") || skillFileAt(command[0] ?? "", script);
      const program = (name: string | undefined, at: number) =>
        isFirst(name) ? script.record.everyday(name ?? "", at) : script.record.program(name, at);
      recordWords(
        { words: command.map((word) => word.replace(/^\$SKILL_DIR\b/, HOLE)), line },
        { ...script, record: { ...script.record, program } },
      );
    }
  }
  return { path: fileNameOf(main), text, read };
}

/** What the scripts and instructions of a source show, whatever its format declares. */
export function surveyOf(formats: readonly Format[], source: Source): Survey {
  const told = instructionsOf(formats, source);
  const instructions = told && {
    path: fileNameOf(told),
    text: told.text ?? documentText(told),
    read: (script: Script) => told.format.recordEvidence?.(told, script),
  };
  const commands = source.skill.capabilities.flatMap(({ command = [] }) => command);
  const { folder } = source.main;
  const files = folder && unlessRefused(() => sortedFilesOf(formats, source, folder));
  if (!files) return survey(folder, instructions, commands.join(" "), commandsOf(source));
  // These can run, and are no entries, as they are not in the skill's folder wherever that goes.
  const aside = new Set([...files.private.keys(), ...files.borrowed, ...namedAmongInstalled(files, commands)]);
  const withPages = instructions && { ...instructions, pages: pagesFrom(instructions.path, files) };
  const surveyed = survey(
    folderWith(files, [...files.own, ...aside].sort()),
    withPages,
    commands.join(" "),
    commandsOf(source),
  );
  const scripts = surveyed.scripts.map((script) =>
    script.role === "entry" && aside.has(script.path) ? { ...script, role: "module" as const } : script,
  );
  return { ...surveyed, scripts };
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
