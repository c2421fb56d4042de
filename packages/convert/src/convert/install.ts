// Where --install puts a skill: as few folders as reach every host.
import { homedir } from "node:os";
import { join } from "node:path";
import { HOSTS, type Host } from "@skillshift/core/internal";
import { unique } from "@skillshift/core/kit";
import { realPathOf } from "../files/paths.js";

export const INSTALL_SCOPES = ["project", "user"] as const;
export type InstallScope = (typeof INSTALL_SCOPES)[number];

/** One copy of each skill. It has to be right for all its `readers`, and is reported as the output for `hosts`. */
export interface Copy {
  /** With --install, the folder of skills that it goes into. */
  readonly root?: string;
  readonly hosts: readonly Host[];
  readonly readers: readonly Host[];
  /** The hosts that were not named, and read that folder too. */
  readonly others?: readonly Host[];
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
    const others = HOSTS.filter((host) => !hosts.includes(host) && reads(host, root));
    copies.push({ root, hosts: served, readers: hosts.filter((host) => reads(host, root)), others });
    left = left.filter((host) => !served.includes(host));
  }
  return copies;
}
