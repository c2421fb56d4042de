import { relative, resolve } from "node:path";
import { folderAbove, realPathOf, withSlashes } from "./paths.js";

/** The top folder of the repository in which an absolute path lies. */
export const repositoryOf = (path: string): string | undefined => folderAbove(path, [".git"]);

/** A path as its repository knows it, with forward slashes. Outside any, it is relative to the current folder. */
export function repositoryPath(path: string): string {
  // Git tracks a file where it really lies, and not where a link leads to it.
  const real = realPathOf(path);
  const absolute = repositoryOf(real) === undefined ? resolve(path) : real;
  const way = relative(repositoryOf(absolute) ?? ".", absolute);
  return withSlashes(way) || ".";
}
