// Where --install puts a skill: as few folders as reach every host.
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Host, readFolder } from "@skillshift/core/internal";
import { type Format, unique } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { realPathOf } from "../files/paths.js";

export const INSTALL_SCOPES = ["project", "user"] as const;
export type InstallScope = (typeof INSTALL_SCOPES)[number];

/** One copy of each skill. It has to be right for all its `readers`, and is reported as the output for `hosts`. */
export interface Copy {
  /** With --install, the folder of skills that it goes into. */
  readonly root?: string;
  readonly hosts: readonly Host[];
  readonly readers: readonly Host[];
}

/** The copies for these hosts. One folder may be a link to another, and the two are then one. */
export function installedCopies(hosts: readonly Host[], scope: InstallScope): Copy[] {
  const rootsOf = ({ folders }: Host) =>
    (folders?.[scope] ?? []).map((dir) => join(scope === "user" ? homedir() : ".", dir));
  const reads = (host: Host, root: string) => rootsOf(host).some((own) => realPathOf(own) === realPathOf(root));
  const copies: Copy[] = [];
  for (let left = hosts; left.length > 0; ) {
    const reached = (root: string) => left.filter((host) => reads(host, root));
    const [root = ""] = unique(left.flatMap(rootsOf)).sort((a, b) => reached(b).length - reached(a).length);
    const served = reached(root);
    copies.push({ root, hosts: served, readers: hosts.filter((host) => reads(host, root)) });
    left = left.filter((host) => !served.includes(host));
  }
  return copies;
}

/** The skills that were found, but for the copies that an earlier --install made of another among them. */
export function withoutInstalled(
  found: readonly Found[],
  copies: readonly Copy[],
  formats: readonly Format[],
): readonly Found[] {
  // Of two copies in hosts' folders, the likelier original is the one for the host that can say most.
  const richest = ({ readers }: Copy) => Math.max(...readers.map(({ keys }) => keys.length));
  const roots = copies.toSorted((a, b) => richest(b) - richest(a)).map(({ root = "" }) => realPathOf(root));
  const rankOf = ({ dir }: Found) => roots.indexOf(realPathOf(dirname(dir)));
  if (found.every((skill) => rankOf(skill) < 0)) return found;

  const best = new Map<string, number>();
  for (const skill of found) {
    const read = () => readFolder(formats, skill.folder, { file: skill.file }, { skipsSurvey: true }).source.skill.name;
    const name = unlessRefused(read) ?? basename(skill.dir);
    best.set(name, Math.min(rankOf(skill), best.get(name) ?? Infinity));
  }
  return found.filter((skill) => rankOf(skill) <= (best.get(basename(skill.dir)) ?? Infinity) || rankOf(skill) < 0);
}
