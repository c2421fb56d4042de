// The conversion of one skill for the hosts that will share one copy of it.
import { basename, join } from "node:path";
import { convertHostCopy, type ForHosts, HOST_FORMAT, type Part } from "@skillshift/core/internal";
import { diskFolder } from "../files/folder.js";
import { isFolder } from "../files/paths.js";
import type { Copy } from "../install/folders.js";
import type { Planning } from "./planning.js";
import type { Run } from "./run.js";

/** The copy that lies there already, if other hosts read its folder too. */
function earlierCopy({ root, others = [] }: Copy, name: string | undefined) {
  const dir = root === undefined || name === undefined ? undefined : join(root, name);
  return dir && others.length > 0 && isFolder(dir) ? { folder: diskFolder(dir), hosts: others } : undefined;
}

/** An update for one host leaves a shared copy right for the hosts that it was installed for before. */
export function withEarlierReaders(copy: Copy, name: string | undefined, { installs }: Run): Copy {
  const { root, readers, others = [] } = copy;
  const recorded = root === undefined || name === undefined ? undefined : installs?.at(join(root, name))?.hosts;
  return recorded ? { ...copy, readers: [...readers, ...others.filter((host) => recorded.includes(host.name))] } : copy;
}

/** The output for each host that reads the copy, with the losses that the skill accepts marked. */
export function convertCopy(copy: Copy, part: Part | undefined, planning: Planning): ForHosts {
  const { readers } = copy;
  const { found, input, run, others, changes, isInPlace, values } = planning;
  const { from, permissions, description, capability, confirm, lossless, documentOnly } = run.options;
  const set = Object.assign({}, input.settings.set?.[HOST_FORMAT.name], ...readers.map(({ name }) => values[name]));
  const has = (path: string) => isInPlace || others?.has(path) === true;
  const into = run.destination.kind === "nowhere" ? undefined : { kept: () => undefined, has };
  const manifest = basename(input.source.main.file ?? "");
  return convertHostCopy(run.formats, input, readers, {
    to: HOST_FORMAT.name,
    from,
    set,
    permissions,
    description,
    capability,
    confirm,
    lossless,
    documentOnly,
    into,
    part,
    changes,
    earlier: earlierCopy(copy, part?.name ?? input.source.skill.name),
    isInstalled: copy.root !== undefined,
    copiedManifest: found.folder.has(manifest) && has(manifest) ? manifest : undefined,
  });
}
