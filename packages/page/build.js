// Joins the page's script, its worker, its styles and the examples into dist/page.html.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createEngine, HOSTS } from "@skillshift/core";
import { build } from "esbuild";
import { fromSource } from "../../scripts/from-source.js";
import { noticesFor } from "../../scripts/notices.js";
import { root } from "../../scripts/workspace.js";

const EXAMPLES = {
  "release-check": "a contract with a limited permission",
  forecast: "a SKILL.md with a script",
  "deploy-preview": "a skill for Claude Code",
  "unit-converter": "a v1 manifest",
  "old-greeter": "an old contract",
};

const metafiles = [];

async function bundled(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    metafile: true,
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    plugins: [fromSource],
    mainFields: ["browser", "module", "main"],
    ...options,
  });
  metafiles.push(metafile);
  return outputFiles[0].text;
}

function exampleOf([name, about]) {
  const dir = `examples/${name}`;
  const paths = readdirSync(join(root, dir), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  return { name, about, dir, files: paths.sort().map((path) => [path, readFileSync(join(root, path), "utf8")]) };
}

const builtIn = {
  worker: await bundled("src/worker/main.ts"),
  formats: createEngine().formats.map(({ name, fileName, otherFileNames = [] }) => {
    return { name, fileNames: [fileName, ...otherFileNames] };
  }),
  hosts: HOSTS.map(({ name, label, folders }) => ({ name, label, takesZip: !folders })),
  examples: Object.entries(EXAMPLES).map(exampleOf),
};

// esbuild escapes `</script`. After `<!--`, a browser may also pass over the real end of a script.
const code = await bundled("src/main.ts", { define: { BUILT_IN: JSON.stringify(builtIn) } });
const script = code.replaceAll("<!--", "\\x3C!--");

/** Only our one script runs, and nothing is fetched. The worker inherits this. CodeMirror adds styles as it goes. */
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts = {
  POLICY: policy,
  "<!-- STYLE -->": `<style>${await bundled("src/page.css")}</style>`,
  "<!-- SCRIPT -->": `<script>${script}</script>\n<!--\n${noticesFor(metafiles).replace(/-{2,}/g, "-")}-->`,
};
mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/page.html",
  readFileSync("src/index.html", "utf8").replace(/POLICY|<!-- \w+ -->/g, (part) => parts[part]),
);
