import type { Finding } from "@skillshift/core";
import {
  checkPolicy,
  error,
  type Folder,
  formatOfFile,
  type Identified,
  identifyParsed,
  isPolicy,
  parseAs,
  placed,
} from "@skillshift/core/internal";
import { failureOf } from "../files/failure.js";
import { readText } from "../files/read.js";
import { checkExamples } from "./examples.js";

/** One file, checked by itself. */
export interface Checked {
  /** A format's name or "policy"; undefined if the file does not show which. */
  readonly kind?: string;
  /** Undefined if it could not be read. */
  readonly document?: Identified;
  readonly findings: readonly Finding[];
}

const UNREADABLE = ["SYNTAX", "LIMIT", "ENCODING", "JSON_EXTENDED", "UNKNOWN_FORMAT"];

/** A finding of the parser as `validate` sees it: what hosts would choke on is an error, under the format's own code. */
function judged(finding: Finding, kind: string | undefined): Finding[] {
  const { code } = finding;
  if (kind === "skillpact" && UNREADABLE.includes(code)) return [{ ...finding, level: "error", code: "CONTRACT_JSON" }];
  if (code === "JSON_EXTENDED") return kind === "policy" ? [{ ...finding, level: "error" }] : [];
  if (code === "FRONTMATTER_LATE") return [{ ...finding, level: "error", code: "FRONTMATTER_MISSING" }];
  return [code === "YAML_UNQUOTED" ? { ...finding, level: "error" } : finding];
}

async function checkIdentified(document: Identified, folder?: Folder): Promise<Finding[]> {
  const { format, data, syntax } = document;
  const isYamlContract = format.name === "skillpact" && syntax !== "json";
  return [
    ...(isYamlContract ? [error("CONTRACT_JSON", "a contract must be JSON", "")] : []),
    ...format.check(data, folder),
    ...(format.name === "v1" ? await checkExamples(data) : []),
  ];
}

function unread(thrown: unknown, file: string, from: string | undefined, text = ""): Checked {
  const kind = from ?? formatOfFile(file)?.name ?? (text.includes('"contract_version"') ? "skillpact" : undefined);
  return { kind, findings: failureOf(thrown, file).flatMap((finding) => judged(finding, kind)) };
}

/** Gives the folder that a document of that format belongs to, if any. */
type FolderFor = (kind: string) => Folder | undefined;

/** Checks the text of one manifest or policy. */
export async function checkText(
  text: string,
  file: string,
  from: string | undefined,
  folderFor: FolderFor,
): Promise<Checked> {
  try {
    const parsed = parseAs(text, { from, file });
    const syntaxFindings = (kind: string) => parsed.findings.flatMap((finding) => judged(finding, kind));
    if (from === undefined && isPolicy(parsed.data)) {
      return {
        kind: "policy",
        findings: placed([...syntaxFindings("policy"), ...checkPolicy(parsed.data)], { ...parsed, file }),
      };
    }
    const document = identifyParsed(parsed, text, { from, file });
    const kind = document.format.name;
    const findings = [...syntaxFindings(kind), ...(await checkIdentified(document, folderFor(kind)))];
    return { kind, document, findings: placed(findings, document) };
  } catch (thrown) {
    return unread(thrown, file, from, text);
  }
}

/** Checks one manifest or policy on disk. */
export async function checkFile(file: string, from: string | undefined, folderFor: FolderFor): Promise<Checked> {
  try {
    return await checkText(readText(file), file, from, folderFor);
  } catch (thrown) {
    return unread(thrown, file, from);
  }
}
