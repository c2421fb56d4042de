// A lint rule: imports run one way, between folders too. Biome's `noImportCycles` refuses cycles between files.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./workspace.js";

/** Each package's folders and top files, lowest first. One may import only those before it. */
const LAYERS = {
  core: [
    ...["messages", "syntax", "model", "schema"],
    // The table of hosts is only data, and the formats need it. The rest of `hosts/` builds on the conversion.
    ...["hosts/loader", "hosts/table"],
    ...["evidence", "formats/kit", "formats/skill-md", "formats/*", "formats", "files", "read"],
    ...["audit", "lossless", "convert", "hosts", "validate", "diff", "sync", "plugin", "migrate", "seal", "decide"],
    ...["inspect", "run", "create", "output", "engine", "*"],
  ],
  convert: [
    "usage",
    "text",
    "files",
    "batch",
    "validate",
    "types",
    "install",
    "sync",
    // A policy plans an install to check a copy, and `convertFiles` asks the policy before it installs.
    ...["convert", "policy", "convert/convert"],
    "*",
    "report",
    "cli",
    "bin",
    "index",
    "internal",
  ],
  page: ["jobs", "worker", "sources", "editor", "app", "views", "main"],
  create: ["plan", "types", "write", "adopt", "create", "cli", "bin", "index"],
};

/** The folder, or top file, that a path below `src` belongs to. Each format is one of its own, as is a listed file. */
function unitOf(path, layers) {
  const [first, second, third] = path.replace(/\.[jt]s$/, "").split("/");
  const inner = `${first}/${second}`;
  return layers.includes(inner) || (first === "formats" && third) ? inner : first;
}

/** Units that the list does not name share the place of its `*`, so none of them may import another. */
function placeOf(unit, layers) {
  return layers.indexOf(layers.includes(unit) ? unit : unit.replace(/[^/]+$/, "*"));
}

function* faultsIn(name, layers) {
  const source = join(root, "packages", name, "src");
  for (const file of readdirSync(source, { recursive: true }).filter((path) => path.endsWith(".ts"))) {
    const path = file.replaceAll("\\", "/");
    for (const [, target] of readFileSync(join(source, file), "utf8").matchAll(/(?:from |import\(?\s?)"([^"]+)"/g)) {
      const place = `packages/${name}/src/${path}`;
      if (name === "core" && target.startsWith("node:")) yield `${place}: core is pure, and may not import ${target}`;
      if (name === "page" && target.startsWith("@skillshift/") && !/^@skillshift\/core(\/kit)?$/.test(target))
        yield `${place}: the page uses only core's public functions, and may not import ${target}`;
      if (!target.startsWith(".")) continue;
      if (target.endsWith("/parsers.cjs")) continue;
      const [from, to] = [path, posix.join(posix.dirname(path), target)].map((one) => unitOf(one, layers));
      if (from !== to && placeOf(to, layers) >= placeOf(from, layers)) yield `${place}: ${from} may not import ${to}`;
    }
  }
}

const faults = Object.entries(LAYERS).flatMap(([name, layers]) => [...faultsIn(name, layers)]);
for (const fault of faults) console.error(`${fault} (see scripts/check-imports.js)`);
process.exitCode = faults.length > 0 ? 1 : 0;
