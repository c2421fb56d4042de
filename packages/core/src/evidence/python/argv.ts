// The arguments of a script that picks them out of `sys.argv` by hand.
import type { Argument } from "../script.js";
import { typeOf } from "./arguments.js";
import type { Reading } from "./evaluate.js";
import { getoptArguments } from "./getopt.js";
import { childOf } from "./syntax.js";
import { itemsOf, textsOf } from "./values.js";

function positionals({ module }: Reading): Argument[] {
  const byIndex = new Map<number, Argument>();
  const assignments = module.scopes.flatMap(({ names }) =>
    [...names].flatMap(([name, bindings]) =>
      bindings.flatMap((binding) =>
        binding.kind === "value" && binding.node.text.includes("argv[") ? [{ name, ...binding }] : [],
      ),
    ),
  );
  const least = module.conditions.map(({ node }) =>
    /^len\((?:sys\.)?argv\) *(<=|<|!=|==) *(\d+)/.exec(node.children[1]?.text ?? ""),
  );
  const [, operator, count] = least.find((match) => match && (match[1] !== "==" || match[2] === "1")) ?? [];
  const required = Number(count) - (operator === "<" || operator === "!=" ? 1 : 0);
  const isCounted = module.comparisons.some(({ node }) => /^len\((sys\.)?argv/.test(node.text));
  for (const { node } of module.subscripts) {
    const [, digits, rest] = /^(?:sys\.)?argv\[([1-9])(:)?\]$/.exec(node.text) ?? [];
    const index = Number(digits);
    if (!digits || (rest && byIndex.has(index))) continue;
    const assignment = assignments.find((other) => other.node.text.includes(node.text) && other.steps.length === 0);
    if (rest && (!assignment || /^(args|argv)$/.test(assignment.name))) continue;
    byIndex.set(index, {
      name: assignment?.name.toLowerCase() ?? `arg${index}`,
      type: typeOf(/^\w+(?=\()/.exec(assignment?.node.text ?? "")?.[0]),
      isList: rest ? true : undefined,
      isRequired: (isCounted ? index <= required : !rest) || undefined,
    });
  }
  return [...byIndex].sort(([one], [other]) => one - other).map(([, argument]) => argument);
}

/** The flags that it compares words with. One that is only looked for is a switch. */
function options(reading: Reading): Argument[] {
  const { comparisons, callsByName, conditions } = reading.module;
  const flagsIn = (texts: string[]) =>
    texts.filter((word) => /^--?[a-z][\w-]*=?$/i.test(word) && !/^(-h|--help)$/.test(word));
  const searches = ["index", "startswith"].flatMap((name) => callsByName.get(name) ?? []);
  const valued = searches.flatMap((call) => flagsIn(textsOf(reading.argument(call, 0))));
  const branches = conditions.flatMap(({ node }) =>
    node.children.map((test, index) => ({ test, body: node.children[index + 1] })),
  );
  const takingNext = branches.filter(
    ({ body }) => body?.type === "Body" && /\[\w+ *\+ *1\]|next\(|\.pop\(|argv?s?\[i\]/.test(body.text),
  );
  const groups = comparisons.flatMap(({ node, scope }) => {
    if (!/["']-/.test(node.text) || (!childOf(node, "in") && childOf(node, "CompareOp")?.text !== "==")) return [];
    const sides = node.children.flatMap((side) => reading.evaluate(side, scope));
    const flags = flagsIn(textsOf(sides.flatMap((value) => (value.kind === "list" ? itemsOf(value).flat() : [value]))));
    const hasValue =
      takingNext.some(({ test }) => test.from === node.from) || flags.some((flag) => valued.includes(flag));
    const long = flags.filter((flag) => flag.startsWith("--"));
    return long.length > 1
      ? long.map((flag) => ({ flags: [flag], hasValue }))
      : [{ flags: flags.sort((a, b) => b.length - a.length), hasValue }];
  });
  const prefixed = valued.map((flag) => ({ flags: [flag.replace(/=$/, "")], hasValue: true }));
  return [...prefixed, ...groups].flatMap(({ flags, hasValue }) =>
    flags[0]
      ? [
          {
            name: flags[0].replace(/^-+/, "").replaceAll("-", "_"),
            flags,
            type: hasValue ? undefined : ("boolean" as const),
          },
        ]
      : [],
  );
}

/** Undefined if the script never looks at `sys.argv`. */
export function argvArguments(reading: Reading): Argument[] | undefined {
  const { subscripts, comparisons, calls, imports } = reading.module;
  const isUsed =
    imports.some(({ module, member }) => module === "sys" && member === "argv") ||
    [...subscripts, ...comparisons].some(({ node }) => /\bsys\.argv(?!\[0)/.test(node.text)) ||
    calls.some(({ positional }) => positional.some(({ text }) => text === "sys.argv"));
  const declared = getoptArguments(reading);
  if (declared.length > 0) return declared;
  return isUsed ? [...positionals(reading), ...options(reading)] : undefined;
}
