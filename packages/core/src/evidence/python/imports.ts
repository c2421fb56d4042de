// Where an import leads: to a file of the skill, to the standard library, or to a package.
import type { Script } from "../script.js";
import type { Import, Module } from "./module.js";
import { packageOf } from "./packages.js";

/** Every dotted name under which a file or folder of the skill might be imported, given some `sys.path`. */
function filesByName(script: Script): Map<string, string[]> {
  const known = script.cache.get("python names") as Map<string, string[]> | undefined;
  if (known) return known;
  const names = new Map<string, string[]>();
  for (const path of [...script.files].filter((file) => file.endsWith(".py"))) {
    const parts = path.replace(/(\/__init__)?\.py$/, "").split("/");
    for (const name of parts.map((_, index) => parts.slice(index).join("."))) {
      if (!names.get(name)?.push(path)) names.set(name, [path]);
    }
  }
  script.cache.set("python names", names);
  return names;
}

/** The skill's file that `name` means to the file at `importer`. */
export function fileOf(name: string, importer: string, script: Script): string | undefined {
  const bare = name.replace(/^\.+/, "");
  const dots = name.length - bare.length;
  const stem = [...importer.split("/").slice(0, -Math.max(dots, 1)), ...bare.split(".")].filter(Boolean).join("/");
  const beside = [`${stem}.py`, `${stem}/__init__.py`].find((path) => path !== importer && script.files.has(path));
  if (beside || dots > 0 || !packageOf(name)) return beside;
  return filesByName(script)
    .get(name)
    ?.find((path) => path !== importer);
}

/** The name of what `from a import b` takes, were it a module. */
export function fullName({ module, member }: Import): string {
  return member === undefined ? module : `${module}${module.endsWith(".") ? "" : "."}${member}`;
}

/** Takes down the files and packages that a module imports. */
export function recordImports(imports: Module["imports"], script: Script): void {
  for (const imported of imports) {
    const files = [imported.module, fullName(imported)].flatMap((name) => fileOf(name, script.path, script) ?? []);
    for (const file of files) script.record.uses(file);
    const name = files.length > 0 || imported.module.startsWith(".") ? undefined : packageOf(fullName(imported));
    if (files.length === 0 && /^\.+\w/.test(imported.module))
      script.record.unread("it imports a file that is not in the skill", imported.line);
    if (name) script.record.package("pypi", name, imported.line);
  }
}
