import { join } from "node:path";
import { SkillError } from "@skillshift/core";
import {
  below,
  didYouMean,
  error,
  FORMAT_NAMES,
  parse,
  placed,
  quote,
  schemaFindings,
} from "@skillshift/core/internal";
import type { Settings } from "@skillshift/schemas";
import { isSettings } from "@skillshift/schemas/validators";
import { isFile } from "./paths.js";
import { readText } from "./read.js";

export const SETTINGS_FILE = "skillshift.yaml";
export const SETTINGS_FILES = [SETTINGS_FILE, "skillshift.yml"];

/** The answers kept in a folder. Refuses a file that it could only follow in part. */
export function readSettings(folder: string): Settings {
  const file = SETTINGS_FILES.map((name) => join(folder, name)).find(isFile);
  const text = file === undefined ? "" : readText(file);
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
    if (FORMAT_NAMES.some((known) => known === name)) continue;
    findings.push(error("SETTINGS", `unknown format ${quote(name)}`, at, didYouMean(name, FORMAT_NAMES)));
  }
  if (findings.length > 0) throw new SkillError(placed(findings, { ...parsed, file }));
  return { from, set };
}
