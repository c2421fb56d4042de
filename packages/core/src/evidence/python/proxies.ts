// The proxies that a script gives to its clients.
import { recordProxy, recordProxyVariable } from "../proxies.js";
import type { Recorder } from "../script.js";
import { entryOf } from "./containers.js";
import { isNamed } from "./environment.js";
import type { Reading } from "./evaluate.js";
import type { Call } from "./module.js";
import { lastName } from "./syntax.js";
import { isNone, text, textOf, textsOf, UNKNOWN, type Values } from "./values.js";

const CLIENTS = /^(requests\w*|httpx|aiohttp|curl_cffi|cloudscraper|websockets)\./;
const TAKES_PROXY_FIRST = /^(urllib\.request\.ProxyHandler|urllib3\..*ProxyManager|urllib3\.proxy_from_url)$/;

/** One address, or a dict of them by scheme. */
function addressesIn(proxies: Values, reading: Reading): string[] {
  const addresses = proxies.flatMap((value) => {
    if (value.kind !== "dict") return [value];
    const schemes = [...value.entries.keys()].filter((key) => !/^no(_proxy)?$/.test(key));
    return schemes.flatMap((scheme) => entryOf(value, [text(scheme)], reading));
  });
  return addresses.filter((value) => !isNone(value)).map(textOf);
}

/** Takes down the proxies among the arguments of a call of the library's `name`. */
export function recordProxiesOf(name: string, call: Call, reading: Reading, line: number, record: Recorder): void {
  const isFirst = TAKES_PROXY_FIRST.test(name);
  if (!isFirst && !CLIENTS.test(name)) return;
  const given = reading.argument(call, isFirst ? 0 : -1, "proxies", "proxy", "proxy_url");
  for (const address of addressesIn(given, reading)) recordProxy(address, line, record);
}

/** Takes down `session.proxies = …`, what is stored in that dict, and `os.environ["https_proxy"] = …`. */
export function recordStoredProxies(reading: Reading): void {
  const { module, script } = reading;
  if (!/prox(y|ies)/i.test(script.text)) return;
  for (const { owner, key, value, scope } of module.stores) {
    const addresses = () => addressesIn(value ? reading.evaluate(value, scope) : UNKNOWN, reading);
    if ((key === "proxies" || lastName(owner) === "proxies") && isNamed(owner, scope, CLIENTS, reading)) {
      for (const address of addresses()) recordProxy(address, owner.line, script.record);
    } else if (isNamed(owner, scope, /^os\.environ$/, reading)) {
      const [name = ""] = typeof key === "string" ? [key] : textsOf(reading.evaluate(key, scope));
      for (const address of addresses()) recordProxyVariable(name, address, owner.line, script.record);
    }
  }
}
