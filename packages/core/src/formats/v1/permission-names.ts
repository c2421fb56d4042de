// The format's source names only `net.http`. The other names, and the families, are our reading of it.
import type { Effect } from "../../model/permissions.js";

/** The name that is written for each effect that v1 can declare. */
export const NAME_OF: Readonly<Partial<Record<Effect, string>>> = {
  read: "fs.read",
  write: "fs.write",
  network: "net.http",
  exec: "process.spawn",
};

/** The effect that a permission name belongs to, if its family is known. */
export function effectOf(name: string): Effect | undefined {
  if (name === "fs.read") return "read";
  if (name.startsWith("fs.")) return "write";
  if (name.startsWith("net.")) return "network";
  return /^(exec$|(process|proc|shell)\.)/.test(name) ? "exec" : undefined;
}
