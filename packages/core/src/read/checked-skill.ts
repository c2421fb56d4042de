import type { Finding } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import type { Document } from "./document.js";

/** Every finding in a skill, and the files that could be read. */
export interface CheckedSkill {
  readonly formats: string[];
  readonly documents: readonly Document[];
  readonly findings: readonly Finding[];
  /** The skill's folder, from which a host may load a SKILL.md that we could not parse. */
  readonly folder?: Folder;
}
