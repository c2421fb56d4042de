import type { AisaOperation } from "@skillshift/schemas";
import type { Effect } from "../../model/permissions.js";

export type Mode = AisaOperation["mode"];

/** The effect of each mode. `ddl` is a destructive write, and a dry run does nothing. */
export const EFFECT_OF: Readonly<Record<Mode, Effect | undefined>> = {
  read: "read",
  dry_run: undefined,
  write: "write",
  send: "send",
  ddl: "write",
};

export const MODES = Object.keys(EFFECT_OF) as Mode[];

/** The effects that the format speaks of. On the others it is silent. */
export const DECLARED: readonly Effect[] = ["read", "write", "send"];

/** True for the modes that `writes: true` announces. */
export function isWriting(mode: unknown): boolean {
  return mode === "write" || mode === "send" || mode === "ddl";
}
