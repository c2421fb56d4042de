// The format's source names only `net.http`. The other names, and the families, are our reading of it.

import { type Effect, granted } from "../../model/permissions.js";
import type { Skill } from "../../model/skill.js";
import { asTexts, type Data } from "../../syntax/json.js";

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

/** Keeps the user's own names, which may be narrower than ours, for the effects that remain. Unknown names go. */
export function regrant(restored: Data, original: Data, { permissions }: Skill): Data {
  const names = granted(permissions).flatMap((effect) => {
    const own = asTexts(original.permissions)?.filter((name) => effectOf(name) === effect) ?? [];
    return own.length > 0 ? own : (NAME_OF[effect] ?? []);
  });
  return { ...restored, permissions: names };
}
