// A template that extends one of ours may replace files that the project's sync script relies on.
import type { PlannedFile } from "@skillshift/convert/internal";
import { editText, parse } from "@skillshift/core/internal";
import { valueAt } from "@skillshift/core/kit";

const SYNC_SCRIPT = "tools/sync.mjs";
const LIBRARIES = {
  ajv: "^8.20.0",
  diff: "^10.0.1",
  "fastest-levenshtein": "^1.0.16",
  "markdown-it": "^15.2.2",
  yaml: "^2.9.1",
};

function withLibraries(text: string): string {
  const { data } = parse(text, { file: "package.json" });
  const missing = Object.entries(LIBRARIES).filter(
    ([name]) => !(valueAt(data, `/dependencies/${name}`) ?? valueAt(data, `/devDependencies/${name}`)),
  );
  return missing.reduce(
    (result, [name, value]) => editText(result, [{ op: "set", at: `/devDependencies/${name}`, value }]),
    text,
  );
}

/** A SKILL.md that has no place for the generated section stays as its template wrote it. */
function withSyncOff(text: string): string {
  return text.includes("<!-- skill sync:") ? text : `${text.trimEnd()}\n\n<!-- skill sync: off -->\n`;
}

const FIXES = new Map([
  ["package.json", withLibraries],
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
