// Taking down what one call does.
import { hostOf, namesHost, resolvedUrls } from "../hosts.js";
import { recordProxy } from "../proxies.js";
import { HOLE, type Script } from "../script.js";
import { recordCommand, recordShell } from "../shell/index.js";
import { addedTo } from "./changes.js";
import { type Context, evaluate, textsOf } from "./context.js";
import { actionsOf, hasKnownCalls } from "./known-calls.js";
import { memberOf } from "./members.js";
import { sourceOf } from "./module.js";
import { argumentsOf, type Call, calleeOf, isMember, lineOf, type Node, nameOf } from "./tree.js";
import { type Api, textOf, type Values } from "./values.js";

const ADDRESS_KEYS = [
  "baseURL",
  "baseUrl",
  "prefixUrl",
  "url",
  "uri",
  "hostname",
  "host",
  "endpoint",
  "connectionString",
  "browserURL",
  "browserWSEndpoint",
];
/** The descriptors 0 to 2 are the standard streams. */
const NO_FILE = /^([012]|\/dev\/(null|std\w+)|process\.std(in|out|err)\.fd|os\.devNull)$/;
const MAX_WORDS = 100;
/** The names that an HTTP client and its methods go by, where it cannot be followed to its library. */
const [CLIENT, VERB] = [/(api|client|http|axios)$/i, /^(get|post|put|patch|delete)$/];

/** The options of these names, among the arguments that are objects. */
function optionsIn(given: readonly Node[], names: readonly string[], context: Context): Values {
  const objects = given
    .flatMap((node) => evaluate(node, context))
    .filter((value) => value.kind === "node" && value.node.type === "ObjectExpression");
  return names.flatMap((name) => memberOf(objects, name, context));
}

function addressesOf(callee: Api, call: Call, context: Context): string[] {
  const [first, ...rest] = argumentsOf(call);
  const direct = evaluate(first, context)
    .filter(({ kind }) => kind !== "node")
    .map(textOf);
  if (direct.length > 0 && direct.every(namesHost)) return direct;
  const makers = callee.calls.filter((maker) => /^(create|extend|Client|Pool)$/.test(nameOf(calleeOf(maker)) ?? ""));
  const configured = makers.flatMap((maker) => addressesOf({ ...callee, calls: [] }, maker, context));
  const bases = [...configured, ...optionsIn(rest, ["baseURL", "prefixUrl"], context).map(textOf)];
  if (bases.length > 0) {
    const paths = [...direct, ...optionsIn(first ? [first] : [], ["url"], context).map(textOf)];
    return paths.length > 0 ? bases.flatMap((base) => paths.flatMap((path) => resolvedUrls(base, path))) : bases;
  }
  const named = optionsIn(first ? [first] : [], ADDRESS_KEYS, context).map(textOf);
  return [...direct, ...named.filter((text) => !text.startsWith("/"))];
}

/** `proxy: address` or `proxy: { host }`, in a request or in the making of its client. */
function proxiesOf(callee: Api, call: Call, context: Context): string[] {
  if (!/^(axios|needle|request)$/.test(callee.library)) return [];
  // The second argument of `post` and its like is the data that is sent.
  const given = [...callee.calls, call].flatMap((one) =>
    argumentsOf(one).slice(
      /^(post|put|patch)/.test(nameOf(calleeOf(one)) ?? "") && callee.library !== "request" ? 2 : 0,
    ),
  );
  return optionsIn(given, ["proxy"], context)
    .flatMap((proxy) =>
      proxy.kind === "node" ? ["host", "hostname"].flatMap((key) => memberOf([proxy], key, context)) : [proxy],
    )
    .map(textOf)
    .filter((address) => address !== "false");
}

function recordAddresses(addresses: readonly string[], line: number, { record }: Script): void {
  for (const address of addresses.length > 0 ? addresses : [HOLE]) {
    if (address.startsWith("file:")) record.effect("read", line);
    else if (!/^(data|about|blob):/.test(address) && (address !== "" || addresses.length === 1))
      record.network(hostOf(address), line);
  }
}

function wordsOf(list: Values[number] | undefined, context: Context, depth = 0): string[] {
  if (list?.kind !== "node" || depth > 2) return list ? [HOLE] : [];
  if (list.node.type !== "ArrayExpression") return [];
  return list.node.elements
    .slice(0, MAX_WORDS)
    .flatMap((item) => {
      const values = evaluate(item?.type === "SpreadElement" ? item.argument : item, context);
      if (item?.type === "SpreadElement") return wordsOf(values[0], context, depth + 1);
      const texts = values.map(textOf);
      return texts.length === 1 ? texts : [HOLE];
    })
    .slice(0, MAX_WORDS);
}

function recordRun(call: Call, line: number, context: Context, script: Script): void {
  const given = argumentsOf(call);
  const listed = [
    ...evaluate(given[1], context).filter((value) => value.kind !== "node" || value.node.type === "ArrayExpression"),
    ...optionsIn(given.slice(1), ["args"], context),
  ];
  const programs = [...evaluate(given[0], context), ...optionsIn(given, ["cmd"], context)];
  const hasShell = call.type === "TaggedTemplateExpression" || optionsIn(given, ["shell"], context).length > 0;
  if (programs.length === 0) script.record.program(undefined, line);
  for (const program of programs) {
    const isRuntime = program.kind === "api" && program.path === ".execPath";
    const head =
      program.kind === "node"
        ? wordsOf(program, context)
        : [isRuntime ? "node" : textOf(program).replace(/^.*\0.*\//s, "")];
    if (head.length === 0 && programs.length > 1) continue;
    for (const list of listed.length > 0 ? listed : [undefined]) {
      const hasMore = list?.kind === "node" && addedTo(list.node, context).length > 0;
      const words = [...head, ...wordsOf(list, context), ...(hasMore ? [HOLE] : [])];
      if (hasShell) recordShell(words.join(" "), line, script);
      else recordCommand(words, line, script);
    }
  }
}

/** True if the first argument is a standard stream or the null device, and the call has no second path. */
function usesNoFile(callee: Api, targets: Values): boolean {
  if (/\.(copy|cp|move|rename|link|symlink)\w*$/.test(callee.path)) return false;
  const names = targets.map((value) => (value.kind === "api" ? value.library + value.path : textOf(value)));
  return names.length > 0 && names.every((name) => NO_FILE.test(name));
}

function recordAction(action: string, callee: Api, call: Call, context: Context, script: Script): void {
  const { record } = script;
  const [line, given] = [lineOf(call), argumentsOf(call)];
  const texts = (index: number) => textsOf(given[index], context);
  const maker = callee.calls[0] ?? call;
  if (action.startsWith("!")) record.program(action.slice(1) || undefined, line);
  else if (action.startsWith("$")) {
    if (maker === call && !/apiKey|auth/.test(sourceOf(call)) && given[0]?.type !== "Identifier")
      record.env(action.slice(1), line);
  } else if (action.startsWith("client")) {
    const made = argumentsOf(maker);
    const named = action.endsWith("localhost") ? [] : optionsIn(made, ADDRESS_KEYS, context).map(textOf);
    const direct = textsOf(made[0], context).filter((text) => /^[\w+]+:\/\//.test(text));
    const addresses = action === "client" ? [...named, ...direct] : named;
    recordAddresses(addresses.length > 0 ? addresses : action.split("@").slice(1), line, script);
  }
  switch (action) {
    case "read":
    case "write":
    case "send":
    case "spend":
      if (!usesNoFile(callee, evaluate(given[0], context))) record.effect(action, line);
      break;
    case "file":
      if (given[0] && !/^(Buffer\.|\{)|buf(fer)?$/i.test(sourceOf(given[0]))) record.effect("read", line);
      break;
    case "open":
      if (usesNoFile(callee, evaluate(given[0], context))) break;
      for (const mode of given[1] ? texts(1) : ["r"]) {
        if (!/^[wa][xs]?$/.test(mode)) record.effect("read", line);
        if (!/^rs?$/.test(mode)) record.effect("write", line);
      }
      break;
    case "urlOption":
      for (const url of optionsIn(given, ["url"], context)) recordAddresses([textOf(url)], line, script);
      break;
    case "url":
      recordAddresses(addressesOf(callee, call, context), line, script);
      for (const address of proxiesOf(callee, call, context)) recordProxy(address, line, record);
      break;
    case "socket":
      recordAddresses(
        /^\D/.test(texts(1)[0] ?? "") && texts(1)[0] !== HOLE ? texts(1) : addressesOf(callee, call, context),
        line,
        script,
      );
      break;
    case "shell":
    case "tag":
      if (call.type !== "TaggedTemplateExpression" && (action === "tag" || callee.path.includes("$"))) break;
      for (const text of texts(0)) recordShell(text, line, script);
      break;
    case "variable":
      for (const name of texts(0)) record.env(name, line);
      break;
    case "run":
      recordRun(call, line, context, script);
      break;
    case "eval":
      record.unread("it runs text as code", line);
  }
}

/** Records into `script`, and tells whether the call is one of a known library. */
export function recordCall(call: Call, context: Context, script: Script): boolean {
  const called = calleeOf(call);
  const method = isMember(called) ? nameOf(called) : undefined;
  const given = argumentsOf(call);
  let isKnown = false;
  for (const callee of evaluate(called, context)) {
    if (callee.kind !== "api" || (method === "create" && /^(axios|ky|ofetch)$/.test(callee.library))) continue;
    if (method === "extend") continue;
    if (callee.path.endsWith(HOLE) && hasKnownCalls(callee.library))
      script.record.unread("it picks a library's function at run time", lineOf(call));
    for (const action of actionsOf(callee.library, callee.path)) {
      recordAction(action, callee, call, context, script);
      script.record.followed(callee.library);
      isKnown = true;
    }
  }
  // A browser's page is often handed over from code that cannot be followed.
  if (method === "goto" && !isKnown) recordAddresses(textsOf(given[0], context), lineOf(call), script);
  if (!isKnown && isMember(called) && VERB.test(method ?? "") && CLIENT.test(nameOf(called.object) ?? "")) {
    for (const url of textsOf(given[0], context).filter((text) => /^https?:/.test(text)))
      script.record.network(hostOf(url), lineOf(call));
  }
  if (/^(screenshot|pdf)$/.test(method ?? "") && optionsIn(given, ["path"], context).length > 0)
    script.record.effect("write", lineOf(call));
  if (method === "addScriptTag" || method === "addStyleTag") {
    for (const url of optionsIn(given, ["url"], context)) recordAddresses([textOf(url)], lineOf(call), script);
  }
  if (method === "setContent") {
    for (const [, url = ""] of textsOf(given[0], context)
      .join()
      .matchAll(/\bsrc=["'](https?:[^"']*)/g))
      recordAddresses([url], lineOf(call), script);
  }
  return isKnown || method === "goto";
}
