import type { Folder } from "../formats/kit/format.js";
import { type Link, takeEnvelope } from "../lossless/envelope.js";
import { type Finding, findingsOf } from "../messages/finding.js";
import type { Data } from "../syntax/json.js";
import { placed } from "../syntax/positions.js";
import { type Identified, identify } from "./identify.js";
import { type Opened, open } from "./opened.js";

/** What a conversion starts from. Its `data` is without the envelope of `--lossless`. */
export interface Source extends Opened {
  /** The document as the user has it, envelope included. */
  readonly whole: { readonly data: Data; readonly text?: string };
  /** The originals that it carries, oldest first. */
  readonly chain: readonly Link[];
}

export interface Surroundings {
  readonly folder?: Folder;
  /** The file that goes with the document, where its format has one. */
  readonly companion?: { readonly text: string; readonly file?: string };
}

/** Everything that is wrong with a document. Comments are no fault here: only `validate` minds them, in a contract. */
function faultsOf(document: Identified, folder?: Folder): Finding[] {
  const syntax = document.findings.filter(({ code }) => code !== "JSON_EXTENDED");
  return [...syntax, ...placed(document.format.check(document.data, folder), document)];
}

function openCompanion(from: string | undefined, { companion, folder }: Surroundings): [Opened?, ...Finding[]] {
  if (from === undefined || companion === undefined) return [];
  try {
    const document = identify(companion.text, { from, file: companion.file ?? "SKILL.md" });
    return [open(document), ...faultsOf(document, folder)];
  } catch (thrown) {
    return [undefined, ...findingsOf(thrown)];
  }
}

/** Reads a source. What it can understand it takes, so every finding is a warning; the rest it refuses. */
export function openSource(document: Identified, surroundings: Surroundings = {}): Source {
  const { bare, chain, findings: envelopeFindings } = takeEnvelope(document);
  const [companion, ...companionFindings] = openCompanion(document.format.companion, surroundings);
  const opened = open(bare, companion, surroundings.folder);
  const findings = [...faultsOf(bare, surroundings.folder), ...companionFindings, ...envelopeFindings];
  return {
    whole: { data: document.data, text: document.text },
    chain,
    ...opened,
    findings: findings.map((finding) => ({ ...finding, level: "warn" })),
  };
}
