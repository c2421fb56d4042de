import type { Workspace } from "./workspace.js";

export const DEFAULT_TIMEOUT_S = 120;

/** Something that a manifest promises: a contract's case, a v1 example, or an AISA assertion. */
export interface Trial {
  readonly id: string;
  readonly network: boolean;
  /** Why it cannot run; or the way to run it, which gives its failures, and calls `unenforced` with each limit that did not hold. */
  readonly run: string | ((workspace: Workspace, unenforced: (limit: string) => void) => Promise<string[]>);
}
