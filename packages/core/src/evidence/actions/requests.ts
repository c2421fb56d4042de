// The hosts that a request reaches: the one that it names, and its proxy.
import { hostOf, namesHost, otherProtocolOf, resolvedUrls } from "../addresses.js";
import type { CallSite } from "../call-site.js";
import type { Act } from "../catalog/entries.js";
import { HOLE, type Recorder } from "../script.js";
import { isOff, textsIfAny, textsOf, type Values } from "../values.js";
import { methodOfQuery, methodsOf, recordMethod } from "./remote.js";

export const BASES = [
  "base_url",
  "baseURL",
  "baseUrl",
  "prefixUrl",
  "api_base",
  "api_url",
  "azure_endpoint",
  "endpoint_url",
];
export const HOSTS = ["hostname", "host", "dsn", "server", "connectionString", "endpoint"];
/** The clients that take their base as the first argument. */
const TAKES_BASE = /^(ClientSession|Client|Pool)$/;

/** The libraries whose connections are never HTTPS, and are given a host with no scheme. */
const OTHER_CLIENTS =
  /^(socket|net|dgram|smtplib|imaplib|poplib|ftplib|telnetlib|paramiko|ssh2|nodemailer|psycopg2?|asyncpg|pg|pymysql|mysql2?|redis|ioredis|pymongo|mongodb)\b|\.HTTPConnection$/;

export const isUrl = (address: string) => /^(https?|wss?|ftp|s3|gs):\/\//.test(address);

/** The addresses that a call, or the making of its client, sets as the base of all requests. */
export function basesOf(site: CallSite): string[] {
  const first = site.makers
    .filter(({ name }) => TAKES_BASE.test(name))
    .flatMap((maker) => textsOf(maker.argument({ position: 0 })));
  return [
    ...textsIfAny([...site.makers, site].flatMap((call) => call.argument({ names: BASES }))),
    ...first.filter(namesHost),
  ];
}

/** Takes down one address. Unless it `isHost`, one without `//` is a path on a host that is not known. */
export function recordAddress(address: string, isHost: boolean, line: number, record: Recorder): void {
  if (/^(sqlite|duckdb)[+\w]*:|^file:/.test(address)) record.effect("read", line);
  else if (!/^(about|data|blob):/.test(address)) {
    record.network(isHost || namesHost(address) ? hostOf(address) : undefined, line);
    recordProtocol(address, line, record);
  }
}

/** Takes down the protocol of an address that names one other than HTTPS. */
export function recordProtocol(address: string, line: number, record: Recorder): void {
  const protocol = otherProtocolOf(address);
  if (protocol) record.protocol(protocol, line);
}

export function recordRequest(
  { kind, at, isOptional }: Extract<Act, { kind: "request" | "connect" }>,
  site: CallSite,
  record: Recorder,
): void {
  // `axios.create(…)` makes a client, and a call of that client has the same name.
  if (/\.(create|extend)$/.test(site.name) && site.makers.length === 0) return;
  // A socket takes `(host, port)` as one argument, and a function or options where its host is left out.
  const given = site
    .argument(at)
    .flatMap((value) =>
      value.kind === "list" ? (value.items[0] ?? []) : /^(definition|record)$/.test(value.kind) ? [] : value,
    );
  const named = textsIfAny(given).filter((address, _, all) =>
    isOptional ? isUrl(address) || at.position === undefined : address !== "" || all.length === 1,
  );
  if (isOptional && named.length === 0) return;
  const hosts = named.length > 0 ? [] : textsIfAny(site.argument({ names: HOSTS }));
  const bases = basesOf(site);
  const below = (address: string) =>
    bases.length > 0 ? bases.flatMap((base) => resolvedUrls(base, address)) : [address];
  const addresses = named.length > 0 ? named.flatMap(below) : [...hosts, ...bases];
  for (const address of addresses.length > 0 ? addresses : [HOLE])
    recordAddress(address, kind === "connect" || hosts.length > 0, site.line, record);
  if (kind === "connect" && OTHER_CLIENTS.test(site.name)) record.protocol(`a connection by ${site.name}`, site.line);
  if (kind === "request") recordMethods(addresses.length > 0 ? addresses : [HOLE], at.position, site, record);
}

/** Takes down what a request to these addresses changes. `position` is that of the address among its arguments. */
export function recordMethods(
  addresses: readonly string[],
  position: number | undefined,
  site: CallSite,
  record: Recorder,
): void {
  // The name of an unknown address, such as SLACK_WEBHOOK_URL, may still tell what it is for.
  const variables = site
    .argument({ position, names: ["url"] })
    .flatMap((value) => (value.kind === "variable" ? value.name : []));
  const name = [site.written(position ?? 0), ...variables].join(" ").match(/webhook/i) ? "#webhook" : "";
  for (const address of addresses)
    for (const method of methodsOf(site, position)) {
      const meant = /graphql/.test(address) && /^post$/i.test(method) ? methodOfQuery(site) : method;
      recordMethod(meant, address === HOLE ? address + name : address, site.line, record);
    }
}

/** What a page loads that a browser is handed as text. */
export function recordSourcesInHtml(site: CallSite, record: Recorder): void {
  const html = textsOf(site.argument({ position: 0 })).join();
  for (const [, url = ""] of html.matchAll(/\bsrc=["'](https?:[^"']*)/g)) recordAddress(url, false, site.line, record);
}

export const hostOfProxy = (address: string) => hostOf(address.includes("//") ? address : `//${address}`);

/** Takes down the proxy that a client is given. An empty one turns proxies off. */
export function recordProxy(address: string, line: number, record: Recorder): void {
  if (address !== "") record.network(hostOfProxy(address), line);
}

/** The same for an address, a record with a `host`, or one that has an address for each scheme. */
export function recordProxies(proxies: Values, line: number, record: Recorder): void {
  const addresses = proxies.flatMap((value) => {
    if (value.kind !== "record") return value;
    const hosts = value.keys().filter((key) => HOSTS.includes(key));
    return (hosts.length > 0 ? hosts : value.keys().filter((key) => !/^no(_proxy)?$/.test(key))).flatMap(value.get);
  });
  for (const address of textsIfAny(addresses.filter((value) => !isOff(value)))) recordProxy(address, line, record);
}
