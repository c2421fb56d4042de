// What the text of an import names: a file of the skill, a part of the runtime, or a package.
import { folderOfPath, joinPaths } from "../../../model/paths.js";
import { STANDARD } from "../../catalog/packages.js";
import { HOLE, type Script } from "../../script.js";

const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", ".jsx", ".mts", ".cts", ".json"];

/** In `${__dirname}/lib.js` the hole is taken for the skill's folder. */
const plain = (specifier: string) => specifier.replace(/^.*node_modules\//s, "").replace(/^\0\//, "./");

/** The skill's file that `specifier` means in the file `from`. */
export function fileOf(specifier: string, from: string, { files }: Script): string | undefined {
  if (!plain(specifier).startsWith(".")) return undefined;
  const path = joinPaths(specifier.startsWith(HOLE) ? "" : folderOfPath(from), plain(specifier));
  const stems = [
    path,
    path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
    path.replace(/\.js$/, ""),
    joinPaths(path, "index"),
  ];
  for (const stem of stems) for (const ending of ENDINGS) if (files.has(stem + ending)) return stem + ending;
  return undefined;
}

/** Without its prefix, version and subpath: `npm:@a/b@1/c` is `@a/b`. */
export function libraryOf(specifier: string): string | undefined {
  const name = plain(specifier);
  if (name.includes(HOLE) || /^([./#]|[@~]\/|(https?|data|file):)/.test(name)) return undefined;
  return /^(?:node:|npm:|jsr:)?((?:@[^/]+\/)?[^/@]+)/.exec(name)?.[1];
}

/** The npm package that an import needs, if any. */
export function packageOf(specifier: string): string | undefined {
  const library = libraryOf(specifier);
  return /^(?!npm:)\w+:/.test(specifier) || STANDARD.npm.includes(library ?? "") ? undefined : library;
}
