// The installed copies whose skills are gone from the inputs.
import { dirname, relative, resolve } from "node:path";
import { coversPath, foldersAbove, isSkillFolder } from "@skillshift/core/internal";
import { compact, error, hasErrors } from "@skillshift/core/kit";
import type { ConvertOutput } from "@skillshift/schemas";
import { unlessRefused } from "../files/failure.js";
import { diskFolder } from "../files/folder.js";
import { entryAt, isFolder, isInside, realPathOf, withSlashes } from "../files/paths.js";
import { STDIN } from "../files/read.js";
import { removeCopy } from "../install/copy.js";
import type { Installed } from "../install/installs.js";
import type { Run } from "./run.js";

/** True for a copy whose source lies, or lay, in one of the run's inputs. An input that is missing holds nothing. */
export function cameFromInputs({ source, sourcePath }: Installed, { paths }: Pick<Run, "paths">): boolean {
  const slashed = withSlashes(sourcePath);
  const matches = (pattern: string) =>
    [...foldersAbove(slashed), slashed].some((path) => coversPath(withSlashes(resolve(pattern)), path));
  const holds = (input: string) =>
    entryAt(input) ? isInside(sourcePath, realPathOf(input)) : /[*?]/.test(input) && matches(input);
  return source !== STDIN && paths.some(holds);
}

/** True where no skill lies at a copy's source any more. One that is broken, or cannot be read, is not gone. */
export function isGone({ source, sourcePath }: Installed, { formats }: Pick<Run, "formats">): boolean {
  const isThere = () =>
    isFolder(sourcePath) ? isSkillFolder(formats, diskFolder(sourcePath), true) : entryAt(sourcePath) !== undefined;
  return source !== STDIN && unlessRefused(isThere) === false;
}

/** The copies for the run's hosts whose source is gone, or was installed under another name by this run. */
export function obsoleteCopies(run: Run): Installed[] {
  const { installs, names, copies, installedNow } = run;
  const roots = new Set(copies.map(({ root = "" }) => realPathOf(root)));
  const isForHosts = ({ dir, hosts }: Installed) =>
    roots.has(realPathOf(dirname(dir))) || hosts.some((host) => names.includes(host));
  function isRenamed({ dir, sourcePath }: Installed): boolean {
    const beside = (installedNow.get(sourcePath) ?? []).filter(
      (other) => realPathOf(dirname(other)) === realPathOf(dirname(dir)),
    );
    return beside.length > 0 && !beside.some((other) => realPathOf(other) === realPathOf(dir));
  }
  return (installs?.all() ?? []).filter(
    (copy) => isForHosts(copy) && cameFromInputs(copy, run) && (isGone(copy, run) || isRenamed(copy)),
  );
}

/** Removes one such copy, or with `check` fails for it. */
export function prune(copy: Installed, { installs, options, names }: Run): ConvertOutput {
  const stale = {
    ...error("OUT_OF_DATE", `${copy.source} no longer has this skill`, undefined, "convert again without --check"),
    file: copy.dir,
  };
  const { removed, findings } =
    options.check || !installs ? { removed: [], findings: [stale] } : removeCopy(copy, installs, options.force);
  return {
    source: relative(".", copy.sourcePath) || ".",
    from: null,
    to: copy.hosts.find((host) => names.includes(host)) ?? names[0] ?? "",
    ok: !hasErrors(findings),
    document: null,
    path: copy.dir,
    removed,
    losses: [],
    findings: findings.map(compact),
  };
}
