// Temporary files: names that no two runs share, and taking away those of runs that were killed.
import { lstatSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isInstalled, TEMPORARY_ENDING } from "@skillshift/core/internal";
import { codeOf, unlessRefused } from "./failure.js";
import { diskFolder } from "./folder.js";
import { listFolder } from "./listing.js";

const MACHINE = hostname().replace(/\W/g, "");
const OWNER = /^\.(\w*)-(\d+)-\w+\.skillshift-tmp$/;
const DAY_MS = 24 * 60 * 60 * 1000;
const sweptFolders = new Set<string>();

/** A new name, which tells later runs whose file it is. */
export function temporaryBeside(target: string, purpose = ""): string {
  return join(
    dirname(target),
    `.${MACHINE}-${process.pid}-${Math.random().toString(36).slice(2)}${purpose}${TEMPORARY_ENDING}`,
  );
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) === "ESRCH";
  }
}

/** Only its age tells of a file from another machine, or one whose process number is in use again. */
export function isAbandoned(temporary: string): boolean {
  const [, machine, pid] = OWNER.exec(basename(temporary)) ?? [];
  if (pid === undefined || (machine === MACHINE && hasEnded(Number(pid)))) return true;
  return Date.now() - lstatSync(temporary).ctimeMs > DAY_MS;
}

/** Takes away what killed runs left. A process lists each folder once, however many files it writes there. */
export function sweep(folder: string): void {
  if (sweptFolders.has(resolve(folder))) return;
  sweptFolders.add(resolve(folder));
  for (const name of unlessRefused(() => readdirSync(folder)) ?? []) {
    if (!name.startsWith(".") || !name.endsWith(TEMPORARY_ENDING)) continue;
    unlessRefused(() => isAbandoned(join(folder, name)) && rmSync(join(folder, name)));
  }
}

/** Takes away what killed runs left anywhere in a skill's folder. */
export function sweepBelow(folder: string): void {
  const enters = (path: string) => !isInstalled(diskFolder(folder), path);
  for (const path of listFolder(folder, enters).files.filter((name) => name.endsWith(TEMPORARY_ENDING)))
    unlessRefused(() => isAbandoned(join(folder, path)) && rmSync(join(folder, path)));
}
