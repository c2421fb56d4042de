// Checking a skill: each file by itself, then the files together.
import { formatNamed, HOST_FORMAT } from "../formats/index.js";
import { type Format, fileFormatsOf, type IncludedFile } from "../formats/kit/format.js";
import { error, type Finding, findingsOf, warn } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import type { CheckedSkill } from "../read/checked-skill.js";
import { formatsOfFile } from "../read/detect.js";
import type { Document } from "../read/document.js";
import { checkFileName, holdsSkill, liesInSkill, type Manifest, manifestOf, manifestsIn } from "../read/manifests.js";
import { checkInStep, type ReadOptions } from "../read/read.js";
import { unique } from "../syntax/json.js";
import { placed } from "../syntax/positions.js";
import { checkAgreement } from "./agreement.js";
import { type CheckedFile, checkFile } from "./check-file.js";

/** The file's findings, under the codes and levels that a format which includes it gives them. */
function ownFindings(file: CheckedFile, all: readonly CheckedFile[]): readonly Finding[] {
  for (const { format, document } of all) {
    const regrade = format?.includes?.find((included) => included.format.name === file.kind)?.regrade;
    if (regrade) return file.findings.map((finding) => regrade(finding, document?.data));
  }
  return file.findings;
}

function checkIncluded(main: Document, { format, check }: IncludedFile, all: readonly CheckedFile[]): Finding[] {
  const file = all.find((other) => other.format?.fileName === format.fileName);
  if (file) return (file.document && check?.(main.data, file.document.data)) ?? [];
  if (!main.folder) {
    const message = `the skill's folder is not here, so ${format.fileName}, entry files and file hashes went unchecked`;
    return [warn("CHECKS_SKIPPED", message)];
  }
  const message = `there is no ${format.fileName} beside ${main.format.fileName}`;
  const hint = `\`skill convert --to ${format.name} --write\` composes one`;
  return [error(format.codeIfMissing ?? "NOT_FOUND", message, undefined, hint)];
}

function checkTogether(main: Document, all: readonly CheckedFile[]): readonly Finding[] {
  const { format, data, folder } = main;
  try {
    const together = (format.includes ?? []).flatMap((included) => checkIncluded(main, included, all));
    const included = all.filter(({ kind }) => format.includes?.some((file) => file.format.name === kind));
    const behind = included.flatMap(({ document }) => (document ? checkInStep(main, document) : []));
    return [...placed([...together, ...(format.checkFolder?.(data, folder) ?? [])], main), ...behind];
  } catch (thrown) {
    return findingsOf(thrown);
  }
}

function summed(files: readonly CheckedFile[], aboutFolder: readonly Finding[] = []): CheckedSkill {
  const documents = files.flatMap(({ document }) => document ?? []);
  return {
    formats: unique(files.flatMap(({ kind }) => kind ?? [])),
    documents,
    findings: [
      ...aboutFolder,
      ...files.flatMap((file) => ownFindings(file, files)),
      ...documents.flatMap((document) => checkTogether(document, files)),
    ],
  };
}

/** The file that was named, and those that it includes. */
function checkNamedFile(formats: readonly Format[], folder: Folder, path: string, from?: Format): CheckedSkill {
  const manifests = manifestsIn(formats, folder);
  const folderFor = (format: Format) => (liesInSkill(format, path, manifests) ? folder : undefined);
  const named = checkFile(formats, () => folder.text(path), { from, file: folder.label(path) }, folderFor);
  const includes = (named.format && folderFor(named.format) && named.format.includes) || [];
  const beside = includes.flatMap(({ format }) => manifestOf(format, manifests) ?? []);
  const read = [...manifests.filter((manifest) => manifest.path === path), ...beside];
  const checked = summed(
    [named, ...beside.map((manifest) => checkManifest(formats, folder, manifest))],
    read.flatMap((manifest) => checkFileName(manifest, folder)),
  );
  return {
    ...checked,
    folder: named.format && fileFormatsOf(named.format).includes(HOST_FORMAT) ? folderFor(named.format) : undefined,
  };
}

function checkManifest(formats: readonly Format[], folder: Folder, { path, format }: Manifest, from?: Format) {
  const isOnlyOne = !format.fileNameIs && formatsOfFile(formats, path).length === 1;
  const hints = { from: from ?? (isOnlyOne ? format : undefined), file: folder.label(path) };
  return checkFile(
    formats,
    () => folder.text(path),
    hints,
    () => folder,
  );
}

function checkPresence(folder: Folder, found: readonly Manifest[], from?: Format): Finding[] {
  if (from ? manifestOf(from, found) : found.length > 0) return [];
  const message = from ? `${folder.name} has no ${from.fileName}` : "there is no skill here";
  return [{ ...error(from?.codeIfMissing ?? "NOT_FOUND", message), file: folder.label("") }];
}

/** Checks a skill's folder: every manifest in it, or those of the format `from`, or the one `file`. */
export function checkFolder(formats: readonly Format[], folder: Folder, options: ReadOptions = {}): CheckedSkill {
  const from = options.from === undefined ? undefined : formatNamed(options.from, formats);
  if (options.file !== undefined) return checkNamedFile(formats, folder, options.file, from);
  const wantedAs = (manifest: Manifest) => from && fileFormatsOf(from).find((format) => manifestOf(format, [manifest]));
  const manifests = manifestsIn(formats, folder).filter((manifest) =>
    from ? wantedAs(manifest) : manifest.format.fileNameIs !== "common" || holdsSkill(formats, folder, manifest),
  );
  const checked = summed(
    manifests.map((manifest) => checkManifest(formats, folder, manifest, wantedAs(manifest))),
    [...checkPresence(folder, manifests, from), ...manifests.flatMap((manifest) => checkFileName(manifest, folder))],
  );
  const hasSkillMd = !from || fileFormatsOf(from).includes(HOST_FORMAT);
  return {
    ...checked,
    folder: hasSkillMd ? folder : undefined,
    findings: [...checked.findings, ...checkAgreement(formats, folder, checked.documents)],
  };
}

/** Checks a document that stands alone. */
export function checkDocument(formats: readonly Format[], content: unknown, from?: string): CheckedSkill {
  const format = from === undefined ? undefined : formatNamed(from, formats);
  return summed([checkFile(formats, () => content, { from: format })]);
}
