import type { KnownFormat } from "../formats/index.js";
import type { Folder, Reading } from "../formats/kit/format.js";
import { findingsOf, SkillError } from "../messages/finding.js";
import type { Skill } from "../model/skill.js";
import type { Data } from "../syntax/json.js";
import { placed } from "../syntax/positions.js";
import type { Identified } from "./identify.js";

/** The fields of the model that a companion file holds in place of the document that it goes with. */
export const COMPANION_FIELDS = ["description", "instructions", "compatibility", "metadata"] as const;

/** A document, read into the model. */
export interface Opened extends Identified {
  /** What the document says by itself. */
  readonly reading: Reading;
  readonly companion?: Opened;
  /** What it says together with its companion. */
  readonly skill: Skill;
}

/** Reads a document and the companion beside it as one skill. Refuses what the format cannot understand. */
export function open(document: Identified, companion?: Opened, folder?: Folder): Opened {
  try {
    const reading = document.format.read(document.data, folder);
    const fields = COMPANION_FIELDS.map((field) => [field, companion?.skill[field]]);
    const skill = companion ? { ...reading.skill, ...Object.fromEntries(fields) } : reading.skill;
    const { format, data, syntax, locate, findings, file, text } = document;
    return { format, data, syntax, locate, findings, file, text, reading, companion, skill };
  } catch (thrown) {
    throw new SkillError(placed(findingsOf(thrown), document));
  }
}

/** As `open`, for data that a writer has just made. */
export function openData(format: KnownFormat, data: Data, companion?: Opened): Opened {
  return open({ format, data, syntax: "json", locate: () => undefined, findings: [] }, companion);
}

/** The document as a caller gets it; one that was Markdown keeps its text. */
export function presented({ format, data, text }: Pick<Opened, "format" | "data" | "text">): unknown {
  return text ?? format.present(data);
}
