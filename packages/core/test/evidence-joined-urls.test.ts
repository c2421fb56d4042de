import { expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

const read = (name, text) => survey(folderOf("demo", { [name]: text })).scripts.find(({ path }) => path === name);
const valuesOf = ({ evidence }, kind) => evidence.filter((piece) => piece.kind === kind).map(({ value }) => value);

/** With `?` for a host that stays unknown. */
const hostsOf = (script) =>
  [...valuesOf(script, "host"), ...script.gaps.filter(({ kind }) => kind === "host").map(() => "?")].join(" ");

const JOINS = [
  ["a.py", "import requests\nfrom urllib.parse import urljoin\nrequests.get(urljoin(BASE, fPATH))"],
  ["a.py", "import requests\nfrom urllib import parse\nrequests.get(parse.urljoin(base=BASE, url=fPATH))"],
  ["a.py", "import requests\nrequests.get(requests.compat.urljoin(BASE, fPATH))"],
  ["a.py", "import httpx\nhttpx.Client(base_url=BASE).get(fPATH)"],
  ["a.js", "fetch(new URL(PATH, BASE))"],
  ["a.js", "fetch(URL.parse(PATH, BASE).href)"],
  ["a.js", 'fetch(require("url").resolve(BASE, PATH))'],
  ["a.js", 'require("axios").create({ baseURL: BASE }).get(PATH)'],
  ["a.js", 'require("axios").create({ baseURL: BASE }).request({ url: PATH })'],
];

test.each([
  ["users", "a.test"],
  ["/users/{x}", "a.test"],
  ["login?next=https://b.test", "a.test"],
  ["https://b.test/users", "b.test"],
  ["https://{x}/users", "?"],
  ["{x}", "a.test ?"],
  ["/{x}", "a.test ?"],
  ["http{x}", "a.test ?"],
])("%j joined to a base leads to %j", (path, hosts) => {
  for (const [name, code] of JOINS) {
    const written = name === "a.py" ? `"${path}"` : `\`${path.replace("{", "${")}\``;
    const text = code.replace("BASE", '"https://a.test/v1/"').replace("PATH", written);
    expect(hostsOf(read(name, text)), text).toBe(hosts);
  }
});
