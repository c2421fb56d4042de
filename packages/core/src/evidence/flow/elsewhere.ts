// The code in the skill's other files that a script calls, and the values that it hands there.
import { interpret } from "../actions/index.js";
import { silentRecorder } from "../recorder.js";
import { readingOf } from "./evaluate.js";
import { evaluate, type Reading } from "./reading.js";
import { sitesOf } from "./sites.js";
import { type Call, lastName, type Module } from "./tree.js";

type Kind = "network" | "program" | "env";

/** The methods of a client, which may itself be what is handed over. */
const VERB = /^(get|post|put|patch|delete|request|goto)$/;

const readings = new WeakMap<Module, Reading>();

/** The reading of a call's own file, which all the scripts that import it share. */
function alone({ space: { module } }: Call, { script, dialect }: Reading): Reading {
  const reading = readings.get(module) ?? readingOf(module, script, dialect);
  readings.set(module, reading);
  return reading;
}

/** The calls in other files that the script leads to, each with the line of its own call that first does. */
export function callsElsewhere(reading: Reading): Map<Call, number> {
  const found = new Map<Call, number>();
  const calledBy = ({ callee }: Call, from: Reading) =>
    evaluate(callee, from).flatMap((value) =>
      value.kind === "definition" && value.space.module.path !== reading.module.path ? value.space : [],
    );
  for (const start of reading.module.calls) {
    const pending = new Set(calledBy(start, reading));
    for (const { module, firstCall, to } of pending) {
      for (let index = firstCall, call = module.calls[index]; call && call.to <= to; call = module.calls[++index]) {
        if (found.has(call)) continue;
        found.set(call, start.line);
        for (const space of calledBy(call, alone(call, reading))) pending.add(space);
      }
    }
  }
  return found;
}

/** The hosts, programs and variables that one call shows in a reading. An unknown host or program is undefined. */
function targetsOf(call: Call, reading: Reading): [Kind, string | undefined][] {
  const found: [Kind, string | undefined][] = [];
  const keep = (kind: Kind) => (name: string | undefined) => void found.push([kind, name]);
  const record = { ...silentRecorder, network: keep("network"), program: keep("program"), env: keep("env") };
  for (const site of sitesOf(call, reading)) interpret(site, { ...reading.script, record });
  return found;
}

const ownTargets = new WeakMap<Call, string[]>();

/** What a call in another file shows only with this script's values is this script's evidence. */
export function recordHandedOver(reading: Reading): void {
  const { record } = reading.script;
  for (const [call, line] of callsElsewhere(reading)) {
    const known = ownTargets.get(call) ?? targetsOf(call, alone(call, reading)).map(String);
    ownTargets.set(call, known);
    if (known.length === 0 && !VERB.test(lastName(call.callee))) continue;
    for (const [kind, name] of targetsOf(call, reading).filter((target) => !known.includes(String(target)))) {
      if (kind === "env") record.env(name ?? "", line);
      else record[kind](name, line);
    }
  }
}
