import { expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

/** Sorted, with `?` for a host that stays unknown. */
function hostsOf(name, text) {
  const [{ evidence, gaps }] = survey(folderOf("demo", { [name]: text })).scripts;
  const hosts = evidence.filter(({ kind }) => kind === "host").map(({ value }) => value);
  return [...hosts, ...gaps.filter(({ kind }) => kind === "host").map(() => "?")].sort().join(" ");
}

test.each([
  ["curl -sx p.test:3128", "a.test p.test"],
  ["curl --proxy=http://me:pw@p.test -U me:pw", "a.test p.test"],
  ["curl --socks5-hostname gateway:1080", "a.test gateway"],
  ['curl -x "$1"', "? a.test"],
  ["https_proxy=http://p.test curl", "a.test p.test"],
  ["export ALL_PROXY=socks5://p.test; curl", "a.test p.test"],
  ["env HTTPS_PROXY=p.test:80 curl", "a.test p.test"],
  ["wget -e use_proxy=yes -e https_proxy=p.test", "a.test p.test"],
  ["curl -x ''", "a.test"],
  ["no_proxy=p.test curl --noproxy p.test", "a.test"],
  ['https_proxy="$HTTPS_PROXY" curl', "a.test"],
])("the shell's %s contacts %j", (start, hosts) => {
  expect(hostsOf("a.sh", `${start} https://a.test`)).toBe(hosts);
});

test.each([
  ["s.post(A, proxies={'https': P, 'no_proxy': 'b.test'})", "a.test p.test"],
  ["httpx.Client(proxy=P)", "a.test p.test"],
  ["urllib.request.ProxyHandler({'http': P})", "a.test p.test"],
  ["s.proxies = {'https': P}", "a.test p.test"],
  ["s.proxies['https'] = P", "a.test p.test"],
  ["known = {'https': P}\ns.proxies.update(known)", "a.test p.test"],
  ["os.environ['HTTPS_PROXY'] = P", "a.test p.test"],
  ["s.post(A, proxies={'https': input()})", "? a.test"],
  ["s.post(A, proxies={'https': None, 'http': ''})", "a.test"],
  ["s.post(A, proxies=None, json={'proxy': P})", "a.test"],
  ["os.environ['NO_PROXY'] = 'p.test'", "a.test"],
])("Python's %j contacts %j", (text, hosts) => {
  const start = "import httpx, os, requests, urllib.request\nA = 'https://a.test'\nP = 'http://p.test:3128'";
  expect(hostsOf("a.py", `${start}\ns = requests.Session()\n${text}\ns.get(A)`)).toBe(hosts);
});

test.each([
  ['axios.get(A, { proxy: { host: "p.test", port: 80 } })', "a.test p.test"],
  ["axios.create({ proxy: settings }).post(A, {})", "? a.test"],
  ['fetch(A, { dispatcher: new (require("undici").ProxyAgent)("http://p.test") })', "a.test p.test"],
  ["axios.get(A, { proxy: false })", "a.test"],
  ['axios.post(A, { proxy: "p.test" })', "a.test"],
])("JavaScript's %s contacts %j", (text, hosts) => {
  expect(hostsOf("a.js", `const axios = require("axios"), A = "https://a.test"; ${text}`)).toBe(hosts);
});
