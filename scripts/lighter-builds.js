import { createRequire } from "node:module";
import { join } from "node:path";

/** An esbuild plug-in that takes the builds of three libraries which start soonest. */
export const lighterBuilds = {
  name: "lighter-builds",
  setup(plugin) {
    // yaml gives Node its CommonJS build, which cannot be trimmed, and asks `process.env` about every token.
    plugin.onResolve({ filter: /^yaml$/ }, ({ importer }) => ({
      path: join(createRequire(importer).resolve("yaml/package.json"), "../browser/index.js"),
    }));
    // Node's build of yargs-parser prepares to load configuration files, which no command has.
    plugin.onResolve({ filter: /^yargs-parser$/ }, ({ importer }) =>
      importer.includes("node_modules") ? undefined : { path: createRequire(importer).resolve("yargs-parser/browser") },
    );
    // The formatter of jsonc-parser, which we do not use, makes 1,400 strings of white space as it loads.
    plugin.onResolve({ filter: /^\.\/string-intern$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, `${path}.js`),
      sideEffects: false,
    }));
  },
};
