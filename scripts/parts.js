// The parts of core that get a file of their own in a bundle, which a run loads when it first uses one of their exports.
import { join, relative } from "node:path";
import { root } from "./workspace.js";

const CORE = join(root, "packages/core/src");

/** By the part's file. A part has its own copy of every other module that it imports, so a module with state is a part too. */
const PARTS = {
  // Four small modules stay out, as every run needs them.
  "evidence.cjs": /^evidence\/(?!(kinds|script|traces|capabilities\/roles)\.js)/,
  "markdown.cjs": /^syntax\/markdown\./,
};

/** For each part, its modules that are imported from outside it. */
const imported = new Map(Object.keys(PARTS).map((file) => [file, new Set()]));

/** An esbuild plug-in that leaves the parts out of a bundle, but for the one that it is. The launcher understands the `#`. */
export const withoutParts = (own) => ({
  name: "without-parts",
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const module = relative(CORE, join(resolveDir, path)).replaceAll("\\", "/");
      const file = Object.keys(PARTS).find((part) => part !== own && PARTS[part].test(module));
      if (!file) return undefined;
      imported.get(file).add(module);
      return { path: `./${file}#${module}`, external: true, sideEffects: false };
    });
  },
});

/** Each part's file and entry point. One that is imported by another comes after it, when all its importers are known. */
export function* parts() {
  for (const [file, modules] of imported) {
    const lines = [...modules].sort().map((module) => `export * as "${module}" from "./${module}";`);
    yield [file, { contents: lines.join("\n"), resolveDir: CORE }];
  }
}
