// What a repository says of ignoring outside its .gitignore files. It is read from the disk, as git may not be installed.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Surroundings } from "@skillshift/core/internal";
import { unlessRefused } from "./failure.js";
import { configFolder, isFile, statOf } from "./paths.js";
import { readText } from "./read.js";

const textOrEmpty = (path: string) => (isFile(path) ? (unlessRefused(() => readText(path)) ?? "") : "");

/** The last value that these configuration files give a key. */
function settingIn(configs: string, key: string): string | undefined {
  return [...configs.matchAll(new RegExp(`^\\s*${key}\\s*=\\s*"?([^"#;\\r\\n]*)`, "gim"))].at(-1)?.[1]?.trim();
}

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
const EXTENDED = 0x4000;

/** The paths in git's index, as gitformat-index describes its versions 2 to 4. */
function pathsIn(index: Buffer, hashBytes: number): Set<string> {
  const paths = new Set<string>();
  if (index.length < HEADER_BYTES || index.toString("latin1", 0, 4) !== "DIRC") return paths;
  const sharesStarts = index.readUInt32BE(4) === 4;
  let [start, previous] = [HEADER_BYTES, Buffer.alloc(0)];
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    let at = start + STAT_BYTES + hashBytes;
    if (at + 2 > index.length) break;
    at += index.readUInt16BE(at) & EXTENDED ? 4 : 2;
    // Version 4 says how many bytes to cut off the path before, and then what to add.
    let cut = sharesStarts ? -1 : previous.length;
    for (let hasMore = sharesStarts; hasMore; at++) {
      cut = (cut + 1) * 128 + ((index[at] ?? 0) & 127);
      hasMore = (index[at] ?? 0) > 127;
    }
    const end = index.indexOf(0, at);
    if (end < 0) break;
    previous = Buffer.concat([previous.subarray(0, Math.max(previous.length - cut, 0)), index.subarray(at, end)]);
    paths.add(previous.toString());
    start = sharesStarts ? end + 1 : start + ((end - start + 8) & ~7);
  }
  return paths;
}

let latest: { readonly key: string; readonly paths: ReadonlySet<string> } | undefined;

/** All the skills of a batch ask about one index. */
function trackedIn(file: string, hashBytes: number): ReadonlySet<string> {
  const stats = statOf(file);
  if (!stats?.isFile()) return new Set();
  const key = `${file} ${stats.ino} ${stats.ctimeMs} ${stats.size}`;
  if (latest?.key !== key)
    latest = { key, paths: unlessRefused(() => pathsIn(readFileSync(file), hashBytes)) ?? new Set() };
  return latest.paths;
}

/** For the repository at `root`. In a worktree or a submodule, `.git` is a file that names the real folder. */
export function gitRulesOf(root: string): Surroundings["git"] {
  const own = resolve(root, /^gitdir: (.*)/.exec(textOrEmpty(join(root, ".git")))?.[1] ?? ".git");
  const common = resolve(own, textOrEmpty(join(own, "commondir")).trim());
  const configs = [join(configFolder(), "git/config"), join(homedir(), ".gitconfig"), join(common, "config")]
    .map(textOrEmpty)
    .join("\n");
  const ofUser = settingIn(configs, "excludesFile")?.replace(/^~(?=\/)/, homedir) ?? join(configFolder(), "git/ignore");
  let tracked: ReadonlySet<string> | undefined;
  return {
    excludes: [textOrEmpty(resolve(root, ofUser)), textOrEmpty(join(common, "info/exclude"))],
    ignoresCase: settingIn(configs, "ignoreCase") === "true",
    tracks(path) {
      tracked ??= trackedIn(join(own, "index"), settingIn(configs, "objectFormat") === "sha256" ? 32 : 20);
      return tracked.has(path);
    },
  };
}
