// The variables of the environment that a skill sets itself.
import { hostOf } from "../addresses.js";
import { SERVICES } from "../catalog/services.js";
import { HOLE, type Recorder } from "../script.js";
import { startOf, untraced } from "../traces.js";
import { textsIfAny, tracedOf, type Values } from "../values.js";
import { hostOfProxy } from "./requests.js";

/** A client whose key is `OPENAI_API_KEY` takes its address from `OPENAI_BASE_URL`. */
function isBaseOfService(name: string): boolean {
  const [, start] = /^(\w+?_)(?:BASE_URL|API_BASE|ENDPOINT(?:_URL)?)$/.exec(name) ?? [];
  return start !== undefined && SERVICES.some(({ key }) => typeof key === "string" && key.startsWith(start));
}

/** Takes down `https_proxy=address`. An unknown one is left out, as it mostly hands the user's own setting on. */
export function recordIfProxy(name: string, value: string, line: number, record: Recorder): void {
  const proxy = /^(https?|ftp|all)_proxy$/i.test(name) ? hostOfProxy(untraced(value)) : undefined;
  if (proxy) record.network(proxy, line);
}

/** Takes down `NAME=value`. The arguments of one script mean nothing in another, so a value keeps only its folder. */
export function recordExport(name: string, value: string, line: number, record: Recorder): void {
  if (name.includes(HOLE) || value === "") return;
  recordIfProxy(name, value, line, record);
  if (isBaseOfService(name)) record.network(hostOf(untraced(value)), line);
  const { origin = "", rest } = startOf(value);
  const folder = /^(skill|work|home|temp)$/.test(origin) ? value.slice(0, value.length - rest.length) : "";
  record.exports(name, folder + untraced(value.slice(folder.length)));
}

/** The same for each value of an expression, but for the variable's own. */
export function recordExports(name: string, values: Values, line: number, record: Recorder): void {
  const fresh = values.filter((value) => value.kind !== "variable" || value.name !== name);
  for (const value of textsIfAny(fresh, tracedOf)) recordExport(name, value, line, record);
}

/** The same for each entry of a record. */
export function recordExportsIn(records: Values, line: number, record: Recorder): void {
  for (const variables of records.filter((value) => value.kind === "record"))
    for (const name of variables.keys()) recordExports(name, variables.get(name), line, record);
}
