// The one interpreter: it holds a call site against the catalog, and takes down what the call does.
import type { CallSite } from "../call-site.js";
import type { Rule } from "../catalog/entries.js";
import { listingOf } from "../catalog/index.js";
import { HOLE, type Script } from "../script.js";
import { allIn, trace } from "../traces.js";
import { textsIfAny, textsOf, tracedOf } from "../values.js";
import { recordDatabase, recordFile, recordLoad, recordOpen, recordSql, recordTransfer } from "./files.js";
import { recordDump, recordPrint } from "./outputs.js";
import { recordStatement } from "./remote.js";
import { recordMethods, recordProxies, recordRequest, recordSourcesInHtml } from "./requests.js";
import { isOnConnection, recordContact, recordService, recordVerb } from "./services.js";
import { recordStart, recordWrapped } from "./starts.js";
import { doubtAbout, isKnownWithoutRule } from "./unlisted.js";

type Action<Kind> = (rule: Rule & { kind: Kind }, site: CallSite, script: Script) => void;

const ACTIONS: { readonly [Kind in Rule["kind"]]: Action<Kind> } = {
  read: (rule, site, { record }) => recordFile(rule.kind, rule, site, record),
  write: (rule, site, { record }) => recordFile(rule.kind, rule, site, record),
  delete: (rule, site, { record }) => recordFile(rule.kind, rule, site, record),
  mkdir: (rule, site, { record }) => recordFile(rule.kind, rule, site, record),
  copy: (rule, site, { record }) => recordTransfer(rule, site, record),
  move: (rule, site, { record }) => recordTransfer(rule, site, record),
  anyFiles(_, { line }, { record }) {
    record.effect("read", line);
    record.effect("write", line);
  },
  temp(_, site, { record }) {
    const folders = textsIfAny(site.argument({ names: ["dir"] }), tracedOf);
    for (const path of folders.length > 0 ? folders : [trace("temp")]) record.effect("write", site.line, allIn(path));
  },
  chdir(_, site, { record }) {
    for (const path of textsOf(site.argument({ position: 0 }), tracedOf)) record.folder(path, site.line);
  },
  statement: (_, site, { record }) => recordStatement(site, record),
  prepare: (_, site, { record }) =>
    recordMethods(textsOf(site.argument({ position: 0, names: ["url"] })), 0, site, record),
  // Only a command has a schema for its output, and following all that a script prints takes long.
  print: (_, site, { record, wanted }) =>
    wanted === "commands" ? recordPrint(site, record) : record.prints(undefined, site.line),
  dump: (_, site, { record }) => recordDump(site, record),
  show: (_, { line }, { record }) => record.prints(undefined, line),
  open: (rule, site, { record }) => recordOpen(rule, site, record),
  load: (_, site, { record }) => recordLoad(site, record),
  database: (_, site, { record }) => recordDatabase(site, record),
  sql: (_, site, { record }) => recordSql(site, record),
  request: (rule, site, { record }) => recordRequest(rule, site, record),
  connect: (rule, site, { record }) => recordRequest(rule, site, record),
  html: (_, site, { record }) => recordSourcesInHtml(site, record),
  contact: ({ host }, site, { record }) => recordContact(host, site, record),
  client({ host }, site, { record }) {
    recordContact(host, site, record);
    recordVerb(host, site, record);
  },
  serve: (_, { line }, { record }) => record.network("localhost", line),
  proxy: ({ at }, site, { record }) => recordProxies(site.argument(at), site.line, record),
  send: ({ service }, { line }, { record }) => record.effect("send", line, service),
  spend: ({ service }, { line }, { record }) => record.effect("spend", line, service),
  start: recordStart,
  tag: (_, site, script) => site.style === "tag" && recordStart({ at: { position: 0 } }, site, script),
  wrap: recordWrapped,
  launch: ({ program }, { line }, { record }) => record.program(program, line),
  variable({ at }, site, { record }) {
    for (const name of textsOf(site.argument(at))) record.env(name, site.line);
  },
  expand(_, site, { record }) {
    const path = textsOf(site.argument({ position: 0 })).join();
    for (const [name] of path.matchAll(/(?<=\$\{?)[A-Z_]\w*/g)) record.env(name, site.line);
  },
  eval: (_, { name, line }, { record }) => record.unread(`it runs code through ${name.replace(/.*\./, "")}`, line),
  none: () => undefined,
  computes: () => undefined,
};

/** Takes down what one call does. */
export function interpret(site: CallSite, script: Script): void {
  const { ecosystem, line } = site;
  const { record } = script;
  const isPicked = site.name.endsWith(`.${HOLE}`);
  // The verb of an HTTP client is often picked at run time, and all verbs do the same.
  const name = isPicked ? site.name.replace(HOLE, "get") : site.name;
  const { own, isListed, general, service, libraryHasRules, libraryHasClients } = listingOf(ecosystem, name);
  for (const rule of own.concat(general)) (ACTIONS[rule.kind] as Action<Rule["kind"]>)(rule, site, script);
  if (service) recordService(service, site, record);
  else if (!isListed && isOnConnection(site)) recordVerb(undefined, site, record);

  const isKnown = isListed || service !== undefined || isKnownWithoutRule(site, own);
  // A package of which the catalog knows nothing is named once, by `opaqueGap`, and not for each of its calls.
  if (!isKnown && !libraryHasRules && !libraryHasClients) return;
  if (site.package) record.followed(site.package);
  if (isListed) return;
  let doubt: string | undefined;
  if (isPicked && (service || (site.makers.length === 0 && libraryHasRules)))
    doubt = "it picks a library's function at run time";
  else if (!isKnown) doubt = `skillshift does not know the effects of ${site.name.replaceAll(HOLE, "*")}`;
  else if (general.length === 0) doubt = doubtAbout(site, service !== undefined);
  if (doubt) record.unread(doubt, line);
}
