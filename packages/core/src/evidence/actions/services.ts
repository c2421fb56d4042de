// Calls of a client, which contact the host that it was made for.
import type { CallSite } from "../call-site.js";
import type { Service } from "../catalog/entries.js";
import { matcherFor } from "../catalog/index.js";
import { HOLE, type Recorder } from "../script.js";
import { isNone, textsOf } from "../values.js";
import { basesOf, HOSTS, recordAddress } from "./requests.js";

const KEYS = ["api_key", "apiKey", "api_token", "token", "auth", "authToken", "auth_token", "password", "credentials"];

/** `Client(…)` or `createClient(…)`, whose arguments are settings, where those of `run(…)` are the work. */
const makesClient = ({ name, style }: CallSite) =>
  style === "new" || /(^|\.)([A-Z]\w*|create[A-Z_]\w*|twilio|stripe)$/.test(name);

/** Takes down the address that the script gives its client, or else the usual hosts. */
export function recordContact(usual: Service["host"], site: CallSite, record: Recorder): void {
  const [first = site] = site.makers;
  const settings = usual === undefined || makesClient(first) ? first.argument({ names: [...HOSTS, "url", "uri"] }) : [];
  const direct =
    usual === undefined ? textsOf(first.argument({ position: 0 })).filter((text) => /^[\w+]+:\/\//.test(text)) : [];
  const named = [...basesOf(site), ...(settings.every(isNone) ? [] : textsOf(settings)), ...direct];
  for (const address of named.length > 0 ? named : [usual ?? HOLE].flat())
    recordAddress(address, true, site.line, record);
}

export function recordService({ host, key, sends, spends }: Service, site: CallSite, record: Recorder): void {
  const [first = site] = site.makers;
  recordContact(host, site, record);
  if (matcherFor(sends)(site.name)) record.effect("send", site.line);
  if (matcherFor(spends)(site.name)) record.effect("spend", site.line);
  const variable = typeof key === "object" ? key[site.ecosystem] : key;
  const isGiven =
    first.argument({ position: makesClient(first) ? 0 : undefined, names: KEYS }).length > 0 ||
    site.argument({ names: KEYS }).length > 0;
  if (variable && !isGiven) record.env(variable, site.line);
}
