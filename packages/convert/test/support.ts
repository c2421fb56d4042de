// Runs the built commands on files made for one test.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const { bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
export const SKILL = join(ROOT, bin.skill);
export const CREATE_SKILL = join(ROOT, bin["create-skill"]);

const OF_TOOLS = /^(npm_(?!config_(registry|cache|cafile|userconfig))|FORCE_COLOR|NODE_ENV|INIT_CWD)/;
/** With these, `--install user` would write into the real folders of whoever runs the tests. */
const OF_HOSTS = /^(CLAUDE_CONFIG_DIR|CODEX_HOME|COPILOT_HOME|GEMINI_CLI_HOME|XDG_CONFIG_HOME|OPENCODE_\w+)$/;

/** The environment of someone at a shell: without what npm and the test runner add, and what moves a host's folders. */
export const cleanEnv = (more = {}) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_TOOLS.test(name) && !OF_HOSTS.test(name))),
  ...more,
});

/** Runs a program to its end. `lines` is its standard output as JSON lines. */
export function run(program, args, { env, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: cleanEnv(env),
    ...options,
  });
  if (error && status === null) throw error;
  return {
    status,
    stdout,
    stderr,
    said: stdout + stderr,
    get lines() {
      return stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}

/** A folder of these files, which is removed when the test ends. Data is saved as JSON. */
export function folderOf(files = {}, whenFinished = onTestFinished) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "skillshift-")));
  whenFinished(() => rmSync(dir, { recursive: true, force: true }));
  const words = (line) => (typeof line === "string" ? line.split(" ") : line);
  const folder = {
    path: (...parts) => join(dir, ...parts),
    read: (file) => readFileSync(join(dir, file), "utf8"),
    json: (file) => JSON.parse(folder.read(file)),
    write(file, content) {
      mkdirSync(dirname(join(dir, file)), { recursive: true });
      const isRaw = typeof content === "string" || Buffer.isBuffer(content);
      writeFileSync(join(dir, file), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
    },
    unzip(file, into) {
      for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(dir, file)))))
        folder.write(join(into, path), Buffer.from(bytes));
    },
    files: (below = "") =>
      readdirSync(join(dir, below), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(join(dir, below), join(entry.parentPath, entry.name)).split(sep).join("/"))
        .sort(),
    skill: (line, options) => run(process.execPath, [SKILL, ...words(line)], { cwd: dir, ...options }),
    create: (line, options) => run(process.execPath, [CREATE_SKILL, ...words(line)], { cwd: dir, ...options }),
  };
  for (const [file, content] of Object.entries(files)) folder.write(file, content);
  return folder;
}

/** `folderOf` for a test that runs beside others, and so has to say whose end it waits for. */
export const foldersFor = (context) => (files) => folderOf(files, context.onTestFinished);

export const codesOf = ({ findings }, level) =>
  findings.filter((finding) => !level || finding.level === level).map(({ code }) => code);

/** Whether bubblewrap works here. Without it, the tests that need a sandbox are skipped. */
export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;
