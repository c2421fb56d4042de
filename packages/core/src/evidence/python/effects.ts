// Taking down what each call does.
import { hostOf, resolvedUrls } from "../hosts.js";
import { HOLE, type Script } from "../script.js";
import { recordCommand, recordShell } from "../shell/index.js";
import type { Reading } from "./evaluate.js";
import { databaseEffects, isNoFile } from "./files.js";
import { recordImports } from "./imports.js";
import type { Call } from "./module.js";
import { packageOf } from "./packages.js";
import { recordProxiesOf } from "./proxies.js";
import { READS_ENV } from "./results.js";
import { libraryRuleFor, ruleFor } from "./rules.js";
import { type Service, serviceOf } from "./services.js";
import { lastName } from "./syntax.js";
import { doubtAbout } from "./unlisted.js";
import {
  constantOf,
  type External,
  isNone,
  isPath,
  list,
  spread,
  text,
  textOf,
  textsOf,
  UNKNOWN,
  type Value,
  type Values,
} from "./values.js";
import { wrappedCommand } from "./wrappers.js";

/** A call, one thing that it may be calling, and where its evidence goes. */
interface Use {
  readonly call: Call;
  readonly target: External;
  readonly line: number;
  readonly reading: Reading;
  readonly script: Script;
}

const isUrl = (address: string) => /^(https?|wss?|ftp|s3|gs):\/\//.test(address);

function baseUrls({ call, target, reading }: Use): Values {
  const keywords = ["base_url", "api_base", "azure_endpoint", "endpoint_url"];
  return [...target.calls, call].flatMap((maker) =>
    reading.argument(maker, maker !== call && /ClientSession/.test(maker.callee.text) ? 0 : -1, ...keywords),
  );
}

function recordAddresses(use: Use, position: number, isBare: boolean): void {
  const { call, line, reading, script } = use;
  const given = reading.argument(
    call,
    position,
    "url",
    "filepath_or_buffer",
    "uri",
    "host",
    "hostname",
    "dsn",
    "server",
  );
  const bases = baseUrls(use);
  for (const address of textsOf(given.flatMap((value) => (value.kind === "list" ? (value.items[0] ?? []) : [value])))) {
    if (/^(sqlite|duckdb)[+\w]*:|^file:/.test(address)) script.record.effect("read", line);
    else if (bases.length > 0)
      for (const url of textsOf(bases).flatMap((base) => resolvedUrls(base, address)))
        script.record.network(hostOf(url), line);
    else if (!/^(about|data):/.test(address))
      script.record.network(isBare || address.includes("//") ? hostOf(address) : undefined, line);
  }
}

function recordService(use: Use, { host, key }: Service): void {
  const { call, target, line, script } = use;
  const bases = baseUrls(use).filter((base) => !isNone(base));
  for (const name of bases.length > 0 ? textsOf(bases).map(hostOf) : [host]) script.record.network(name, line);
  const isKeyGiven =
    [...target.calls, call].some(({ keywords }) => keywords.has("api_key")) ||
    (target.calls[0] ?? call).positional.length > 0;
  if (key && !isKeyGiven) script.record.env(key, line);
}

function opensNoFile({ call, reading }: Use): boolean {
  const opened = reading.argument(call, 0, "fileobj", "file", "filename", "name");
  return opened.length > 0 && opened.every(isNoFile);
}

function recordOpen(use: Use, position: number): void {
  const { call, line, reading, script } = use;
  if (position > 0 && opensNoFile(use)) return;
  const modes = reading.argument(call, position, "mode");
  for (const mode of modes.length > 0 ? textsOf(modes) : ["r"]) {
    const letters = mode.replace(/[:|].*/, "");
    if (/[r+\0]/.test(letters)) script.record.effect("read", line);
    if (/[wax+\0]/.test(letters)) script.record.effect("write", line);
  }
}

function wordOf(value: Value): string {
  return value.kind === "external" && value.name === "sys.executable" ? "python" : textOf(value);
}

function recordCommands({ line, script }: Use, commands: Values, isShell: boolean): void {
  for (const command of commands.length > 0 ? commands : UNKNOWN) {
    if (command.kind === "list") {
      const [programs = UNKNOWN, ...rest] = command.items.map((item) => item.filter((value) => !isNone(value)));
      // Each alternative of each word is tried once, not every combination of them.
      const count = Math.max(1, programs.length, ...rest.map((item) => item.length));
      for (let turn = 0; turn < count; turn++) {
        const words = [programs, ...rest].map((item) => item[turn % item.length]);
        recordCommand(
          words.map((word) => (word ? wordOf(word) : HOLE)),
          line,
          script,
        );
      }
    } else if (isShell && textOf(command) !== HOLE) recordShell(textOf(command), line, script);
    else if (!isNone(command)) recordCommand([wordOf(command)], line, script);
  }
}

function firstArgument({ call, reading }: Use): Values {
  return reading.argument(
    call,
    0,
    "args",
    "cmd",
    "command",
    "path",
    "path_or_buf",
    "filepath_or_buffer",
    "filename",
    "fp",
    "file",
    "buf",
    "path_or_buffer",
    "fname",
  );
}

function recordIfFile(use: Use, effect: "read" | "write"): void {
  const isStream = (value: Value) =>
    isNoFile(value) || (value.kind === "external" && /^(io\.|sys\.std)/.test(value.name));
  if (firstArgument(use).some((value) => !isNone(value) && !isStream(value)))
    use.script.record.effect(effect, use.line);
}

function recordCopy({ script, line }: Use): void {
  script.record.effect("read", line);
  script.record.effect("write", line);
}

function recordWords(use: Use, before: readonly string[] = []): void {
  const { call, reading } = use;
  const words = call.positional.flatMap((node) =>
    node.type === "Spread"
      ? spread(reading.evaluate(node.children[0] ?? node, call.scope))
      : [reading.evaluate(node, call.scope)],
  );
  recordCommands(use, [list([...before.map((word) => [text(word)]), ...words])], false);
}

function recordImport(use: Use): void {
  const { script, line } = use;
  for (const module of textsOf(firstArgument(use))) {
    if (module.includes(HOLE)) script.record.unread("it imports a module that is only known at run time", line);
    else recordImports([{ module, line }], script);
  }
}

/** `(Path(__file__).parent / "data.json").read_text()` on a file of the skill is Python's way to import that data. */
function isOwnResource({ call, script }: Use): boolean {
  const [, ups = "", name] =
    /^\(Path\(__file__\)(?:\.resolve\(\))?((?:\.parent)+) \/ "([\w./-]+)"\)\.read_(?:text|bytes)$/.exec(
      call.callee.text,
    ) ?? [];
  const segments = script.path.split("/");
  const depth = segments.length - (ups.split(".").length - 1);
  return name !== undefined && depth >= 0 && script.files.has([...segments.slice(0, depth), name].join("/"));
}

/** By the first word of a rule. */
const ACTIONS: Readonly<Record<string, (use: Use, position: number, keyword: string) => void>> = {
  read: (use) => (isOwnResource(use) ? undefined : use.script.record.effect("read", use.line)),
  write: ({ script, line }) => script.record.effect("write", line),
  send: ({ script, line }) => script.record.effect("send", line),
  spend: ({ script, line }) => script.record.effect("spend", line),
  copy: recordCopy,
  database(use) {
    const { call, reading, script, line } = use;
    for (const path of textsOf(reading.argument(call, 0, "database")))
      for (const effect of databaseEffects(path, call, reading)) script.record.effect(effect, line);
  },
  readIfGiven: (use) => recordIfFile(use, "read"),
  writeIfGiven: (use) => recordIfFile(use, "write"),
  writeIfNamed({ call, script, line }, _, keyword) {
    if (call.keywords.has(keyword)) script.record.effect("write", line);
  },
  lines({ call, script, line }) {
    script.record.effect("read", line);
    if ((call.keywords.get("inplace")?.text ?? "False") !== "False") script.record.effect("write", line);
  },
  logging({ reading, script, line }) {
    if (/["']logging\.[\w.]*FileHandler["']/.test(reading.script.text)) script.record.effect("write", line);
  },
  flags(use) {
    const { call, script, line } = use;
    if (opensNoFile(use)) return;
    const flags = call.positional[1]?.text ?? "";
    if (!/O_WRONLY/.test(flags)) script.record.effect("read", line);
    if (!/O_RDONLY/.test(flags)) script.record.effect("write", line);
  },
  load(use) {
    const given = textsOf(firstArgument(use));
    const isNamedUrl = given.includes(HOLE) && /(\b|_)url$/i.test(use.call.positional[0]?.text ?? "");
    if (isNamedUrl || given.some(isUrl)) recordAddresses(use, 0, false);
    else recordIfFile(use, "read");
  },
  sql({ call, line, reading, script }) {
    for (const address of textsOf(reading.argument(call, 1, "con")).filter((given) => given.includes("://"))) {
      if (!address.startsWith("sqlite")) script.record.network(hostOf(address), line);
      else script.record.effect(lastName(call.callee) === "to_sql" ? "write" : "read", line);
    }
  },
  open: recordOpen,
  url: (use, position) => recordAddresses(use, position, false),
  host: (use, position) => recordAddresses(use, position, true),
  download(use) {
    use.script.record.effect("write", use.line);
    recordAddresses(use, 0, false);
  },
  network: ({ script, line }) => script.record.network(undefined, line),
  hub: ({ script, line }) => script.record.network("huggingface.co", line),
  command(use) {
    const shell = use.reading.argument(use.call, -1, "shell");
    recordCommands(use, firstArgument(use), shell.length > 0 && constantOf(shell) !== false);
  },
  shell: (use) => recordCommands(use, firstArgument(use), true),
  words: (use) => recordWords(use),
  program: (use, position) => recordCommands(use, [list([use.reading.argument(use.call, position), UNKNOWN])], false),
  exec: ({ script, line }) => script.record.program(undefined, line),
  eval: ({ script, call, line }) => script.record.unread(`it runs code through ${lastName(call.callee)}`, line),
  import: recordImport,
};

function apply(rule: string, use: Use): void {
  const [action = "", where = ""] = rule.split(" ");
  ACTIONS[action]?.(use, Number(where), where);
}

/** The name that a method has where its object is not known, or is a path. */
function methodName(call: Call, reading: Reading): string {
  const method = lastName(call.callee);
  const [receiver] = call.callee.children;
  if (!receiver) return "";
  const owners = reading.evaluate(receiver, call.scope);
  if (method === "open" && owners.some(({ kind }) => kind === "text")) return "argparse.FileType";
  if (method === "walk" && owners.some(isPath)) return "os.walk";
  const mayRename = /^(rename|replace)$/.test(method) && call.positional.length === 1;
  if (mayRename && [...owners, ...reading.argument(call, 0)].some(isPath)) return "os.rename";
  const isSession =
    /(session|client|http)$/i.test(lastName(receiver)) && textsOf(reading.argument(call, 0, "url")).some(isUrl);
  return isSession ? `requests.${method}` : `*.${method}`;
}

/** Takes down what one call does, as evidence of `script` at `line`. */
export function recordCall(call: Call, reading: Reading, script = reading.script, line = call.node.line): void {
  for (const value of reading.evaluate(call.callee, call.scope)) {
    if (value.kind !== "external" && value.kind !== "text") continue;
    const target: External =
      value.kind === "external" ? value : { kind: "external", name: methodName(call, reading), calls: [] };
    const use = { call, target, line, reading, script };
    const isAnyVerb = target.name.endsWith(`.${HOLE}`);
    const rule = ruleFor(isAnyVerb ? target.name.replace(HOLE, "get") : target.name);
    // A function of the standard library may share its name with a method that the table knows of any object.
    if (rule && !/^(builtins\.(?!open|eval|exec|__import__)|ast\.|re\.)/.test(target.name)) apply(rule, use);
    recordProxiesOf(target.name, call, reading, line, script.record);
    const wrapped = wrappedCommand(target.name);
    if (wrapped) recordWords(use, wrapped);
    if (target.name === "os.path.expandvars")
      for (const name of textsOf(firstArgument(use))
        .join()
        .match(/(?<=\$\{?)[A-Z_]\w*/g) ?? [])
        script.record.env(name, line);
    const service = serviceOf(target.name);
    if (service) recordService(use, service);
    if (service || wrapped || libraryRuleFor(target.name)) script.record.followed(packageOf(target.name) ?? "");
    const doubt = rule || wrapped ? undefined : doubtAbout(target.name, call, reading, service !== undefined);
    if (doubt) script.record.unread(doubt, line);
    if (READS_ENV.test(target.name) || target.name === "os.environ.setdefault")
      for (const name of textsOf(reading.argument(call, 0, "key"))) script.record.env(name, line);
    const [variable] = textsOf(reading.argument(call, -1, "envvar"));
    if (variable && /^(click|typer)\./.test(target.name)) script.record.env(variable, line);
  }
}
