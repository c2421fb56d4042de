import type { AcceptedLoss, Settings as Stored } from "@skillshift/schemas";
import { isSettings } from "@skillshift/schemas/validators";
import type { Format } from "../formats/kit/format.js";
import { HOST_NAMES } from "../hosts/table.js";
import { error, type Finding, SkillError } from "../messages/finding.js";
import { didYouMean, quote } from "../messages/wording.js";
import type { Folder } from "../model/folder.js";
import { type GivenPermissions, scopeFrom, scopeProblem } from "../model/given-permissions.js";
import { parse } from "../syntax/parse.js";
import { below } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";
import { schemaFindings } from "../syntax/schema-errors.js";
import { topFilesOf } from "./manifests.js";

export const SETTINGS_FILE = "skillshift.yaml";
const SETTINGS_FILES = [SETTINGS_FILE, "skillshift.yml"];

/** What skillshift.yaml says. */
export interface Settings extends Pick<Stored, "from" | "set"> {
  readonly permissions?: GivenPermissions;
  /** Each with its place in that file. */
  readonly accept?: readonly (AcceptedLoss & { readonly place: Partial<Finding> })[];
}

function permissionsIn({ permissions = {} }: Stored): GivenPermissions {
  const entries = Object.entries(permissions);
  return Object.fromEntries(entries.map(([effect, scope]) => [effect, scopeFrom([scope].flat().join(","))]));
}

/** The answers kept in a folder. Refuses a file that it could only follow in part. */
export function readSettings(formats: readonly Format[], folder: Folder): Settings {
  const path = topFilesOf(folder).find((name) => SETTINGS_FILES.includes(name));
  if (path === undefined) return {};
  const [file, text] = [folder.label(path), folder.text(path)];
  const names = [...formats.map(({ name }) => name), ...HOST_NAMES];
  if (!/^\uFEFF?\s*[^#\s]/m.test(text)) return {};
  // A number that would lose its spelling, such as 1.10, was meant as text.
  const parsed = parse(text, { file, staysText: (_, source) => String(Number(source)) !== source });
  const findings = schemaFindings(isSettings, parsed.data, "SETTINGS");
  const stored = findings.length === 0 ? (parsed.data as Stored) : {};
  const { from, set = {}, accept = [] } = stored;
  const permissions = permissionsIn(stored);
  for (const [effect, scope] of Object.entries(permissions)) {
    const problem = scopeProblem(effect, scope);
    if (problem) findings.push(error("SETTINGS", problem, below("/permissions", effect)));
  }
  for (const [i, { pointer, file }] of accept.entries()) {
    if ((pointer ?? file) === undefined)
      findings.push(error("SETTINGS", "an accepted loss needs a `pointer`, or a `file`", below("/accept", i)));
  }
  const named = [
    ...accept.map(({ target }, i) => [target, below("/accept", i, "target")]),
    ...(from === undefined ? [] : [[from, "/from"]]),
    ...Object.keys(set).map((name) => [name, below("/set", name)]),
  ];
  for (const [name = "", at] of named) {
    if (names.includes(name)) continue;
    const hint = didYouMean(name, names) ?? "--plugin adds a format";
    findings.push(error("SETTINGS", `unknown format ${quote(name)}`, at, hint));
  }
  if (findings.length > 0) throw new SkillError(placed(findings, { ...parsed, file }));
  const placeOf = (i: number) => ({ file, ...parsed.locate(below("/accept", i)) });
  return { from, set, permissions, accept: accept.map((entry, i) => ({ ...entry, place: placeOf(i) })) };
}
