// Which of the skill's files an import leads to.

import { keptFor } from "../../../syntax/kept.js";
import { packageOnPypi } from "../../catalog/index.js";
import { addTo } from "../../flow/build.js";
import type { Script } from "../../script.js";

/** Every dotted name under which a file or folder of the skill might be imported, given some `sys.path`. */
const filesByName = keptFor((files: Script["files"]) => {
  const names = new Map<string, string[]>();
  for (const path of [...files].filter((file) => file.endsWith(".py"))) {
    const parts = path.replace(/(\/__init__)?\.py$/, "").split("/");
    for (const index of parts.keys()) addTo(names, parts.slice(index).join("."), path);
  }
  return names;
});

/** The skill's file that `name` means to the file at `importer`. */
export function fileOf(name: string, importer: string, { files }: Script): string | undefined {
  const bare = name.replace(/^\.+/, "");
  const dots = name.length - bare.length;
  const stem = [...importer.split("/").slice(0, -Math.max(dots, 1)), ...bare.split(".")].filter(Boolean).join("/");
  const beside = [`${stem}.py`, `${stem}/__init__.py`].find((path) => path !== importer && files.has(path));
  if (beside || dots > 0 || !packageOnPypi(name)) return beside;
  return filesByName(files)
    .get(name)
    ?.find((path) => path !== importer);
}
