// Telling a skill from the copies that --install has made of it.
import { dirname, join, resolve, sep } from "node:path";
import type { Finding } from "@skillshift/core";
import { groupBy, HOST_FORMAT, HOSTS, parseAs, readFolder } from "@skillshift/core/internal";
import { error, type Format, unique, warn } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { isFile, isInside, realPathOf } from "../files/paths.js";
import type { PlannedFile } from "../files/planned-file.js";

/** The skills to install, of those that were found. */
export interface Originals {
  readonly sources: readonly Found[];
  /** For a source that lies in a host's folder, its copies in other such folders. Any of them may be the original. */
  readonly rivals: ReadonlyMap<Found, readonly Found[]>;
}

/** Leaves out the copies that an earlier --install made of another skill among those that were found. */
export function originalsAmong(found: readonly Found[], formats: readonly Format[]): Originals {
  // Of two copies in hosts' folders, the likelier original is the one for the host that comes first, and can say most.
  const places = HOSTS.flatMap(({ folders }) => [folders?.project[0] ?? [], folders?.user[0] ?? []].flat());
  const roots = [...places, ...HOSTS.flatMap(({ folders }) => folders?.project ?? [])].map((dir) => join(sep, dir));
  function rankOf({ dir }: Found): number {
    const parent = dirname(resolve(dir));
    return roots.findIndex((root) => parent.endsWith(root));
  }
  const rivals = new Map<Found, Found[]>();
  if (unique(found.map(rankOf)).length < 2) return { sources: found, rivals };

  const nameOf = ({ folder, file }: Found) =>
    unlessRefused(() => readFolder(formats, folder, { file }, { skipsSurvey: true }).source.skill.name) ?? folder.name;
  const copies = new Set<Found>();
  for (const namesakes of groupBy(found, nameOf).values()) {
    const [source = namesakes[0], ...rest] = namesakes.toSorted((a, b) => rankOf(a) - rankOf(b));
    const installed = rest.filter((skill) => rankOf(skill) > rankOf(source));
    for (const copy of installed) copies.add(copy);
    if (rankOf(source) >= 0) rivals.set(source, installed);
  }
  return { sources: found.filter((skill) => !copies.has(skill)), rivals };
}

/** A source's copies that say something else: a warning, or an error for one that the run would write over. */
export function checkRivals(source: Found, rivals: readonly Found[], writes: readonly PlannedFile[]): Finding[] {
  if (rivals.length === 0) return [];
  const hint = "name the original as the input";
  const bodyOf = ({ folder }: Found) =>
    unlessRefused(() => parseAs(HOST_FORMAT, folder.text(HOST_FORMAT.fileName)).data.body);
  return rivals.flatMap((rival) => {
    const message = `this differs from ${source.path}, and either may be the original`;
    const isReplaced = writes.some(({ path }) => isFile(path) && isInside(realPathOf(path), realPathOf(rival.dir)));
    if (isReplaced) return { ...error("SOURCE_OVERWRITE", message, undefined, hint), file: rival.path };
    return bodyOf(rival) === bodyOf(source)
      ? []
      : { ...warn("PASSED_OVER", message, undefined, hint), file: rival.path };
  });
}
