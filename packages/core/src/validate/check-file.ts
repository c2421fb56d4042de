import type { Format, OtherDocument } from "../formats/kit/format.js";
import { error, type Finding, type FindingCode, findingsOf } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { formatsOfFile, type Hints, otherDocumentIn, parseDocument, parseFor } from "../read/detect.js";
import { type Document, documentOf } from "../read/document.js";
import { inFile } from "../read/wrapping.js";
import { asText, type Data } from "../syntax/json.js";
import { type Parsed, placed } from "../syntax/positions.js";

/** One file, checked by itself. */
export interface CheckedFile {
  /** The name of its format, or of its kind if it describes no skill. Undefined if the file shows neither. */
  readonly kind?: string;
  readonly format?: Format;
  /** Undefined if it could not be read, or describes no skill. */
  readonly document?: Document;
  readonly findings: readonly Finding[];
}

const NOT_JSON: readonly FindingCode[] = ["SYNTAX", "LIMIT", "ENCODING", "JSON_EXTENDED", "UNKNOWN_FORMAT"];

/** A finding of the parser as `validate` sees it: what hosts would choke on is an error, under the format's own code. */
function judged(finding: Finding, format: Format | undefined): Finding[] {
  const { code } = finding;
  if (format?.codeIfNotJson && NOT_JSON.includes(code))
    return [{ ...finding, level: "error", code: format.codeIfNotJson }];
  if (code === "JSON_EXTENDED") return [];
  if (code === "FRONTMATTER_LATE") return [{ ...finding, level: "error", code: "FRONTMATTER_MISSING" }];
  return [code === "YAML_UNQUOTED" ? { ...finding, level: "error" } : finding];
}

function findingsIn(document: Document): Finding[] {
  const { format, data, syntax, folder } = document;
  const code = syntax === "json" ? undefined : format.codeIfNotJson;
  return [
    ...placed(
      document.findings.flatMap((finding) => judged(finding, format)),
      document,
    ),
    ...placed(code ? [error(code, `${format.label} must be JSON`, "")] : [], document),
    ...inFile(placed(format.check(data, folder), document), document),
  ];
}

function checkOther(other: OtherDocument, parsed: Parsed, file?: string): CheckedFile {
  const syntax = parsed.findings.map(
    (finding): Finding => (finding.code === "JSON_EXTENDED" ? { ...finding, level: "error" } : finding),
  );
  return { kind: other.name, findings: placed([...syntax, ...other.check(parsed.data as Data)], { ...parsed, file }) };
}

/** Checks one document. `folderFor` gives the folder that it belongs to, once its format is known. */
export function checkFile(
  formats: readonly Format[],
  read: () => unknown,
  hints: Omit<Hints, "folder">,
  folderFor: (format: Format) => Folder | undefined = () => undefined,
): CheckedFile {
  let content: unknown;
  try {
    content = read();
    const parsed = parseFor(formats, content, hints);
    const other = hints.from ? undefined : otherDocumentIn(formats, parsed.data);
    if (other) return checkOther(other, parsed, hints.file);
    const alone = parseDocument(formats, content, hints, parsed);
    const { format } = alone;
    const document = documentOf({ ...alone, folder: folderFor(format) });
    return { kind: format.name, format, document, findings: findingsIn(document) };
  } catch (thrown) {
    const isShown = ({ telltaleKey }: Format) => telltaleKey && asText(content)?.includes(`"${telltaleKey}"`);
    const format = hints.from ?? formatsOfFile(formats, hints.file)[0] ?? formats.find(isShown);
    return { kind: format?.name, format, findings: findingsOf(thrown).flatMap((finding) => judged(finding, format)) };
  }
}
