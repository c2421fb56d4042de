// Applying a program's rule to its arguments.
import { hostOf } from "../addresses.js";
import type { Effects, Program } from "../catalog/entries.js";
import { HOLE, type Recorder } from "../script.js";
import { onlyPrints } from "./printing.js";
import { recordProxy, recordProxyVariable } from "./requests.js";
import { recordTextProgram } from "./text-programs.js";
import { type Arguments, isFile, split, withDashes } from "./words.js";

type Options = Arguments["options"];

const REMOTE = /^[a-z][a-z\d+]*:\/\/|^([\w.\0-]+@[\w.\0-]+|[\w\0-]+(\.[\w-]+)+):/i;

function effectsOf(subcommand: string, { subcommands }: Program): Effects | undefined {
  return subcommands?.find(({ names }) => names.includes(subcommand))?.does;
}

function addressesIn(operands: readonly string[], { hosts }: Program): readonly string[] {
  if (hosts === "remote") return operands.filter((word) => REMOTE.test(word));
  if (hosts === "first") return operands.slice(0, 1);
  return hosts === "all" ? operands : [];
}

function recordProxies(
  rule: Program,
  words: readonly string[],
  options: Options,
  line: number,
  record: Recorder,
): void {
  for (const flag of rule.proxies ?? []) recordProxy(options.get(flag) ?? "", line, record);
  // `env` and wget's `-e` take a variable as a word.
  for (const word of words) {
    const [, name, address = ""] = /^(?:--execute=|-e)?(\w+)=(.*)/s.exec(word) ?? [];
    if (name) recordProxyVariable(name, address, line, record);
  }
}

/** `git tag v1` and `git config a b` change the repository, where `git tag` and `git config a` only look. */
function changesGit(operands: readonly string[], options: Options): boolean {
  const looks = ["-l", "--list", "--get", "--contains", "--merged", "--no-merged", "--points-at"].some((flag) =>
    options.has(flag),
  );
  return !looks && operands.length > (operands[0] === "config" ? 2 : 1);
}

/** Takes down the effects and hosts of one call of a program. False if the rule does not know its subcommand. */
export function recordEffects(
  name: string,
  rule: Program,
  words: readonly string[],
  line: number,
  record: Recorder,
): boolean {
  if (words.length === 1 && /^(--version|-version|version|--help|-V)$/.test(words[0] ?? "")) return true;
  const valued = [...(rule.valued ?? []), ...(rule.proxies ?? []), ...(rule.addressFiles ?? [])];
  const { options, operands } = split(name === "tar" ? withDashes(words, valued) : words, valued);
  const effects = new Set(rule.does);
  const add = (...more: Effects) => void more.map((effect) => effects.add(effect));
  const ofSubcommand = effectsOf(operands.slice(0, 2).join(" "), rule) ?? effectsOf(operands[0] ?? "", rule);
  add(...(ofSubcommand ?? []));
  if (rule.writesAfter !== undefined && operands.slice(rule.writesAfter).some(isFile)) add("write");
  if (onlyPrints(name, rule, { options, operands })) effects.delete("write");
  for (const { names, does } of rule.options ?? [])
    if (names.some((flag) => options.has(flag) && isFile(options.get(flag) ?? ""))) add(...does);

  // `--arg name value` has one more word than other options.
  const extra = words.filter((word) => word === "--arg" || word === "--argjson").length;
  // Each `-e` of sed or grep brings one more program.
  const programs = /sed|grep/.test(name) ? Math.max(1, words.filter((word) => word === "-e").length) : 1;
  const files = operands.filter(isFile).length - extra - (programs - 1);
  if (rule.readsAfter !== undefined && files > rule.readsAfter) add("read");
  if (name === "curl" && words.some((word) => /^([\w[\]-]+=)?@[^-]/.test(word))) add("read");
  if (/grep$/.test(name) && options.has("--regexp") && operands.some(isFile)) add("read");
  if (name === "xargs" && /^(-a|--arg-file)/.test(words[0] ?? "")) add("read");
  for (const variable of name === "printenv" ? operands : []) record.env(variable, line);
  if (name === "yarn" && operands.length === 0) add("network", "write");
  // The value of an option that the table lacks is an operand too, so any of awk's may be its program.
  for (const program of /^g?awk$/.test(name) ? operands : operands.slice(0, programs))
    recordTextProgram(name, program, line, record);
  if (name === "exiftool" && words.some((word) => /^-[\w:]+[-+]?=/.test(word))) add("write");
  if (/^(sqlite3|duckdb)$/.test(name) && !/^(select\b|\.(tables|schema|dump))/i.test(operands[1]?.trim() ?? ""))
    add("write");
  if (name === "git" && /^(tag|branch|config)$/.test(operands[0] ?? "") && changesGit(operands, options)) add("write");
  if (name === "wget" && (options.get("-O") === "-" || options.has("--spider"))) effects.delete("write");

  if (rule.proxies || name === "env") recordProxies(rule, words, options, line, record);
  const named = name === "curl" ? words.flatMap((word) => /^--url=(.*)/s.exec(word)?.[1] ?? []) : [];
  const addresses = [
    ...addressesIn(operands, rule),
    ...named,
    ...(rule.addressFiles?.some((flag) => options.has(flag)) ? [HOLE] : []),
  ];
  if (addresses.length > 0 && !rule.subcommands) add("network");
  for (const effect of effects) {
    if (effect === "network") {
      for (const address of addresses.length > 0 ? addresses : [HOLE]) record.network(hostOf(address), line);
    } else record.effect(effect, line);
  }
  return !rule.subcommands || rule.does !== undefined || ofSubcommand !== undefined || operands.length === 0;
}
