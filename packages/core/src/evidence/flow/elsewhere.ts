// The code in the skill's other files that a script runs, with the values that it hands there.

import { keptFor } from "../../syntax/kept.js";
import { interpret } from "../actions/index.js";
import { changed } from "../changed.js";
import { type Notes, recorderFor } from "../recorder.js";
import { readingWithoutImporters } from "./live.js";
import type { Reading } from "./reading.js";
import { sitesOf } from "./sites.js";
import { type Call, lastName, type Module } from "./tree.js";

/** The methods of a client or a path, which may itself be what is handed over. */
const MAY_ACT = /^(get|post|put|patch|delete|request|goto|rename|replace|create|send|execute|walk|write)$/;

/** The deeds whose evidence does not depend on what a call is handed. */
const ONLY_LOCAL = /^(read|write|print|folder)$/;

function mayActOnHanded({ callee, positional }: Call): boolean {
  const method = lastName(callee);
  // In `replace("a", b)` and `replace(/a/, b)`, the object is a text. The tree has a pattern as an `either` with no option.
  const [first, second] = positional;
  const isPattern = first?.kind === "literal" || (first?.kind === "either" && first.options.length === 0);
  return MAY_ACT.test(method) && !(method === "replace" && isPattern && second);
}

/** Takes down what one call does. */
export function recordCall(call: Call, reading: Reading, script = reading.script): void {
  if (reading.dialect.readsOwnFile?.(call, script)) return;
  for (const site of sitesOf(call, reading)) interpret(site, script);
}

/** The calls of a file that may do something, each with what it shows there. All its importers share them. */
export const actingIn = keptFor((module: Module, reading: Reading) => {
  const own = readingWithoutImporters(module, reading);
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
    } else if (mayActOnHanded(call)) acting.push({ call, shown: undefined });
  }
  return acting;
});

/** Takes down the deeds of other files. A host, a program or a variable that only this script shows is its evidence too. */
export function recordElsewhere(reading: Reading): void {
  const { record, wanted } = reading.script;
  for (const { call, shown } of reading.modules.slice(1).flatMap((other) => actingIn(other, reading))) {
    const isLocal = shown?.deeds.length && shown.deeds.every(({ kind }) => ONLY_LOCAL.test(kind));
    const line = isLocal && wanted !== "commands" ? undefined : reading.live(call);
    if (line === undefined) continue;
    const there = record.through(call.space.module.path);
    function isNew(kind: string, name: string | undefined): boolean {
      const known = name === undefined ? shown?.gaps : shown?.evidence.filter(({ value }) => value === name);
      return !known?.some((piece) => piece.kind === kind);
    }
    const sorted = changed(there, {
      effect: (effect, at, ...rest) =>
        isNew("effect", effect) ? record.effect(effect, line, ...rest) : there.effect(effect, at, ...rest),
      network: (host, at) => (isNew("host", host) ? record.network(host, line) : there.network(host, at)),
      program: (name, at) => (isNew("program", name) ? record.program(name, line) : there.program(name, at)),
      env: (name) => isNew("env", name) && record.env(name, line),
    });
    recordCall(call, reading, changed(reading.script, { record: sorted }));
  }
}
