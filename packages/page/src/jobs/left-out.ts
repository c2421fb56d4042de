import { isInstalled } from "@skillshift/core/kit";

/** These show where a repository starts, and what it ignores. */
const OF_GIT = /(^|\/)\.git\/(info\/(exclude)?)?$/;

/**
 * True for what lies in an installed folder: it is no part of a skill, and may be more than all the rest. `has` tells
 * which files there are, and the path of a folder ends in a slash.
 */
export function isLeftOut(path: string, has: (path: string) => boolean): boolean {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  return folders.some((folder) => isInstalled({ has }, folder) && !(folder.endsWith(".git") && OF_GIT.test(path)));
}
