import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { realPathOf } from "./paths.js";

/** In a worktree or a submodule, `.git` is a file. */
function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/** A path as its repository knows it, with forward slashes. Outside any, it is relative to the current folder. */
export function repositoryPath(path: string): string {
  // Git tracks a file where it really lies, and not where a link leads to it.
  const real = realPathOf(path);
  const absolute = repositoryOf(real) === undefined ? resolve(path) : real;
  const way = relative(repositoryOf(absolute) ?? ".", absolute);
  return way.split(sep).join("/") || ".";
}
