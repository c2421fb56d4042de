// The conversion of one skill for the hosts that will share one copy of it.
import { basename, join } from "node:path";
import type { Loss } from "@skillshift/core";
import {
  type Converted,
  convertForHosts,
  HOST_FORMAT,
  type Host,
  hostNamed,
  type Input,
  inOrder,
  manualOnlyIn,
  type Part,
  withAccepted,
} from "@skillshift/core/internal";
import { diskFolder } from "../files/folder.js";
import { isFolder } from "../files/paths.js";
import type { Copy } from "./install.js";
import type { Planning } from "./planning.js";

/** The other hosts that read this folder, and find the skill manual-only in the copy that is there. It stays so. */
function earlierHosts({ root, others = [] }: Copy, name: string | undefined): Host[] {
  const dir = root === undefined || name === undefined ? undefined : join(root, name);
  return dir && others.length > 0 && isFolder(dir) ? manualOnlyIn(diskFolder(dir), others) : [];
}

/** An installed skill's folder has the skill's name, and a host may name the command after the folder. */
function renamedCommand({ to, name }: Converted, { source }: Input): Loss[] {
  const { folder, file } = source.main;
  const host = hostNamed(to);
  if (!host?.namesCommandAfterFolder || !folder?.has(HOST_FORMAT.fileName) || folder.name === name) return [];
  const message = `${host.label} names the command after the folder: /${folder.name} -> /${name}`;
  return [{ kind: "changed", message, file, pointer: "/name" }];
}

/** A manifest that is copied with the skill loses nothing, but the host does not read it. */
function withManifestKept({ to, losses }: Converted, { input, others }: Planning): readonly Loss[] {
  const { file = "", format } = input.source.main;
  if (format === HOST_FORMAT || !others?.copied.has(basename(file))) return losses;
  const message = `it stays in ${basename(file)}, which ${hostNamed(to)?.label} does not read`;
  return losses.map((loss) => {
    const isKept = loss.file === file && (loss.kind === "dropped" || loss.kind === "changed");
    const { hint: _, ...place } = loss;
    return isKept ? { ...place, kind: "changed", message } : loss;
  });
}

/** The output for each host that reads the copy, with the losses that the skill accepts marked. */
export function convertCopy(copy: Copy, part: Part | undefined, planning: Planning) {
  const { readers } = copy;
  const { input, run, others, values } = planning;
  const { from, permissions, description, confirm, lossless, documentOnly } = run.options;
  const set = Object.assign({}, input.settings.set?.[HOST_FORMAT.name], ...readers.map(({ name }) => values[name]));
  const into =
    run.destination.kind === "nowhere" ? undefined : { kept: () => undefined, has: others?.has ?? (() => false) };
  const chosen = { capability: part?.id ?? run.options.capability, name: part?.name };
  const request = {
    to: HOST_FORMAT.name,
    from,
    set,
    permissions,
    description,
    confirm,
    lossless,
    documentOnly,
    into,
    alsoFor: earlierHosts(copy, part?.name ?? input.source.skill.name),
    ...chosen,
  };
  const { conversions, isUntouched } = convertForHosts(run.formats, part?.input ?? input, readers, request);
  const reported = conversions.map((conversion) => {
    const own = part ? conversion.losses.map(part.inWhole) : withManifestKept(conversion, planning);
    const losses = copy.root === undefined || part ? own : inOrder([...own, ...renamedCommand(conversion, input)]);
    return { ...conversion, losses: withAccepted(losses, conversion.to, input.settings.accept) };
  });
  return { conversions: reported, isUntouched };
}
