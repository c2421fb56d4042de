// A template that extends one of ours may replace files that the project's sync script relies on.
import type { PlannedFile } from "@skillshift/convert/internal";
import { editText, parse } from "@skillshift/core/internal";
import { valueAt } from "@skillshift/core/kit";

const SYNC_SCRIPT = "tools/sync.mjs";

function withYaml(text: string): string {
  const { data } = parse(text, { file: "package.json" });
  if (valueAt(data, "/dependencies/yaml") ?? valueAt(data, "/devDependencies/yaml")) return text;
  return editText(text, [{ op: "set", at: "/devDependencies/yaml", value: "^2.9.1" }]);
}

/** A SKILL.md that has no place for the generated section stays as its template wrote it. */
function withSyncOff(text: string): string {
  return text.includes("<!-- skill sync:") ? text : `${text.trimEnd()}\n\n<!-- skill sync: off -->\n`;
}

const FIXES = new Map([
  ["package.json", withYaml],
  ["SKILL.md", withSyncOff],
]);

/** The files, with what the sync script needs of them for a new project's tests to pass. */
export function fittedToSync(files: readonly PlannedFile[]): readonly PlannedFile[] {
  if (!files.some(({ path }) => path === SYNC_SCRIPT)) return files;
  return files.map((file) => {
    const fix = FIXES.get(file.path);
    return fix && "content" in file ? { ...file, content: fix(file.content.toString()) } : file;
  });
}
