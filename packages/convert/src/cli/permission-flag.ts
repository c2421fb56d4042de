import { type GivenPermissions, scopeFrom } from "@skillshift/core/internal";
import { listOption } from "./program.js";

/** The values of `--permission`. An effect that is given twice gets both scopes, and one with no scope gets `any`. */
function readPermissionFlags(values: readonly string[]): GivenPermissions {
  const scopes = new Map<string, string[]>();
  for (const value of values) {
    const [, effect = "", scope = "any"] = /^([^=]*)(?:=(.*))?$/s.exec(value) ?? [];
    scopes.set(effect, [...(scopes.get(effect) ?? []), scope]);
  }
  return Object.fromEntries([...scopes].map(([effect, parts]) => [effect, scopeFrom(parts.join(","))]));
}

const list = listOption("An effect and its scope, such as network=api.example.com or read=any");

export const permissionFlag = {
  ...list,
  coerce: (value: string | string[]): GivenPermissions => readPermissionFlags(list.coerce(value)),
};
