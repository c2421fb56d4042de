import { readFileSync } from "node:fs";

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const capabilities = {
  changelog({ file }) {
    if (typeof file !== "string") refuse("file must be a path");
    const [, version] =
      /^#+ \[?v?(\d+\.\d+\.\d+)/m.exec(readFileSync(file, "utf8")) ?? refuse("no heading names a version");
    return { version };
  },
  async latest({ repository }) {
    if (!/^[\w-]+\/[\w-][\w.-]*$/.test(repository)) refuse("repository must be owner/name");
    const response = await fetch(`https://api.github.com/repos/${repository}/releases/latest`);
    if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
    return { version: (await response.json()).tag_name.replace(/^v/, "") };
  },
};

const [name, json = readFileSync(0, "utf8")] = process.argv.slice(2);
if (!Object.hasOwn(capabilities, name)) refuse("name a capability: changelog or latest");
console.log(JSON.stringify(await capabilities[name](JSON.parse(json))));
