// The values that argparse, click and typer hand to a script: an option's default, or whatever the user gives.
import { argumentOf, type Reading } from "../../flow/reading.js";
import {
  type Call,
  callsNamed,
  lastName,
  literalOf,
  type Namespace,
  type Parameter,
  sourceOf,
} from "../../flow/tree.js";
import { keyOf, trace } from "../../traces.js";
import { type External, isPath, text, type Values } from "../../values.js";
import { OPENED } from "./files.js";

const NAMESPACE = /^argparse\.(Namespace|.*\.parse_(known_|intermixed_)?args(\.0)?)$/;

function valueNamed(name: string, declarations: readonly Call[], reading: Reading, isTyped = false): Values {
  const own = declarations.filter(({ positional, keywords }) =>
    [...positional, keywords.get("dest")].some((expr) => keyOf(String(literalOf(expr))) === keyOf(name)),
  );
  const defaults = own.flatMap((call) => argumentOf(call, reading, -1, "default"));
  const takesPath =
    isTyped ||
    defaults.some(isPath) ||
    own.some(({ keywords }) => /Path|_(path|dir|file)/.test(sourceOf(keywords.get("type"))));
  // The library has opened such a file, and that is taken down where it is declared.
  const isOpen = own.some(({ keywords }) => OPENED.test(sourceOf(keywords.get("type"))));
  return isOpen ? [text(trace("open"))] : [...defaults, text(trace("given", [name]), takesPath || undefined)];
}

/** For `args.base_url`. Undefined for an attribute of anything else. */
export function optionValue(owner: External, name: string, reading: Reading): Values | undefined {
  if (!NAMESPACE.test(owner.name) || /^\d/.test(name)) return undefined;
  const declarations = reading.modules.flatMap((module) => callsNamed(module, "add_argument"));
  return valueNamed(name, declarations.filter(reading.live), reading);
}

/** For a parameter of a command of click or typer, and for the `args` of a handler that argparse picks. */
export function parameterValue({ name, type }: Parameter, callee: Namespace, reading: Reading): Values | undefined {
  const { decorators, module, parameters } = callee;
  const isCommand =
    decorators.some((call) => /^(command|group|callback|option|argument)$/.test(lastName(call.callee))) ||
    callsNamed(module, "run").some((call) => sourceOf(call) === `typer.run(${callee.name})`);
  if (isCommand && module.imports.some(({ specifier }) => /(click|typer)$/.test(specifier)))
    return valueNamed(name, decorators, reading, lastName(type) === "Path");
  const isHandler = /^(args|opts|options|ns|a)$/.test(name) && parameters.length <= 3;
  const parses = reading.modules.some(({ callsByName }) => callsByName.has("add_argument"));
  return isHandler && parses ? [{ kind: "external", name: "argparse.Namespace", calls: [] }] : undefined;
}
