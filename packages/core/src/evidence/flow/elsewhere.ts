// The code in the skill's other files that a script runs, with the values that it hands there.

import { keptFor } from "../../syntax/kept.js";
import { interpret } from "../actions/index.js";
import { changed } from "../changed.js";
import { type Notes, recorderFor } from "../recorder.js";
import type { Value } from "../values.js";
import { wholeReadingOf } from "./live.js";
import { evaluate, type Reading } from "./reading.js";
import { sitesOf } from "./sites.js";
import { type Call, type Expr, homeOf, type Module } from "./tree.js";

/** The deeds whose evidence does not depend on what a call is handed. */
const ONLY_LOCAL = /^(read|write|print|folder)$/;

/** What a chain of members and calls starts with. */
function startOf(expr: Expr): Expr {
  return expr.kind === "member" ? startOf(expr.owner) : expr.kind === "call" ? startOf(expr.callee) : expr;
}

/** True where a caller in another file may decide what is called, or which variable is read. */
function mayActOnHanded({ callee }: Call, own: Reading): boolean {
  const start = startOf(callee);
  const isGlobal = start.kind === "name" && (homeOf(start.name, start.space)?.kind ?? "module") === "module";
  const isFixed = (value: Value) =>
    value.kind === "definition" || (value.kind === "external" && !value.name.startsWith("environment."));
  const callees = isGlobal ? evaluate(callee, own) : [];
  return callees.length === 0 || !callees.every(isFixed);
}

/** Takes down what one call does. */
export function recordCall(call: Call, reading: Reading, script = reading.script): void {
  if (reading.dialect.readsOwnFile?.(call, script)) return;
  for (const site of sitesOf(call, reading)) interpret(site, script);
}

/** The calls of a file that may do something, each with what it shows there. All its importers share them. */
export const actingIn = keptFor((module: Module, reading: Reading) => {
  const own = wholeReadingOf(module, reading);
  function newPage() {
    const { notes, record } = recorderFor("");
    return { notes, script: changed(reading.script, { record }) };
  }
  // Most calls show nothing, so one page serves until a call does.
  let page = newPage();
  const acting: { call: Call; shown?: Notes }[] = [];
  for (const call of module.calls) {
    const { notes, script } = page;
    recordCall(call, own, script);
    if (notes.deeds.length + notes.evidence.length + notes.gaps.length > 0) {
      acting.push({ call, shown: notes });
      page = newPage();
    } else if (mayActOnHanded(call, own)) acting.push({ call, shown: undefined });
  }
  return acting;
});

/** Takes down what the script makes its other files do. */
export function recordElsewhere(reading: Reading): void {
  const { record, wanted } = reading.script;
  for (const { call, shown } of reading.modules.slice(1).flatMap((other) => actingIn(other, reading))) {
    const isLocal = shown?.deeds.length && shown.deeds.every(({ kind }) => ONLY_LOCAL.test(kind));
    const line = isLocal && wanted !== "commands" ? undefined : reading.live(call);
    if (line === undefined) continue;
    recordCall(call, reading, changed(reading.script, { record: record.through(call.space.module.path, line) }));
  }
}
