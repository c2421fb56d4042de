// The hosts that a program contacts, and what it does there.
import { hostOf } from "../addresses.js";
import type { Program } from "../catalog/entries.js";
import { ONLY_ASKS } from "../catalog/services.js";
import { HOLE, type Recorder } from "../script.js";
import { untraced } from "../traces.js";
import { changeIn, recordChange, recordMethod } from "./remote.js";
import { recordProxy } from "./requests.js";
import { recordExport, recordIfProxy } from "./variables.js";
import { type Arguments, hasAny, valuesOf } from "./words.js";

const REMOTE = /^[a-z][a-z\d+]*:\/\/|^([\w.\0-]+@[\w.\0-]+|[\w\0-]+(\.[\w-]+)+):/i;

function addressesAmong(given: Arguments, { hosts, reads }: Program): readonly string[] {
  const { operands } = given;
  if (hosts === "remote")
    return [...operands, ...valuesOf(given, reads)].filter(
      (word) => REMOTE.test(untraced(word)) && !word.startsWith("file:"),
    );
  // dig takes `+short` for an option, and `@host` for the server that it asks.
  if (hosts === "first")
    return operands.filter((word) => !word.startsWith("+")).slice(0, operands[0]?.startsWith("@") ? 2 : 1);
  return hosts === "all" ? operands : [];
}

/** The addresses that a command's words name, with a hole for those in a file. */
export function addressesIn(name: string, rule: Program, given: Arguments): string[] {
  return [
    ...addressesAmong(given, rule),
    ...(name === "curl" ? valuesOf(given, ["--url"]) : []),
    ...(hasAny(given, rule.addressFiles) ? [HOLE] : []),
  ].map(untraced);
}

/** Takes down the proxies among a command's options and variables. */
export function recordProxies(rule: Program, given: Arguments, line: number, record: Recorder): void {
  for (const proxy of valuesOf(given, rule.proxies)) recordProxy(proxy, line, record);
  // `env` and wget's `-e` take a variable as a word.
  for (const word of given.words) {
    const [, name, address = ""] = /^(?:--execute=|-e)?(\w+)=(.*)/s.exec(word) ?? [];
    if (name && rule.names.includes("env")) recordExport(name, address, line, record);
    else if (name) recordIfProxy(name, address, line, record);
  }
}

/** Takes down what a program does at the other end, by the method of its request or the verb among its words. */
export function recordRemote(
  name: string,
  rule: Program,
  given: Arguments,
  addresses: readonly string[],
  line: number,
  record: Recorder,
): void {
  const { options, operands } = given;
  const method = options.get("-X") ?? options.get("--request") ?? options.get("--method");
  const isApi = rule.hasVerbs && operands[0] === "api";
  if (name === "curl" || name === "wget" || isApi) {
    const ofClient = name === "curl" ? /^(-[dFT]|--(data.*|form.*|json|upload-file))$/ : /^--post/;
    const givesBody = isApi ? /^(-[fF]|--(raw-)?field|--input)$/ : ofClient;
    const hasBody = [...options.keys()].some((flag) => givesBody.test(flag));
    const asks = hasAny(given, ["-G", "--get"]) || (operands[1] === "graphql" && !/mutation/.test(given.words.join()));
    const verb = untraced(method ?? (hasBody && !asks ? "post" : "get"));
    for (const address of isApi ? [`//${addresses[0]}/${operands[1]}`] : addresses)
      recordMethod(verb, address, line, record);
  } else if (rule.hasVerbs) {
    const verbs = operands.slice(0, 4).filter((word) => /^[a-z-]+$/.test(word));
    const change = verbs.map(changeIn).find((found, at) => found ?? ONLY_ASKS.includes(verbs[at] ?? ""));
    if (change) recordChange(change, hostOf(addresses[0] ?? HOLE), line, record);
  }
}
