import type { Settings } from "@skillshift/schemas";
import { isSettings } from "@skillshift/schemas/validators";
import type { Format } from "../formats/kit/format.js";
import { error, SkillError } from "../messages/finding.js";
import { didYouMean, quote } from "../messages/wording.js";
import type { Folder } from "../model/folder.js";
import { parse } from "../syntax/parse.js";
import { below } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";
import { schemaFindings } from "../syntax/schema-errors.js";
import { topFilesOf } from "./manifests.js";

export const SETTINGS_FILE = "skillshift.yaml";
const SETTINGS_FILES = [SETTINGS_FILE, "skillshift.yml"];

/** The answers kept in a folder. Refuses a file that it could only follow in part. */
export function readSettings(formats: readonly Format[], folder: Folder): Settings {
  const path = topFilesOf(folder).find((name) => SETTINGS_FILES.includes(name));
  if (path === undefined) return {};
  const [file, text] = [folder.label(path), folder.text(path)];
  const names = formats.map(({ name }) => name);
  if (!/^\uFEFF?\s*[^#\s]/m.test(text)) return {};
  // A number that would lose its spelling, such as 1.10, was meant as text.
  const parsed = parse(text, { file, staysText: (_, source) => String(Number(source)) !== source });
  const findings = schemaFindings(isSettings, parsed.data, "SETTINGS");
  const { from, set = {} } = findings.length === 0 ? (parsed.data as Settings) : {};
  const named = [
    ...(from === undefined ? [] : [[from, "/from"]]),
    ...Object.keys(set).map((name) => [name, below("/set", name)]),
  ];
  for (const [name = "", at] of named) {
    if (names.includes(name)) continue;
    const hint = didYouMean(name, names) ?? "--plugin adds a format";
    findings.push(error("SETTINGS", `unknown format ${quote(name)}`, at, hint));
  }
  if (findings.length > 0) throw new SkillError(placed(findings, { ...parsed, file }));
  return { from, set };
}
