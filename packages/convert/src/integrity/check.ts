import { join } from "node:path";
import type { Finding } from "@skillshift/core";
import {
  asData,
  below,
  counted,
  type Data,
  error,
  errorFrom,
  isAtLeast,
  isVersion,
  quote,
  valueAt,
} from "@skillshift/core/internal";
import type { SkillpactContract } from "@skillshift/schemas";
import { isFile } from "../files/paths.js";
import { filesToCover, hashOf, MAX_FILES, pathProblem } from "./coverage.js";
import { checkSignatures } from "./signatures.js";

type Version = SkillpactContract["contract_version"];

const FILES = "/integrity/files";
const REHASH = "if the change is yours, run `skill hash`";
const MAX_NAMED = 20;

/** One finding for each of the first files, and one for all the rest. */
function forEachFile(files: readonly string[], finding: (name: string) => Finding): Finding[] {
  const rest = files.length > MAX_NAMED ? [`each of ${counted(files.length - MAX_NAMED, "more file")}`] : [];
  return [...files.slice(0, MAX_NAMED).map((file) => quote(file, 200)), ...rest].map(finding);
}

function* checkFolder(contract: Data, listed: Data, version: Version, folder: string): Generator<Finding> {
  const { files, links } = filesToCover(contract, folder);
  const linkSet = new Set(links);
  for (const [path, hash] of Object.entries(listed)) {
    if (pathProblem(path)) continue;
    const at = below(FILES, path);
    const isLinked = path.split("/").some((_, i, segments) => linkSet.has(segments.slice(0, i + 1).join("/")));
    if (isLinked || path.startsWith(".git/"))
      yield error("INTEGRITY_PATH", `${quote(path, 200)} goes through ${isLinked ? "a symbolic link" : ".git"}`, at);
    else if (!isFile(join(folder, path)))
      yield error("INTEGRITY_MISSING", `${quote(path, 200)} is listed, but is not there`, at, REHASH);
    else if (hashOf(join(folder, path)) !== hash)
      yield error("INTEGRITY_MISMATCH", `${quote(path, 200)} has changed since it was hashed`, at, REHASH);
  }
  const unlisted = (paths: string[]) => paths.filter((path) => !Object.hasOwn(listed, path));
  yield* [
    ...forEachFile(unlisted(links), (name) =>
      error("INTEGRITY_PATH", `${name} is a symbolic link`, FILES, "put the file itself there"),
    ),
    ...forEachFile(unlisted(files), (name) =>
      error("INTEGRITY_UNLISTED", `${name} is not hashed`, FILES, "run `skill hash`"),
    ),
  ].map((finding) => errorFrom("0.8", version, finding));
}

/** The findings about `integrity.files`. Without a folder, only the list itself is checked. */
export function checkFiles(contract: Data, folder?: string): Finding[] {
  const { contract_version: version } = contract;
  const listed = asData(valueAt(contract, FILES)) ?? {};
  const paths = Object.keys(listed);
  if (!isVersion(version)) return [];
  if (paths.length > MAX_FILES) return [error("INTEGRITY_PATH", "the list passes the limit of 10,000 files", FILES)];
  const lacksSkillMd = isAtLeast(version, "0.8") && !paths.includes("SKILL.md");
  return [
    ...(lacksSkillMd ? [error("INTEGRITY_EMPTY", "SKILL.md is not hashed", "/integrity", "run `skill hash`")] : []),
    ...paths.flatMap((path) => {
      const problem = pathProblem(path);
      return problem ? error("INTEGRITY_PATH", `the path ${quote(path)} ${problem}`, below(FILES, path)) : [];
    }),
    ...(folder === undefined ? [] : checkFolder(contract, listed, version, folder)),
  ];
}

/** The findings about a contract's hashes and signatures, and the keys that signed it as its author. */
export function checkIntegrity(contract: Data, folder?: string): { findings: Finding[]; authors: string[] } {
  if (!isVersion(contract.contract_version)) return { findings: [], authors: [] };
  const { findings, authors } = checkSignatures(contract);
  return { findings: [...checkFiles(contract, folder), ...findings], authors };
}
