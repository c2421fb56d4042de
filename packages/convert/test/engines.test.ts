// `engines` may promise only versions of Node that every installed dependency accepts.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";
import { folderOf, ROOT } from "./support.js";

const PACKAGES = readdirSync(join(ROOT, "packages")).map((name) => join(ROOT, "packages", name));
const WORKSPACE = [ROOT, join(ROOT, "examples"), ...PACKAGES];

const manifestIn = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
const namesIn = (...lists) => lists.flatMap((list = {}) => Object.keys(list));

/** The folder in which a package is installed for the one in `from`, if it is. */
function installed(name, from) {
  const places = createRequire(join(from, "package.json")).resolve.paths(`${name}/`);
  const dir = places.map((place) => join(place, name)).find((path) => existsSync(join(path, "package.json")));
  return dir && realpathSync(dir);
}

/** Those of these packages, and of all that they depend on, that refuse a version of Node in the range. */
function refusing(range, dirs) {
  const all = new Set(dirs);
  for (const dir of all) {
    const { dependencies, optionalDependencies } = manifestIn(dir);
    const below = namesIn(dependencies, optionalDependencies).flatMap((name) => installed(name, dir) ?? []);
    for (const dependency of below) all.add(dependency);
  }
  return [...all]
    .map(manifestIn)
    .filter(({ engines }) => engines?.node && !subset(range, engines.node))
    .map(({ name, engines }) => `${name} needs ${engines.node}`);
}

test.each(WORKSPACE.map((dir) => [manifestIn(dir).name, dir]))("%s agrees with its dependencies on Node", (_, dir) => {
  const { engines, dependencies, devDependencies } = manifestIn(dir);
  const dirs = namesIn(dependencies, devDependencies).map((name) => installed(name, dir));
  expect(engines.node).toBe(manifestIn(ROOT).engines.node);
  expect(refusing(engines.node, dirs)).toEqual([]);
});

test.each(["ts-cli", "ts-mcp"])("a %s project agrees with its dependencies on Node", (template) => {
  const folder = folderOf();
  folder.create(`weather --yes --template ${template}`);
  const { engines, dependencies, devDependencies } = folder.json("weather/package.json");
  // Our own copies stand in for those that the project would install.
  const dirs = namesIn(dependencies, devDependencies).map((name) => {
    const ours = WORKSPACE.map((dir) => installed(name, dir)).find(Boolean);
    expect(ours, `${name} is installed in the workspace`).toBeDefined();
    return ours;
  });
  expect(refusing(engines.node, dirs)).toEqual([]);
});

test("a range that is too wide is caught", () => {
  expect(refusing(">=20.19", PACKAGES).join("\n")).toContain("yargs needs");
});
