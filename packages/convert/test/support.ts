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

/** The environment of someone at a shell: without what npm and the test runner add. */
export const cleanEnv = (more = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|cafile|userconfig))|FORCE_COLOR|NODE_ENV|INIT_CWD)/.test(name),
    ),
  ),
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
export function folderOf(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "skillshift-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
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

export const codesOf = ({ findings }, level) =>
  findings.filter((finding) => !level || finding.level === level).map(({ code }) => code);

/** Whether bubblewrap works here. Without it, the tests that need a sandbox are skipped. */
export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;
