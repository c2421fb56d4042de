// Where --install puts a skill: as few folders as reach every host.
import { homedir } from "node:os";
import { join, parse, relative, resolve } from "node:path";
import { HOSTS, type Host } from "@skillshift/core/internal";
import { refuse, unique } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import { targetOf } from "../files/links.js";
import { isInside } from "../files/paths.js";
import { UsageError } from "../usage.js";

export const INSTALL_SCOPES = ["project", "user"] as const;
export type InstallScope = (typeof INSTALL_SCOPES)[number];

type Environment = Readonly<Record<string, string | undefined>>;

/** One copy of each skill. It has to be right for all its `readers`, and is reported as the output for `hosts`. */
export interface Copy {
  /** With --install, the folder of skills that it goes into. */
  readonly root?: string;
  readonly hosts: readonly Host[];
  readonly readers: readonly Host[];
  /** The hosts that were not named, and read that folder too. */
  readonly others?: readonly Host[];
}

/** The folders of a host's row that the environment keeps it out of. */
function hiddenFolders({ variables = [] }: Host, scope: InstallScope, env: Environment): string[] {
  return variables.flatMap(({ name, hides = [], hidesIfEmpty = [], switchesOff = [] }) => {
    const value = env[name];
    if (value === undefined) return [];
    const ofUser = value === "" ? hidesIfEmpty : hides;
    return [...(scope === "user" ? ofUser : []), ...(/^(1|true)$/i.test(value) ? switchesOff : [])];
  });
}

/** Where one of the user's folders is. A host takes a relative value from the folder that it is started in. */
function userFolder({ variables = [] }: Host, dir: string, env: Environment): string {
  for (const { name, moves } of variables) {
    const value = env[name];
    if (value && moves !== undefined && isInside(dir, moves)) return resolve(value, relative(moves, dir));
  }
  return join(homedir(), dir);
}

/** The folders that a host searches, with the best to install into first. */
function searchedBy(host: Host, scope: InstallScope, env: Environment = process.env): string[] {
  const hidden = hiddenFolders(host, scope, env);
  const dirs = (host.folders?.[scope] ?? []).filter((dir) => !hidden.includes(dir));
  if (scope === "project") return dirs.map((dir) => join(dir));
  const added = (host.variables ?? []).flatMap(({ name, adds }) => {
    const value = env[name];
    return value && adds ? resolve(value, adds) : [];
  });
  return [...added, ...dirs.map((dir) => userFolder(host, dir, env))];
}

/** Where a folder leads once its links are followed, even if nothing is there yet. A project's is relative. */
function resolvedDir(dir: string, scope: InstallScope): string {
  const path = resolve(dir);
  const place = unlessRefused(() => targetOf({ path, within: parse(path).root })) ?? path;
  return scope === "project" ? relative(".", place) || "." : place;
}

const leavesProject = (dir: string, scope: InstallScope) =>
  scope === "project" && !isInside(resolvedDir(dir, scope), ".");

/**
 * All folders in which any host looks for skills, today or with none of its variables set, and the places that they are
 * links to. A project's are relative, and none of them leads out of the project.
 */
export function skillFoldersOf(scope: InstallScope): string[] {
  const dirs = HOSTS.flatMap((host) => [...searchedBy(host, scope), ...searchedBy(host, scope, {})]);
  return unique(dirs.filter((dir) => !leavesProject(dir, scope)).flatMap((dir) => [dir, resolvedDir(dir, scope)]));
}

/** Refuses a folder whose files would land where the user can hardly have meant them to. */
function checkPlace(dir: string, scope: InstallScope, hosts: readonly Host[]): void {
  // Links come with a clone, so one may lead to the user's own skills, or to any other folder.
  if (leavesProject(dir, scope)) {
    const place = resolve(resolvedDir(dir, scope));
    const hint = "use --install user for your own skills, name that place with --out, or remove the link";
    refuse("FILE_ERROR", `cannot install here: a link leads out of the project, to ${place}`, { file: dir, hint });
  }
  for (const { name } of scope === "user" ? hosts.flatMap(({ variables = [] }) => variables) : []) {
    const value = process.env[name];
    if (value?.startsWith("~") && isInside(dir, value))
      throw new UsageError(`${name} starts with a ~, which no host takes for your home; set it to a full path`);
  }
}

/** The copies for these hosts. One folder may be a link to another, and the two are then one. */
export function installedCopies(hosts: readonly Host[], scope: InstallScope): Copy[] {
  const places = new Map<Host, string[]>(
    HOSTS.map((host) => [host, searchedBy(host, scope).map((dir) => resolvedDir(dir, scope))]),
  );
  const readersOf = (root: string, among: readonly Host[]) => among.filter((host) => places.get(host)?.includes(root));
  const copies: Copy[] = [];
  for (let left = hosts; left.length > 0; ) {
    const reach = (dir: string) => readersOf(resolvedDir(dir, scope), left).length;
    const [dir = ""] = unique(left.flatMap((host) => searchedBy(host, scope))).sort((a, b) => reach(b) - reach(a));
    const root = resolvedDir(dir, scope);
    const served = readersOf(root, left);
    checkPlace(dir, scope, served);
    const others = readersOf(root, HOSTS).filter((host) => !hosts.includes(host));
    copies.push({ root, hosts: served, readers: readersOf(root, hosts), others });
    left = left.filter((host) => !served.includes(host));
  }
  return copies;
}
