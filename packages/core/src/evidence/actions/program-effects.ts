// Applying a program's rule to its arguments.

import { keptFor } from "../../syntax/kept.js";
import { hostOf } from "../addresses.js";
import type { Effects, Files, Program } from "../catalog/entries.js";
import { changed } from "../changed.js";
import { HOLE, type Recorder } from "../script.js";
import { pathsFor, recordNamedFiles } from "./program-files.js";
import { fileOperandsOf, onlyPrints, particularsOf } from "./program-grammars.js";
import { addressesIn, recordProxies, recordRemote } from "./program-hosts.js";
import { recordChange } from "./remote.js";
import { recordProtocol } from "./requests.js";
import { recordTextProgram } from "./text-programs.js";
import { hasAny, isFile, split, withDashes } from "./words.js";

function subcommandIn(operands: readonly string[], { subcommands }: Program) {
  if (!subcommands) return undefined;
  const named = (name: string) => subcommands.find(({ names }) => names.includes(name));
  return named(operands.slice(0, 2).join(" ")) ?? named(operands[0] ?? "");
}

/** All the options of a program that take a value. */
const valuedIn = keptFor(({ valued, reads, writes, writesInto, folders, proxies, addressFiles }: Program) =>
  [valued, reads, writes, writesInto, folders, proxies, addressFiles].flatMap((flags) => flags ?? []),
);

/** Takes down the effects and hosts of one call of a program. False if the rule does not know its subcommand. */
export function recordEffects(
  name: string,
  rule: Program,
  words: readonly string[],
  line: number,
  record: Recorder,
): boolean {
  if (words.length === 1 && /^(--version|-version|version|--help|-V)$/.test(words[0] ?? "")) return true;
  const valued = valuedIn(rule);
  const given = split(name === "tar" ? withDashes(words, valued) : words, valued, rule.hasLongOptions);
  const { options, operands } = given;
  const subcommand = subcommandIn(operands, rule);
  const ownWords = subcommand?.names.includes(operands.slice(0, 2).join(" ")) ? 2 : subcommand ? 1 : 0;
  const files = changed(given, { operands: fileOperandsOf(name, rule, given).slice(ownWords) });
  const named = addressesIn(name, rule, given);
  const usual = options.has("--hostname") ? undefined : rule.host;
  const addresses = named.length > 0 ? named : (usual ?? [HOLE]);

  function recordAll(effects: Iterable<Effects[number]>, where: Files | undefined): void {
    for (const effect of effects) {
      if (effect === "network") {
        for (const address of addresses) {
          record.network(hostOf(address), line);
          recordProtocol(address, line, record);
        }
      } else if (effect === "change" || effect === "destroy")
        recordChange(effect, hostOf(addresses[0] ?? HOLE), line, record);
      else if (effect === "send" || effect === "spend") record.effect(effect, line, name);
      else {
        const kind = effect === "read" ? effect : "write";
        const paths = pathsFor(kind, where, rule, files);
        for (const path of paths.length > 0 ? paths : [HOLE]) record.effect(kind, line, path, effect === "delete");
      }
    }
  }

  const always = subcommand?.isAll ? [] : (rule.does ?? []);
  const effects = new Set([...always, ...(subcommand?.does ?? []), ...particularsOf(name, given)]);
  if (rule.readsAfter !== undefined && files.operands.some(isFile)) effects.add("read");
  if (rule.writesAfter !== undefined && operands.slice(rule.writesAfter).some(isFile)) effects.add("write");
  if (onlyPrints(name, rule, given)) effects.delete("write");
  if (named.length > 0 && !rule.subcommands) effects.add("network");
  // The settings of `git config` may lie outside the repository.
  const isElsewhere = name === "git" && hasAny(given, ["--global", "--system", "--file"]);
  const ofOperands = rule.readsAfter === undefined ? undefined : "files";
  const where = isElsewhere ? "anywhere" : (subcommand?.files ?? rule.files ?? ofOperands);
  recordAll(effects, where);
  for (const option of rule.options ?? [])
    if (hasAny(given, option.names)) recordAll(option.does, option.files ?? where);
  recordNamedFiles(name, rule, given, line, record);

  // `sed -i.bak` leaves a copy beside each file.
  if (/sed$/.test(name) && words.some((word) => /^(-i|--in-place=)./.test(word))) recordAll(["write"], "beside");
  for (const variable of name === "printenv" ? operands : []) record.env(variable, line);
  // The value of an option that the table lacks is an operand too, so any of awk's may be its program.
  const programs = /^g?awk$/.test(name) ? operands.length : Math.max(1, operands.length - files.operands.length);
  for (const program of operands.slice(0, programs)) recordTextProgram(name, program, line, record);
  if (rule.proxies || name === "env" || name === "wget") recordProxies(rule, given, line, record);
  recordRemote(name, rule, given, addresses, line, record);
  return !rule.subcommands || rule.does !== undefined || subcommand !== undefined || operands.length === 0;
}
