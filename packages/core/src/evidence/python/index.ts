// The reader of Python.
import type { Recorder, Script, Usage } from "../script.js";
import { recordCall } from "./effects.js";
import { recordEnvironment } from "./environment.js";
import { type Reading, readingOf } from "./evaluate.js";
import { recordFileParameters } from "./file-parameters.js";
import { recordImports } from "./imports.js";
import { moduleAt } from "./module.js";
import { recordStoredProxies } from "./proxies.js";
import { callsElsewhere } from "./reached.js";
import { recordSettings } from "./settings.js";
import { usageOf } from "./usage.js";

/**
 * A recorder that only keeps the hosts, programs and variables which the script itself spells out. An unknown one is
 * kept if the script changes another file's values, since the reading of that file cannot tell.
 */
function onlyOwnWords(reading: Reading): Recorder {
  const { record, text } = reading.script;
  const ignore = () => undefined;
  const isQuoted = (name: string) => text.includes(`"${name}`) || text.includes(`'${name}`);
  return {
    effect: ignore,
    package: ignore,
    followed: ignore,
    mcp: ignore,
    uses: ignore,
    unread: ignore,
    network: (host, line) =>
      (host ? text.includes(`//${host}`) : reading.changesOtherFiles()) && record.network(host, line),
    program: (name, line) => (name ? isQuoted(name) : reading.changesOtherFiles()) && record.program(name, line),
    env: (name, line) => isQuoted(name) && record.env(name, line),
  };
}

/** An address or a command that the script hands to a function of another of the skill's files is its own evidence. */
function recordHandedOver(reading: Reading): void {
  const script = { ...reading.script, record: onlyOwnWords(reading) };
  for (const { call, start } of callsElsewhere(reading)) recordCall(call, reading, script, start.node.line);
}

/** Takes down what a Python file does, and gives its usage. */
export function readPython(script: Script): Usage {
  const module = moduleAt(script.path, script);
  if (!module) throw new RangeError("it is nested too deep");
  if (module.errorLine) script.record.unread("it has a syntax error", module.errorLine);
  const reading = readingOf(module, script);
  recordImports(module.imports, script);
  for (const call of [...module.calls, ...module.scopes.flatMap(({ decorators }) => decorators)])
    recordCall(call, reading);
  recordFileParameters(reading);
  recordEnvironment(reading);
  recordSettings(reading);
  recordStoredProxies(reading);
  recordHandedOver(reading);
  return usageOf(reading);
}
