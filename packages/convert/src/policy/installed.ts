// Whether an installed copy is what its source gives.
import { join, relative } from "node:path";
import { hostNamed, isSkillFolder, readSettings } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import { bareRun } from "../convert/bare-run.js";
import { planOutputs } from "../convert/plan.js";
import type { Run } from "../convert/run.js";
import { unlessRefused } from "../files/failure.js";
import { type Found, foundFile, readFound } from "../files/find.js";
import { diskFolder } from "../files/folder.js";
import { isFile, isFolder, withSlashes } from "../files/paths.js";
import { compareFile } from "../files/planned-file.js";
import { type Recorded, recordFinder } from "../install/recorded.js";

/** What a record says of a copy. */
export interface Origin {
  readonly source: Found;
  readonly hosts: readonly string[];
  /** The folder of skills that the copy lies in, as the install had it. */
  readonly root: string;
}

const GRANTING_KEY = /^(allowed-tools|hooks|body)(\.|$)/;

/** A key that the skill's own settings would put into a copy, and that no policy or reviewer has seen in its SKILL.md. */
export function grantInSettings({ folder }: Found, formats: readonly Format[]): string | undefined {
  const keys = Object.values(readSettings(formats, folder).set ?? {}).flatMap((values) => Object.keys(values ?? {}));
  return keys.find((key) => GRANTING_KEY.test(key));
}

function skillAt(path: string, formats: readonly Format[]): Found | undefined {
  if (isFile(path)) return foundFile(path, formats);
  const folder = diskFolder(path);
  return isFolder(path) && isSkillFolder(formats, folder, true) ? { path, dir: path, folder } : undefined;
}

/** A function that looks a skill up in the nearest record above it, and in the user's. */
export function originFinder(formats: readonly Format[]): (found: Found) => Origin | undefined {
  const [inProject, ofUser] = [recordFinder("project"), recordFinder("user")];
  function originOf(copy: Recorded | undefined): Origin | undefined {
    const source = copy && unlessRefused(() => skillAt(relative(".", copy.sourcePath) || ".", formats));
    return copy && source && { source, hosts: copy.hosts, root: copy.root };
  }
  return ({ dir, standsAlone, plugin }) =>
    standsAlone || plugin ? undefined : (originOf(inProject(dir)) ?? originOf(ofUser(dir)));
}

/** A run that plans the one copy, and has nothing on the disk to mind. */
function runFor({ source, hosts, root }: Origin, formats: readonly Format[]): Run {
  const readers = hosts.flatMap((name) => hostNamed(name) ?? []).filter(({ folders }) => folders);
  const names = readers.map(({ name }) => name);
  const options = { to: names, install: "project", documentOnly: true } as const;
  return { ...bareRun([source]), options, formats, names, copies: [{ root, hosts: readers, readers }] };
}

/** True if installing the source again would give just the copy's files, which are `paths`. */
export function isMadeFrom(origin: Origin, copy: Found, paths: readonly string[], formats: readonly Format[]): boolean {
  const { source } = origin;
  const [output] =
    unlessRefused(() => {
      if (grantInSettings(source, formats)) return [];
      return planOutputs(source, readFound(source, formats, undefined, true), runFor(origin, formats));
    }) ?? [];
  if (output?.path === undefined) return false;
  const dir = join(output.path, "..");
  const planned = new Map(
    [...output.files, ...(output.copies ?? [])].map((file) => [withSlashes(relative(dir, file.path)), file]),
  );
  return (
    paths.every((path) => planned.has(path)) &&
    [...planned].every(([path, file]) => compareFile({ ...file, path: join(copy.dir, path) }) === "same")
  );
}
