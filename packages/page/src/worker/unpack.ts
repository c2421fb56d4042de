// Reading a stranger's zip, within bounds.
import { SkillError } from "@skillshift/core";
import { type UnzipFileInfo, unzipSync } from "fflate/browser";
import { type Jobs, MAX_FILES, type StoredFile } from "../jobs/job.js";
import { isLeftOut } from "../jobs/left-out.js";
import { read } from "./folder.js";
import { refuse } from "./refusal.js";

const MAX_MEGABYTES = 200;
const MAX_BYTES = MAX_MEGABYTES * 1e6;
const TOO_LARGE = `this zip passes the limit of ${MAX_MEGABYTES} MB or ${MAX_FILES.toLocaleString("en")} files`;

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const UNIX = 3;
const isLink = (mode: number) => (mode & 0o170000) === 0o120000;

/** What fflate does not tell of each entry, in the order of the zip's central directory (APPNOTE.TXT, 4.3.12). */
function attributesIn(zip: Uint8Array): { mode?: number; isEncrypted: boolean }[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  let end = zip.length - 22;
  while (long(end) !== END_MARK) end--;
  const all = [];
  for (let at = long(end + 16); at < end && long(at) === ENTRY_MARK; ) {
    all.push({ mode: zip[at + 5] === UNIX ? short(at + 40) : undefined, isEncrypted: (short(at + 8) & 1) === 1 });
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return all;
}

/** Nothing is unpacked for this. */
function pathsIn(zip: Uint8Array): Set<string> {
  const paths = new Set<string>();
  function filter({ name }: UnzipFileInfo): boolean {
    paths.add(name);
    return false;
  }
  unzipSync(zip, { filter });
  return paths;
}

function entriesOf(zip: Uint8Array, name: string) {
  const attributes = attributesIn(zip);
  const paths = pathsIn(zip);
  const modes = new Map<string, number | undefined>();
  let [index, count, total] = [0, 0, 0];
  function filter({ name: path, size, originalSize }: UnzipFileInfo): boolean {
    const { mode, isEncrypted } = attributes[index++] ?? {};
    if (/[\\/]$/.test(path) || path.startsWith("__MACOSX/") || isLeftOut(path, (file) => paths.has(file))) return false;
    if (isEncrypted) refuse(name, "FILE_ERROR", "this zip has a password", "unpack it, and open its folder");
    if (/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(path))
      refuse(name, "FILE_ERROR", `this zip has a path that leads out of it: ${path}`, "pack the skill's folder again");
    // fflate unpacks a file into as many bytes as the zip says it has, so a zip that lies gains nothing.
    total += Math.max(size, originalSize);
    if (total > MAX_BYTES || ++count > MAX_FILES) refuse(name, "LIMIT", TOO_LARGE, "zip the skill's folder alone");
    modes.set(path, mode);
    return true;
  }
  return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => {
    const content = new Blob([bytes as Uint8Array<ArrayBuffer>]);
    return { path: path.replaceAll("\\", "/").replace(/^(\.\/)+/, ""), content, mode: modes.get(path) };
  });
}

function readable(zip: Blob, name: string): ReturnType<typeof entriesOf> {
  if (zip.size > MAX_BYTES) refuse(name, "LIMIT", TOO_LARGE, "zip the skill's folder alone");
  try {
    return entriesOf(read(zip, name), name);
  } catch (thrown) {
    if (thrown instanceof SkillError) throw thrown;
    return refuse(name, "FILE_ERROR", "cannot read it as a zip", "unpack it, and open its folder");
  }
}

/** The files of a zip. Unless they lie in one folder, they get one of the zip's name. */
export const unpack: Jobs["unpack"] = ({ zip, name }) => {
  const entries = readable(zip, name);
  const tops = new Set(entries.map(({ path }) => path.slice(0, path.indexOf("/") + 1)));
  const top = tops.size === 1 && !tops.has("") ? "" : `${name.replace(/\.\w+$/, "") || "skill"}/`;
  const files = new Map<string, StoredFile>();
  const links: string[] = [];
  for (const { path, content, mode } of entries) {
    if (mode && isLink(mode)) links.push(path);
    else files.set(top + path, { content, isExecutable: mode ? (mode & 0o100) !== 0 : undefined });
  }
  return { files, links };
};
