// The findings on the files that a copy goes without.
import type { Finding, Folder } from "@skillshift/core";
import { foldersAbove, formatNamed, groupBy, parseAs, type SkillFiles, WHY_PRIVATE } from "@skillshift/core/internal";
import { asData, error, type Format, listed, unique, valueAt, warn } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";

/** One warning for the files that are left out for one reason, if there are any. */
export function notCopied(folder: Folder, paths: readonly string[], reason: string): Finding[] {
  const [first] = paths;
  if (first === undefined) return [];
  if (paths.length === 1) return [{ ...warn("FILE_SKIPPED", `not copied: ${reason}`), file: folder.label(first) }];
  return [{ ...warn("FILE_SKIPPED", `${listed(paths)} are not copied: ${reason}`), file: folder.label("") }];
}

const HEADINGS = {
  secret: "may hold a secret",
  ignored: "ignored by git",
  output: "earlier output",
  copy: "earlier output",
  junk: "left by a system or an editor",
} as const;

/** One line for all private and installed files. A folder with none of the skill's files in it is named as a whole. */
export function keptAtHome(files: SkillFiles, isWanted: (path: string) => boolean): Finding[] {
  if (files.private.size + files.installed.length === 0) return [];
  const shared = new Set(files.own.flatMap(foldersAbove));
  function shortened(path: string): string {
    const whole = foldersAbove(path).find((dir) => !shared.has(dir));
    return whole === undefined ? path : `${whole}/`;
  }
  const all = [
    ...[...files.private].map(([path, why]) => ({ path, heading: HEADINGS[why] })),
    ...files.installed.map((path) => ({ path, heading: "installed" })),
  ];
  const groups = groupBy(
    all.filter(({ path }) => isWanted(path)),
    ({ heading }) => heading,
  );
  const parts = [...groups].map(
    ([heading, group]) => `${listed(unique(group.map(({ path }) => shortened(path))))} (${heading})`,
  );
  if (parts.length === 0) return [];
  return [{ ...warn("FILE_SKIPPED", `not copied: ${parts.join("; ")}`), file: files.lookout.folder.label("") }];
}

/** The warnings on files that are copied, and that the author should look at. */
export function doubtfulCopies({ ignored, unread, lookout: { folder } }: SkillFiles): Finding[] {
  const copied = warn(
    "IGNORED_COPIED",
    `git ignores ${listed(ignored)}, which the skill runs, and which is copied`,
    undefined,
    "check that it holds nothing private",
  );
  const undecoded = warn(
    "ENCODING",
    "this is not UTF-8 text, so the files that it names were not looked for",
    undefined,
    "save the file as UTF-8",
  );
  return [
    ...(ignored.length > 0 ? [{ ...copied, file: folder.label("") }] : []),
    ...unread.map((path) => ({ ...undecoded, file: folder.label(path) })),
  ];
}

/** A contract that lists a private file is invalid without it, and the file may not leave. */
export function privateInHashes(
  { private: kept, lookout: { folder } }: SkillFiles,
  formats: readonly Format[],
): Finding[] {
  const format = formatNamed("skillpact", formats);
  if (kept.size === 0 || !folder.has(format.fileName)) return [];
  const contract = unlessRefused(() => parseAs(format, folder.text(format.fileName)).data);
  const hashed = Object.keys(asData(valueAt(contract, "/integrity/files")) ?? {});
  const byReason = groupBy(hashed, (path) => kept.get(path));
  return [...byReason].flatMap(([why, paths]) => {
    if (why === undefined) return [];
    const subject = paths.length > 1 ? `${listed(paths)}, each of which` : `${paths[0]}, which`;
    const hint = "move it out of the skill or add it to integrity.exclude, and run `skill hash`";
    const message = `integrity.files lists ${subject} ${WHY_PRIVATE[why]} and so is never copied`;
    return { ...error("PRIVATE_HASHED", message, undefined, hint), file: folder.label(format.fileName) };
  });
}
