// A proxy is a host that is contacted, beside the one that a request names.
import { hostOf } from "./hosts.js";
import type { Recorder } from "./script.js";

const VARIABLE = /^(https?|ftp|all)_proxy$/i;

const hostOfProxy = (address: string) => hostOf(address.includes("//") ? address : `//${address}`);

/** Takes down the proxy that a client is given. An empty one turns proxies off. */
export function recordProxy(address: string, line: number, record: Recorder): void {
  if (address !== "") record.network(hostOfProxy(address), line);
}

/** Takes down `https_proxy=address`. An unknown one is left out, as it mostly hands the user's own setting on. */
export function recordProxyVariable(name: string, address: string, line: number, record: Recorder): void {
  const host = VARIABLE.test(name) ? hostOfProxy(address) : undefined;
  if (host) record.network(host, line);
}
