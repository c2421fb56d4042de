// Calls of a client, which contact the host that it was made for.
import { slugOf } from "../../model/identity.js";
import { isLocalHost } from "../../model/scope.js";
import { hostOf } from "../addresses.js";
import type { CallSite } from "../call-site.js";
import type { Service } from "../catalog/entries.js";
import { listingOf, matcherFor } from "../catalog/index.js";
import { HOLE, type Recorder } from "../script.js";
import { textOf, textsIfAny, textsOf, withoutNone } from "../values.js";
import { changeIn, recordChange, serviceName } from "./remote.js";
import { basesOf, HOSTS, isUrl, recordAddress } from "./requests.js";

const KEYS = ["api_key", "apiKey", "api_token", "token", "auth", "authToken", "auth_token", "password", "credentials"];

/** Methods for the connection itself and the bytes that pass through it, whose verbs say nothing of the other end. */
const HANDLES_CONNECTION =
  /^(create_?(client|pool|connection)|close|destroy|start|stop|write|put(header|request)|set_?(timeout|encoding|debuglevel|nodelay|keepalive)|(add|remove)\w*listeners?)$/i;

/** `Client(…)` or `createClient(…)`, whose arguments are settings, where those of `run(…)` are the work. */
const makesClient = ({ name, style }: CallSite) =>
  style === "new" || /(^|\.)([A-Z]\w*|create[A-Z_]\w*|twilio|stripe)$/.test(name);

/** Many clients take their addresses as an `environment`. One that the library keeps, such as `Region.EU`, is not known. */
function addressesOfEnvironment(client: CallSite): string[] {
  const given = client.argument({ names: ["environment"] });
  const values = given.flatMap((value) => (value.kind === "record" ? value.keys().flatMap(value.get) : value));
  return values.flatMap((value) => (value.kind === "external" || isUrl(textOf(value)) ? textOf(value) : []));
}

/** Takes down the address that the script gives its client, or else the usual hosts, and gives these. */
export function recordContact(usual: Service["host"], site: CallSite, record: Recorder): string[] {
  const [first = site] = site.makers;
  const settings = usual === undefined || makesClient(first) ? first.argument({ names: [...HOSTS, "url", "uri"] }) : [];
  const direct =
    usual === undefined ? textsOf(first.argument({ position: 0 })).filter((text) => /^[\w+]+:\/\//.test(text)) : [];
  const named = [...basesOf(site), ...textsIfAny(settings), ...direct];
  const others = makesClient(first)
    ? [...addressesOfEnvironment(first), ...(first.hasUnknownOptions() ? [HOLE] : [])]
    : [];
  const addresses = named.length > 0 ? named : [usual ?? HOLE, others].flat();
  for (const address of addresses) recordAddress(address, true, site.line, record);
  return addresses;
}

/** Whether a call is a method of a connection that a listed call has made, as `redis.Redis().flushall()` is. */
export const isOnConnection = ({ ecosystem, name, makers }: CallSite): boolean =>
  makers.length > 0 && listingOf(ecosystem, name).ofMakers.some(({ kind }) => kind === "connect" || kind === "client");

/** The verb of a connection's method says what it changes at the other end. */
export function recordVerb(host: string | undefined, site: CallSite, record: Recorder): void {
  const method = site.name.replace(/.*\./s, "");
  if (HANDLES_CONNECTION.test(method)) return;
  const change = changeIn(method);
  if (change && change !== "send") recordChange(change, host, site.line, record);
}

/** As in `client.files.list().data.remove(one)`, which changes nothing at the other end. */
const editsResults = ({ name, makers }: CallSite) =>
  /\.(append|remove|insert|push)$/.test(name) && makers.some((maker) => /^(list|search)$/.test(maker.name));

export function recordService(service: Service, site: CallSite, record: Recorder): void {
  const { name, key, sends, spends, isMetered } = service;
  const [first = site] = site.makers;
  const host = hostOf(recordContact(service.host, site, record)[0] ?? HOLE);
  const calledAs = host ? serviceName(host) : slugOf(name);
  const method = makesClient(site) || editsResults(site) ? "" : site.name.split(".").slice(1).slice(-2).join(".");
  const change = changeIn(method.replace(/.*\./, ""));
  const isWork = isMetered && !makesClient(site) && !/\b(list|retrieve|delete|configure|config)$/.test(method);
  if (matcherFor(sends)(site.name)) record.effect("send", site.line, calledAs);
  else if (matcherFor(spends)(site.name) || (isWork && !isLocalHost(host ?? "")))
    record.effect("spend", site.line, calledAs);
  else if (change && (!isMetered || change === "destroy"))
    recordChange(change === "change" ? (changeIn(method) ?? change) : change, host, site.line, record);
  const variable = typeof key === "object" ? key[site.ecosystem] : key;
  const ofClient = first.argument({ position: makesClient(first) ? 0 : undefined, names: KEYS });
  const isGiven = withoutNone([...ofClient, ...site.argument({ names: KEYS })]).length > 0;
  if (variable && !isGiven) record.env(variable, site.line);
}
