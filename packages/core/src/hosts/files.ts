import type { Sidecar } from "../formats/skill-md/sidecar.js";
import type { Finding } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import type { Data } from "../syntax/json.js";

/** What a host sees of a skill. */
export interface HostFiles {
  /** The text of the SKILL.md, its data, and what its parser had to put up with. */
  readonly text: string;
  readonly data: Data;
  readonly findings: readonly Finding[];
  readonly sidecar?: Sidecar;
  readonly folder?: Folder;
}
