// The findings on the private files that a copy goes without, and on those that it takes with a doubt.
import type { SkillFiles } from "../files/skill-files.js";
import { formatNamed } from "../formats/index.js";
import type { Format } from "../formats/kit/format.js";
import { error, type Finding, unlessRefused, warn } from "../messages/finding.js";
import { listed } from "../messages/wording.js";
import { WHY_PRIVATE } from "../model/file-kinds.js";
import { foldersAbove } from "../model/folder.js";
import { parseAs } from "../read/detect.js";
import { asData, groupBy, unique } from "../syntax/json.js";
import { valueAt } from "../syntax/pointer.js";

const HEADINGS = {
  secret: "may hold a secret",
  ignored: "ignored by git",
  output: "earlier output",
  copy: "earlier output",
  junk: "left by a system or an editor",
} as const;

/** One line for all private and installed files. A folder with none of the skill's files in it is named as a whole. */
function keptAtHome(files: SkillFiles, isWanted: (path: string) => boolean): Finding[] {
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
function doubtfulCopies({ ignored, unread, lookout: { folder } }: SkillFiles): Finding[] {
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
function privateInHashes({ private: kept, lookout: { folder } }: SkillFiles, formats: readonly Format[]): Finding[] {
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

/** All that a copy of these files has to say of what is private. A path that is not wanted anyway goes unnamed. */
export function privacyFindings(
  formats: readonly Format[],
  files: SkillFiles,
  isWanted: (path: string) => boolean,
): Finding[] {
  return [...privateInHashes(files, formats), ...keptAtHome(files, isWanted), ...doubtfulCopies(files)];
}
