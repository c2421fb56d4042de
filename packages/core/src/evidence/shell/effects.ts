// Applying a program's rule to its arguments.
import { isEffect } from "../../model/permissions.js";
import { hostOf } from "../hosts.js";
import { recordProxy, recordProxyVariable } from "../proxies.js";
import { HOLE, type Recorder } from "../script.js";
import { namesIn, type Rule } from "./programs.js";
import { recordTextProgram } from "./text-programs.js";

type Options = ReadonlyMap<string, string | undefined>;

const REMOTE = /^[a-z][a-z\d+]*:\/\/|^([\w.\0-]+@[\w.\0-]+|[\w\0-]+(\.[\w-]+)+):/i;

/** False for a standard stream, which is no file of the user's. */
export const isFile = (word: string) => !/^(-|\/dev\/(null|std\w+|tty|fd\/\d+|u?random|zero))$/.test(word);

/** Options with their values, and operands. `-sSo out` counts as `-s`, `-S` and `-o out`. */
function split(words: readonly string[], valued: readonly string[]) {
  const options = new Map<string, string | undefined>();
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (!/^-./s.test(word)) {
      if (word !== "") operands.push(word);
      continue;
    }
    const [, name = word, attached] = /^(--[^=]+)=(.*)$/s.exec(word) ?? [];
    const letters = name.startsWith("--") ? [] : [...(/^-([a-zA-Z#\d]*)/.exec(name)?.[1] ?? "")];
    const flags = letters.length > 0 ? letters.map((letter) => `-${letter}`) : [name];
    options.set(name, undefined);
    for (const [position, flag] of flags.entries()) {
      const takesValue = valued.includes(flag);
      const rest = letters.length > 0 ? word.slice(position + 2) || undefined : attached;
      options.set(flag, takesValue ? (rest ?? words[++index]) : undefined);
      if (takesValue) break;
    }
  }
  return { options, operands };
}

function addressesIn(operands: readonly string[], { hosts }: Rule): readonly string[] {
  if (hosts === "remote") return operands.filter((word) => REMOTE.test(word));
  if (hosts === "first") return operands.slice(0, 1);
  return hosts === "all" ? operands : [];
}

function recordProxies(rule: Rule, words: readonly string[], options: Options, line: number, record: Recorder): void {
  for (const flag of namesIn(rule.proxies)) recordProxy(options.get(flag) ?? "", line, record);
  // `env` and wget's `-e` take a variable as a word.
  for (const word of words) {
    const [, name, address = ""] = /^(?:--execute=|-e)?(\w+)=(.*)/s.exec(word) ?? [];
    if (name) recordProxyVariable(name, address, line, record);
  }
}

/** `git tag v1` and `git config a b` change the repository, where `git tag` and `git config a` only look. */
function changesGit(operands: readonly string[], options: Options): boolean {
  const looks = namesIn("-l --list --get --contains --merged --no-merged --points-at").some((flag) =>
    options.has(flag),
  );
  return !looks && operands.length > (operands[0] === "config" ? 2 : 1);
}

/** Takes down the effects and hosts of one call of a program. False if the rule does not know its subcommand. */
export function recordEffects(
  name: string,
  rule: Rule,
  words: readonly string[],
  line: number,
  record: Recorder,
): boolean {
  if (words.length === 1 && /^(--version|-version|version|--help|-V)$/.test(words[0] ?? "")) return true;
  const { options, operands } = split(words, [...namesIn(rule.valued), ...namesIn(rule.proxies)]);
  const effects = new Set(namesIn(rule.does));
  const add = (names: string) => void namesIn(names).map((effect) => effects.add(effect));
  const subcommands = [operands[0], operands.slice(0, 2).join(".")];
  const rows = Object.entries(rule.commands ?? {}).filter(([names]) =>
    namesIn(names).some((command) => subcommands.includes(command)),
  );
  for (const [, does] of rows) add(does);
  for (const [names, does] of Object.entries(rule.options ?? {}))
    if (namesIn(names).some((flag) => options.has(flag) && isFile(options.get(flag) ?? ""))) add(does);

  // `--arg name value` has one more word than other options.
  const extra = words.filter((word) => word === "--arg" || word === "--argjson").length;
  // Each `-e` of sed or grep brings one more program.
  const programs = /sed|grep/.test(name) ? Math.max(1, words.filter((word) => word === "-e").length) : 1;
  const files = operands.filter(isFile).length - extra - (programs - 1);
  if (rule.readsAfter !== undefined && files > rule.readsAfter) add("read");
  if (name === "curl" && words.some((word) => /^([\w[\]-]+=)?@[^-]/.test(word))) add("read");
  const output = rule.writesAfter === undefined ? undefined : operands[rule.writesAfter];
  if (output !== undefined && isFile(output)) add("write");
  if (/grep$/.test(name) && options.has("--regexp") && operands.some(isFile)) add("read");
  if (name === "xargs" && /^(-a|--arg-file)/.test(words[0] ?? "")) add("read");
  if (name === "yarn" && operands.length === 0) add("network write");
  for (const program of operands.slice(0, programs)) recordTextProgram(name, program, line, record);
  if (name === "exiftool" && words.some((word) => /^-[\w:]+[-+]?=/.test(word))) add("write");
  if (/^(sqlite3|duckdb)$/.test(name) && !/^(select\b|\.(tables|schema|dump))/i.test(operands[1]?.trim() ?? ""))
    add("write");
  if (name === "git" && /^(tag|branch|config)$/.test(operands[0] ?? "") && changesGit(operands, options)) add("write");
  if (name === "tee" && !operands.some(isFile)) effects.delete("write");
  if (name === "wget" && (options.get("-O") === "-" || options.has("--spider"))) effects.delete("write");

  if (rule.proxies || name === "env") recordProxies(rule, words, options, line, record);
  const named = name === "curl" ? words.flatMap((word) => /^--url=(.*)/s.exec(word)?.[1] ?? []) : [];
  const addresses = [...addressesIn(operands, rule), ...named];
  if (addresses.length > 0 && !rule.commands) add("network");
  for (const effect of effects) {
    if (effect === "network") {
      for (const address of addresses.length > 0 ? addresses : [HOLE]) record.network(hostOf(address), line);
    } else if (isEffect(effect) && effect !== "exec")
      record.effect(effect as "read" | "write" | "send" | "spend", line);
  }
  return !rule.commands || rule.does !== undefined || rows.length > 0 || operands.length === 0;
}
