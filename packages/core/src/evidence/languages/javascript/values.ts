// The values that the runtime and the parsers of command lines hand to a script.
import { memberOf } from "../../flow/members.js";
import { evaluate, evaluateAny, type Reading } from "../../flow/reading.js";
import { type Call, callsNamed, lastName, literalOf, type Namespace, type Parameter } from "../../flow/tree.js";
import { inSkill, keyOf, parentOf, trace } from "../../traces.js";
import { type External, text, type Values } from "../../values.js";

const PARSERS = /^(commander|util\.parseArgs|minimist|mri|meow|yargs)/;
const OPTIONS =
  /^(commander\..*opts(WithGlobals)?|util\.parseArgs\.values|minimist|mri|meow\.flags|yargs.*\.(argv|parse(Async)?))$/;
const POSITIONALS = /^(commander\..*args|util\.parseArgs\.positionals|meow\.input|(minimist|mri|yargs.*)\._)$/;

/** Each default that the script may have declared for an option, in whichever library's way. */
function defaultsOf(name: string, makers: readonly Call[], reading: Reading): Values {
  function at(values: Values, ...[key, ...rest]: string[]): Values {
    const records = values.filter(({ kind }) => kind === "record");
    return key === undefined ? values : at(memberOf(records, key, reading), ...rest);
  }
  const settings = makers.flatMap(({ positional }) => evaluateAny(positional, reading));
  const declarations = callsNamed(reading.module, "option").filter(({ positional: [spec] }) =>
    String(literalOf(spec))
      .split(/[ ,]/)
      .some((word) => keyOf(word) === keyOf(name)),
  );
  return [
    ...at(settings, "options", name, "default"),
    ...at(settings, "default", name),
    ...declarations.flatMap(({ positional: [, second, ...rest] }) => [
      ...at(evaluate(second, reading), "default"),
      ...evaluate(rest.at(-1), reading).filter(({ kind }) => kind === "text"),
    ]),
  ];
}

/** For `import.meta.dirname` and `options.out`. Undefined for a member of anything else. */
export function memberValue(owner: External, name: string, reading: Reading): Values | undefined {
  if (owner.name === "import.meta" && owner.file !== undefined) {
    if (/^(url|filename|path)$/.test(name)) return [text(inSkill(owner.file))];
    if (/^dir(name)?$/.test(name)) return [text(parentOf(inSkill(owner.file)))];
  }
  if (!PARSERS.test(owner.name)) return undefined;
  if (POSITIONALS.test(`${owner.name}.${name}`)) return [{ kind: "arguments", from: 0 }];
  return OPTIONS.test(owner.name)
    ? [...defaultsOf(name, owner.calls, reading), text(trace("given", [name]))]
    : undefined;
}

/** For a parameter of a command's handler, which gets the positional arguments and then the options. */
export function parameterValue(parameter: Parameter, callee: Namespace, reading: Reading): Values | undefined {
  const handlers = callsNamed(callee.module, "action", "command");
  const call = handlers.find(({ positional }) => {
    const last = positional.at(-1);
    return last === callee.definition || (callee.name !== "" && lastName(last) === callee.name);
  });
  const owner = evaluate(call?.callee, reading).find((value) => value.kind === "external");
  if (!owner) return undefined;
  if (owner.package === "yargs") return [{ ...owner, name: "yargs.argv" }];
  const start = owner.calls.findLastIndex((maker) => lastName(maker.callee) === "command");
  const specs = owner.calls.slice(Math.max(0, start));
  const names = specs.flatMap(({ callee: method, positional: [spec] }) =>
    /^(command|arguments?)$/.test(lastName(method)) ? (String(literalOf(spec)).match(/(?<=[<[])[\w-]+/g) ?? []) : [],
  );
  const name = names[callee.parameters.indexOf(parameter)];
  return name ? [text(trace("given", [name]))] : [{ ...owner, name: "commander.Command.opts" }];
}
