// The commands that click and typer make of functions.

import { argumentOf, evaluate, type Reading } from "../../flow/reading.js";
import {
  type Call,
  callAmong,
  callsNamed,
  lastName,
  type Namespace,
  type Parameter,
  receiverOf,
  sourceOf,
} from "../../flow/tree.js";
import { addCommand, choicesIn, type Drafts, typeOf } from "../../usage/drafts.js";
import { summaryOf } from "../../usage/summary.js";
import type { Argument } from "../../usage/usage.js";
import { constantOf } from "../../values.js";
import { annotatedIn, helpOf, namesOf, settingOf, valueTypeOf } from "./arguments.js";

const decoratorOf = (space: Namespace) => callAmong(space.decorators, /^(command|group|callback)$/);

function clickArgument(call: Call, reading: Reading): Argument[] {
  const setting = (keyword: string) => settingOf(call, keyword, reading);
  const { name, flags, offFlag } = namesOf(call, reading);
  if (!name || !/^(option|argument)$/.test(lastName(call.callee))) return [];
  const [type, fallback] = [call.keywords.get("type"), setting("default")];
  const isSwitch = setting("is_flag") || call.keywords.has("flag_value") || offFlag;
  const isCounted = setting("count") === true;
  const nargs = Number(setting("nargs") ?? 1);
  const implied = typeof fallback === "number" ? typeOf(Number.isInteger(fallback) ? "int" : "float") : undefined;
  const isList = setting("multiple") === true || nargs !== 1;
  const isRequired = (setting("required") ?? (!flags && !isList && !call.keywords.has("default"))) === true;
  const choice = callAmong([type], /^Choice$/);
  const valueType = type ? valueTypeOf(sourceOf(type)) : implied;
  return [
    {
      name,
      holder: name.toLowerCase(),
      flags,
      offFlag,
      type: isSwitch ? "boolean" : isCounted ? "integer" : valueType,
      isCounted: isCounted || undefined,
      ...(nargs > 1 && { isSpread: true, length: nargs, spelling: flags && ("verbatim" as const) }),
      isList: isList || undefined,
      choices: choice && choicesIn(constantOf(argumentOf(choice, reading, 0))),
      isRequired: isRequired || undefined,
      default: fallback,
      help: helpOf(call, reading, "help"),
    },
  ];
}

/** The values of the enumeration that a parameter is annotated with. */
function membersOf(written: string, reading: Reading): Argument["choices"] {
  const type = reading.module.spaces.find(({ kind, name }) => kind === "class" && name === written);
  const members = [...(type?.names.values() ?? [])].flat();
  return choicesIn(
    members.filter(({ value }) => value.kind !== "definition").map(({ value }) => constantOf(evaluate(value, reading))),
  );
}

function typerArgument({ name, annotation, default: given }: Parameter, reading: Reading): Argument[] {
  const annotated = annotatedIn(annotation);
  const written = sourceOf(annotated[0] ?? annotation);
  if (written.endsWith("Context")) return [];
  const call = callAmong([...annotated, given], /^(Option|Argument)$/);
  const isInline = call !== undefined && call === given;
  const fallback = isInline ? (call.keywords.get("default") ?? call.positional[0]) : given;
  const isRequired = !fallback || sourceOf(fallback) === "...";
  const isOption = call ? lastName(call.callee) === "Option" : !isRequired;
  const declared = call && namesOf(call, reading, isInline ? 1 : 0);
  const word = name.replaceAll("_", "-");
  const flags = declared?.flags ?? [`--${word}`];
  const offFlag = declared?.flags ? declared.offFlag : `--no-${word}`;
  return [
    {
      name,
      flags: isOption ? flags : undefined,
      offFlag: isOption && typeOf(written) === "boolean" ? offFlag : undefined,
      isCounted: (call && settingOf(call, "count", reading) === true) || undefined,
      type: typeOf(written),
      isList: /\blist\[/i.test(written) || undefined,
      isRequired: isRequired || undefined,
      choices: membersOf(written, reading),
      default: fallback && constantOf(evaluate(fallback, reading)),
      help: call && helpOf(call, reading, "help"),
    },
  ];
}

/** Adds nothing if the script uses neither. */
export function readClick(drafts: Drafts, reading: Reading): void {
  const { spaces, imports } = reading.module;
  const isTyper = imports.some(({ specifier }) => specifier === "typer");
  if (!isTyper && !imports.some(({ specifier }) => /^(rich_|async)?click$/.test(specifier))) return;
  const run = callsNamed(reading.module, "run").find(({ callee }) => sourceOf(callee) === "typer.run")?.positional[0];
  const functions = spaces.filter((space) => decoratorOf(space) || (run && space.name === lastName(run)));
  const mounts = callsNamed(reading.module, "add_typer", "add_command");
  const nameIn = (call: Call | undefined, position: number) =>
    call && constantOf(argumentOf(call, reading, position, "name"));

  /** The words that lead to a function, or to a typer application, by its name in the script. */
  function wordsOf(name: string | undefined, depth: number): string[] {
    const space = functions.find((other) => other.name === name);
    const decorator = space && decoratorOf(space);
    const mount = mounts.find(({ positional }) => sourceOf(positional[0]) === name);
    const declaration = mount ?? decorator;
    const owner = declaration && sourceOf(receiverOf(declaration));
    if (!name || !owner || owner === "click" || depth > 8) return [];
    if (decorator && lastName(decorator.callee) === "callback") return wordsOf(owner, depth + 1);
    const word = nameIn(mount, 1) ?? nameIn(decorator, 0) ?? name.replaceAll("_", "-");
    return [...wordsOf(owner, depth + 1), String(word)];
  }
  for (const space of functions) {
    const decorator = decoratorOf(space);
    const command = {
      // typer runs an application's only command without its name.
      words: isTyper && functions.length === 1 ? [] : wordsOf(space.name, 0),
      summary: (decorator && helpOf(decorator, reading, "help")) ?? summaryOf(space.doc),
      arguments: isTyper
        ? space.parameters.flatMap((parameter) => typerArgument(parameter, reading))
        : space.decorators.flatMap((call) => clickArgument(call, reading)),
    };
    addCommand(command, drafts);
  }
}
