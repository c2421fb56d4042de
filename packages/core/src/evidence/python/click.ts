// The commands that click and typer make of functions.
import type { Argument } from "../script.js";
import { choicesIn, type Found, helpOf, namesOf, settingOf, summaryOf, typeOf } from "./arguments.js";
import type { Reading } from "./evaluate.js";
import { type Call, callOf, type Parameter, type Scope } from "./module.js";
import { childOf, docstringOf, lastName, split } from "./syntax.js";
import { constantOf } from "./values.js";

const decoratorOf = (scope: Scope) =>
  scope.decorators.find(({ callee }) => /^(command|group|callback)$/.test(lastName(callee)));

function clickArgument(call: Call, reading: Reading): Argument[] {
  const setting = (keyword: string) => settingOf(call, keyword, reading);
  const { name, flags } = namesOf(call, reading);
  if (!name || !/^(option|argument)$/.test(lastName(call.callee))) return [];
  const [type, fallback] = [call.keywords.get("type"), setting("default")];
  const isSwitch = setting("is_flag") || setting("count") || call.positional.some(({ text }) => text.includes("/"));
  const implied = typeof fallback === "number" ? typeOf(Number.isInteger(fallback) ? "int" : "float") : undefined;
  const isList = setting("multiple") === true || (setting("nargs") ?? 1) !== 1;
  const isRequired = (setting("required") ?? (!flags && !isList && !call.keywords.has("default"))) === true;
  const choices = type?.text.includes("Choice(")
    ? choicesIn(constantOf(reading.argument(callOf(type, call.scope), 0)))
    : undefined;
  const shape = {
    type: isSwitch ? ("boolean" as const) : type ? typeOf(type.text) : implied,
    isList: isList || undefined,
    choices,
  };
  return [
    {
      name,
      flags,
      ...shape,
      isRequired: isRequired || undefined,
      default: fallback,
      help: helpOf(call, reading, "help"),
    },
  ];
}

/** The values of the enumeration that a parameter is annotated with. */
function membersOf(written: string, reading: Reading): Argument["choices"] {
  const type = reading.module.scopes.find(({ kind, name }) => kind === "class" && name === written);
  const members = [...(type?.names.values() ?? [])].flat();
  return choicesIn(
    members.flatMap((member) =>
      member.kind === "value" ? [constantOf(reading.evaluate(member.node, member.scope))] : [],
    ),
  );
}

function typerArgument({ name, annotation, default: given }: Parameter, scope: Scope, reading: Reading): Argument[] {
  const annotated = annotation?.text.includes("Annotated[") ? split(annotation.children[1]?.children ?? []).flat() : [];
  const written = (annotated[0] ?? annotation)?.text ?? "";
  if (written.endsWith("Context")) return [];
  const node = [...annotated, given].find(
    (part) => part?.type === "CallExpression" && /^(Option|Argument)$/.test(lastName(part.children[0])),
  );
  const call = node && callOf(node, scope);
  const isInline = call !== undefined && node === given;
  const fallback = isInline ? (call.keywords.get("default") ?? call.positional[0]) : given;
  const isRequired = !fallback || fallback.text === "...";
  const isOption = call ? lastName(call.callee) === "Option" : !isRequired;
  const flags = (call && namesOf(call, reading, isInline ? 1 : 0).flags) ?? [`--${name.replaceAll("_", "-")}`];
  return [
    {
      name,
      flags: isOption ? flags : undefined,
      type: typeOf(written),
      isList: /\blist\[/i.test(written) || undefined,
      isRequired: isRequired || undefined,
      choices: membersOf(written, reading),
      default: fallback && constantOf(reading.evaluate(fallback, scope)),
      help: call && helpOf(call, reading, "help"),
    },
  ];
}

/** Empty if the script uses neither. */
export function clickCommands(reading: Reading): Found[] {
  const { scopes, imports, callsByName } = reading.module;
  const isTyper = imports.some(({ module }) => module === "typer");
  if (!isTyper && !imports.some(({ module }) => /^(rich_|async)?click$/.test(module))) return [];
  const run = (callsByName.get("run") ?? []).find(({ callee }) => callee.text === "typer.run")?.positional[0]?.text;
  const functions = scopes.filter((scope) => decoratorOf(scope) || scope.name === run);
  const mounts = [...(callsByName.get("add_typer") ?? []), ...(callsByName.get("add_command") ?? [])];
  const receiverOf = (call: Call | undefined) => call?.callee.children[0]?.text;
  const nameIn = (call: Call | undefined, position: number) =>
    call && constantOf(reading.argument(call, position, "name"));

  /** The words that lead to a function, or to a typer application, by its name in the script. */
  function wordsOf(name: string | undefined, depth: number): string[] {
    const scope = functions.find((other) => other.name === name);
    const decorator = scope && decoratorOf(scope);
    const mount = mounts.find(({ positional }) => positional[0]?.text === name);
    const owner = receiverOf(mount ?? decorator);
    if (!name || !owner || owner === "click" || depth > 8) return [];
    if (decorator && lastName(decorator.callee) === "callback") return wordsOf(owner, depth + 1);
    const word = nameIn(mount, 1) ?? nameIn(decorator, 0) ?? name.replaceAll("_", "-");
    return [...wordsOf(owner, depth + 1), String(word)];
  }
  return functions.map((scope) => {
    const decorator = decoratorOf(scope);
    return {
      // typer runs an application's only command without its name.
      words: isTyper && functions.length === 1 ? [] : wordsOf(scope.name, 0),
      summary: (decorator && helpOf(decorator, reading, "help")) ?? summaryOf(docstringOf(childOf(scope.node, "Body"))),
      arguments: isTyper
        ? scope.parameters.flatMap((parameter) => typerArgument(parameter, scope.parent ?? scope, reading))
        : scope.decorators.flatMap((call) => clickArgument(call, reading)),
    };
  });
}
