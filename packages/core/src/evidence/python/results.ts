// What a call gives back, for the functions that addresses, paths and commands pass through.
import { resolvedUrls } from "../hosts.js";
import { HOLE } from "../script.js";
import { entryOf } from "./containers.js";
import type { Reading } from "./evaluate.js";
import { type Call, callOf, type Scope } from "./module.js";
import { returnedBy } from "./names.js";
import { lastName } from "./syntax.js";
import {
  concatenated,
  type External,
  external,
  isPath,
  itemsOf,
  joinedBy,
  list,
  spread,
  text,
  textOf,
  textsOf,
  UNKNOWN,
  type Value,
  type Values,
} from "./values.js";

const KEEPS_ARGUMENT =
  /^(builtins\.(str|list|tuple|sorted|set|frozenset|reversed)|os\.(fspath|path\.(abspath|realpath|normpath|expanduser))|shutil\.which|shlex\.quote|textwrap\.dedent|urllib\.request\.Request|contextlib\.closing)$/;
const KEEPS_TEXT = /^([lr]?strip|lower|encode|decode|remove(suffix|prefix)|resolve|absolute|expanduser|as_posix|copy)$/;
const GIVES_PATH = /^(with_(suffix|name|stem)|r?glob|iterdir|relative_to)$/;
const JOINS_URL = /^(urllib\.parse|urlparse|requests\.compat)\.urljoin$/;
export const READS_ENV = /^(os\.(getenvb?|environb?(\.copy)?\.(get|pop))|decouple\.config)$/;

function formatted(template: string, call: Call, reading: Reading): Values {
  let next = 0;
  const parts = template.split(/\{(\w*)[^{}]*\}/).map((part, index) => {
    if (index % 2 === 0) return [text(part)];
    return reading.argument(call, part === "" ? next++ : Number(part), part);
  });
  return concatenated(parts);
}

function joinedUrls(bases: Values, references: Values): Values {
  const urls = textsOf(bases).flatMap((base) => textsOf(references).flatMap((path) => resolvedUrls(base, path)));
  return urls.map((url) => text(url));
}

const wordsOf = (line: string) =>
  list((line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => [text(word.replace(/^["']|["']$/g, ""))]));

function ofMethod(owner: Value, method: string, call: Call, reading: Reading): Values {
  const argument = (position: number) => reading.argument(call, position);
  if (KEEPS_TEXT.test(method)) return [method === "resolve" ? text(textOf(owner), true) : owner];
  if (owner.kind === "dict") {
    if (method === "get") return [...entryOf(owner, argument(0), reading), ...argument(1)];
    if (method === "items") return [list([...owner.entries].map(([key, value]) => [list([[text(key)], value])]))];
    if (method === "values") return [list([...owner.entries.values()])];
    return method === "keys" ? [owner] : UNKNOWN;
  }
  if (owner.kind !== "text") return UNKNOWN;
  if (GIVES_PATH.test(method)) return [text(HOLE, true)];
  if (method === "joinpath") return joinedBy("/", [[owner], argument(0)], true);
  if (method === "format") return formatted(owner.text, call, reading);
  if (method === "join") return joinedBy(owner.text, spread(argument(0)));
  if (method === "split" && call.positional.length === 0) return [wordsOf(owner.text)];
  if (method !== "replace") return UNKNOWN;
  return textsOf(argument(1)).map((by) => text(owner.text.replace(textsOf(argument(0))[0] ?? HOLE, () => by)));
}

/** What `super()` stands for in a method. */
function basesAround({ parent: owner }: Scope, reading: Reading): Values {
  const outer = owner?.parent;
  if (owner?.kind !== "class" || !outer) return UNKNOWN;
  return callOf(owner.node, outer).positional.flatMap((base) => reading.evaluate(base, outer));
}

function ofExternal({ name, calls }: External, call: Call, reading: Reading): Values {
  const first = () => reading.argument(call, 0, "url");
  const all = () => call.positional.map((node) => reading.evaluate(node, call.scope));
  if (KEEPS_ARGUMENT.test(name)) return first();
  if (READS_ENV.test(name)) {
    const fallback = reading.argument(call, 1, "default").filter((value) => value.kind === "text" && value.text !== "");
    return fallback.length > 0 ? fallback : UNKNOWN;
  }
  if (/^pathlib\.\w*Path$/.test(name)) return joinedBy("/", all(), true);
  if (/^pathlib\.Path\.(home|cwd)$/.test(name)) return [text(HOLE, true)];
  if (name === "builtins.super") return basesAround(call.scope, reading);
  if (name === "builtins.dict" && call.positional.length > 0)
    return first().flatMap((value) => (value.kind === "external" ? [value] : UNKNOWN));
  if (name === "os.path.join") return joinedBy("/", all());
  if (name === "shlex.split") return textsOf(first()).map(wordsOf);
  if (name === "shlex.join") return joinedBy(" ", spread(first()));
  if (JOINS_URL.test(name)) return joinedUrls(reading.argument(call, 0, "base"), reading.argument(call, 1, "url"));
  if (name === "dataclasses.field") return reading.argument(call, -1, "default");
  if (/^(typer\.(Option|Argument))$/.test(name)) return [...reading.argument(call, 0, "default"), ...UNKNOWN];
  if (name === "builtins.enumerate")
    return first().map((value) => list(itemsOf(value).map((item) => [list([UNKNOWN, item])])));
  if (name === "builtins.getattr") {
    const members = textsOf(reading.argument(call, 1));
    return first().flatMap((owner) =>
      owner.kind === "external" ? members.map((member) => external(`${owner.name}.${member}`, owner.calls)) : UNKNOWN,
    );
  }
  if (/^(builtins\.__import__|importlib\.import_module)$/.test(name))
    return textsOf(first()).flatMap((module) => (module.includes(HOLE) ? UNKNOWN : [external(module)]));
  return name.startsWith("builtins.") ? UNKNOWN : [external(name, [...calls, call])];
}

/** What the call may give back. An instance of a class is the class. */
export function resultOf(call: Call, reading: Reading): Values {
  const { callee, scope } = call;
  const receiver = callee.type === "MemberExpression" ? callee.children[0] : undefined;
  const owners = receiver ? reading.evaluate(receiver, scope) : [];
  const data = owners.filter(({ kind }) => kind === "text" || kind === "list" || kind === "dict");
  const results = reading.evaluate(callee, scope).flatMap((target) => {
    if (target.kind === "external") return ofExternal(target, call, reading);
    if (target.kind === "definition")
      return target.scope.kind === "class" ? [target] : returnedBy(target.scope, reading);
    return data.length > 0 ? [] : UNKNOWN;
  });
  return [...results, ...data.flatMap((owner) => ofMethod(owner, lastName(callee), call, reading))];
}

/** `args.base_url` is its option's default, or whatever the user gives. Undefined for any other attribute. */
export function optionValue(owner: Value, name: string, reading: Reading): Values | undefined {
  if (owner.kind !== "external" || !/^argparse\.(Namespace|.*\.parse_(known_)?args)$/.test(owner.name))
    return undefined;
  const declarations = (reading.module.callsByName.get("add_argument") ?? []).filter(({ positional, keywords }) =>
    [...positional, keywords.get("dest")].some(
      (node) => node?.text.slice(1, -1).replace(/^-+/, "").replaceAll("-", "_") === name,
    ),
  );
  const defaults = declarations.flatMap((call) => reading.argument(call, -1, "default"));
  const takesPath =
    defaults.some(isPath) || declarations.some(({ keywords }) => keywords.get("type")?.text.endsWith("Path"));
  return [...defaults, text(HOLE, takesPath || undefined)];
}
