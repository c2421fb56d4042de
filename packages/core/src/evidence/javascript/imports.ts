// What the text of an import names: a file of the skill, a part of the runtime, or a package.
import { folderOfPath, joinPaths } from "../../model/paths.js";

const BUILT_IN =
  /^(assert|async_hooks|buffer|bun|child_process|cluster|console|constants|crypto|dgram|diagnostics_channel|dns|domain|events|fs|http|http2|https|inspector|module|net|os|path|perf_hooks|process|punycode|querystring|readline|repl|stream|string_decoder|timers|tls|tty|url|util|v8|vm|wasi|worker_threads|zlib)$/;
const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", ".jsx", ".mts", ".cts", ".json"];

export const isLocal = (specifier: string) => /^([./#]|[@~]\/)/.test(specifier);

/** The skill's file that `specifier` means in the file `from`. */
export function resolveFile(specifier: string, from: string, files: ReadonlySet<string>): string | undefined {
  if (specifier.startsWith("/")) return undefined;
  const path = joinPaths(folderOfPath(from), specifier);
  const stems = [
    path,
    path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
    path.replace(/\.js$/, ""),
    joinPaths(path, "index"),
  ];
  return stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending)).find((candidate) => files.has(candidate));
}

/** Without its prefix, version and subpath: `npm:@a/b@1/c` is `@a/b`. */
export function libraryOf(specifier: string): string {
  return /^(?:node:|npm:|jsr:)?((?:@[^/]+\/)?[^/@]+)/.exec(specifier)?.[1] ?? specifier;
}

/** The npm package that an import needs, if any. */
export function packageOf(specifier: string): string | undefined {
  const library = libraryOf(specifier);
  return /^(?!npm:)\w+:/.test(specifier) || BUILT_IN.test(library) ? undefined : library;
}
