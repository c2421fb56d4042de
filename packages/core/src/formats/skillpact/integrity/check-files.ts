import type { SkillpactContract } from "@skillshift/schemas";
import { error, type Finding, unlessRefused } from "../../../messages/finding.js";
import { counted, quote } from "../../../messages/wording.js";
import { type Folder, foldersAbove, hashOfText } from "../../../model/folder.js";
import { asData, type Data, isData } from "../../../syntax/json.js";
import { below, valueAt } from "../../../syntax/pointer.js";
import { errorFrom, isAtLeast, isVersion } from "../versions.js";
import { filesToCover, MAX_FILES, pathProblem } from "./coverage.js";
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

/** Git and editors change line ends unasked, and hashing again would only break the skill on the other machines. */
function mismatch(folder: Folder, path: string, hash: unknown): Finding {
  const unix = unlessRefused(() => folder.text(path).replaceAll("\r\n", "\n"));
  const at = below(FILES, path);
  if (unix === undefined || ![unix, unix.replaceAll("\n", "\r\n")].some((text) => hashOfText(text) === hash))
    return error("INTEGRITY_MISMATCH", `${quote(path, 200)} has changed since it was hashed`, at, REHASH);
  const hint = "put them back, and keep git from converting them with `* -text` in .gitattributes";
  return error("INTEGRITY_MISMATCH", `${quote(path, 200)} differs from its hash only in its line ends`, at, hint);
}

function* checkFolder(contract: Data, listed: Data, version: Version, folder: Folder): Generator<Finding> {
  const { files, links } = filesToCover(contract, folder);
  const linkSet = new Set(links);
  for (const [path, hash] of Object.entries(listed)) {
    if (pathProblem(path)) continue;
    const at = below(FILES, path);
    const isLinked = [...foldersAbove(path), path].some((step) => linkSet.has(step));
    if (isLinked || path.startsWith(".git/"))
      yield error("INTEGRITY_PATH", `${quote(path, 200)} goes through ${isLinked ? "a symbolic link" : ".git"}`, at);
    else if (!folder.has(path))
      yield error("INTEGRITY_MISSING", `${quote(path, 200)} is listed, but is not there`, at, REHASH);
    else if (folder.hash(path) !== hash) yield mismatch(folder, path, hash);
  }
  const unlisted = (paths: readonly string[]) => paths.filter((path) => !Object.hasOwn(listed, path));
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
export function checkFiles(contract: Data, folder?: Folder): Finding[] {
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

/** The findings about a contract's hashes and signatures, if it has any. */
export function checkIntegrity(contract: Data, folder?: Folder): Finding[] {
  if (!isData(contract.integrity) || !isVersion(contract.contract_version)) return [];
  return [...checkFiles(contract, folder), ...checkSignatures(contract).findings];
}
