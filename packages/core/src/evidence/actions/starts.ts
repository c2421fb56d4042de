// Calls that start a program.
import type { CallSite } from "../call-site.js";
import type { Act } from "../catalog/entries.js";
import { HOLE, type Script } from "../script.js";
import {
  isOff,
  itemsOf,
  text,
  textsIfAny,
  tracedOf,
  UNKNOWN,
  type Value,
  type Values,
  withoutNone,
} from "../values.js";
import { recordWords } from "./commands.js";
import { recordShell } from "./inline.js";
import { recordExportsIn } from "./variables.js";

const RUNTIMES = new Map([
  ["sys.executable", "python"],
  ["process.execPath", "node"],
]);

const wordOf = (value: Value | undefined) =>
  value ? (value.kind === "external" && RUNTIMES.get(value.name)) || tracedOf(value) : HOLE;

/** Each alternative of each word is tried once, and not every combination of them. */
function commandsOf(items: readonly Values[]): string[][] {
  const words = items.map(withoutNone);
  const count = Math.max(1, ...words.map(({ length }) => length));
  return Array.from({ length: count }, (_, turn) => words.map((word) => wordOf(word[turn % word.length])));
}

/** Whether what the program prints may go to the script's own standard output. */
function sharesOutput(site: CallSite): boolean {
  const streams = site.argument({ names: ["capture_output", "stdout", "stdio"] });
  if (site.ecosystem === "pypi") return !/output$|popen$/.test(site.name) && streams.every(isOff);
  const isKept = (value: Value): boolean =>
    value.kind === "list" ? (value.items[1] ?? []).every(isKept) : /^(pipe|ignore)$/.test(tracedOf(value));
  return !site.name.startsWith("child_process") || !streams.every(isKept);
}

export function recordStart(
  { at, rest, isShell }: Omit<Extract<Act, { kind: "start" }>, "kind">,
  site: CallSite,
  script: Script,
): void {
  const { line } = site;
  const hasShell = isShell || site.style === "tag" || !site.argument({ names: ["shell"] }).every(isOff);
  for (const folder of textsIfAny(site.argument({ names: ["cwd"] }), tracedOf)) script.record.folder(folder, line);
  recordExportsIn(site.argument({ names: ["env"] }), line, script.record);
  if (sharesOutput(site)) script.record.prints(undefined, line);
  const given = withoutNone(site.argument(at));
  // Without a place, the arguments are in a form that is not followed.
  const others = rest?.position === undefined ? UNKNOWN : site.argument(rest);
  const lists = rest ? others.filter(({ kind }) => kind !== "definition") : [];
  const tails = lists.length > 0 ? lists.map(itemsOf) : [[]];
  for (const command of given.length > 0 ? given : UNKNOWN) {
    const head = command.kind === "list" ? command.items : [[command]];
    for (const words of tails.flatMap((tail) => commandsOf([...head, ...tail]))) {
      if (hasShell && command.kind !== "list") recordShell(words.join(" "), line, script);
      else recordWords({ words, line }, script);
    }
  }
}

/** A library's call that is a program's: `sh.curl(url)`, `repo.push()`. */
export function recordWrapped({ words, byName }: Extract<Act, { kind: "wrap" }>, site: CallSite, script: Script): void {
  script.record.prints(undefined, site.line);
  const name = /\.([a-z]\w*)$/.exec(site.name)?.[1] ?? HOLE;
  const before = [...words, ...(byName ? [name] : [])].map((word) => [text(word)]);
  for (const all of commandsOf([...before, ...site.all()])) recordWords({ words: all, line: site.line }, script);
}
