import { resolve } from "node:path";
import type { Loss } from "@skillshift/core";
import { formatNamed, HOST_NAMES, HOSTS, type Host, hostNamed, LOSS_KINDS } from "@skillshift/core/internal";
import { type Format, unique } from "@skillshift/core/kit";
import { engineOf } from "../batch.js";
import { type Found, findSkills } from "../files/find.js";
import { realPathOf } from "../files/paths.js";
import { allChosen } from "../usage.js";
import { type Destination, isFolderName } from "./destination.js";
import { withoutEarlierParts } from "./earlier-parts.js";
import { type Copy, installedCopies } from "./install.js";
import { type ConvertFilesOptions, checkUsage } from "./options.js";
import { type Originals, originalsAmong } from "./originals.js";
import type { zipOf } from "./zip.js";

/** One call of `convertFiles`: what it was asked, what it found, and what it has done so far. */
export interface Run {
  readonly options: ConvertFilesOptions;
  readonly formats: readonly Format[];
  /** The names of the targets, in their order. Of these, `targets` are the formats, and `copies` are for the hosts. */
  readonly names: readonly string[];
  readonly targets: readonly Format[];
  readonly copies: readonly Copy[];
  /** Loaded only for a host that takes a zip. */
  readonly zipOf?: typeof zipOf;
  readonly failOn: readonly Loss["kind"][];
  readonly found: readonly Found[];
  readonly rivals?: Originals["rivals"];
  readonly destination: Destination;
  /** The real paths of the folders that the run writes into, where those are not the skills' own. */
  readonly outputFolders: readonly string[];
  /** The absolute path of each folder or file that was found. */
  readonly inputs: ReadonlySet<string>;
  /** For each absolute path that the run has an output for, the source of that output. */
  readonly claimedPaths: Map<string, string>;
  /** The same for each target and name of a skill. */
  readonly claimedNames: Map<string, { readonly source: string; readonly isMadeUp: boolean }>;
}

/** Without --install, the hosts that take a folder share one, as all the targets of a run do. */
function copiesFor(hosts: readonly Host[], { install }: ConvertFilesOptions): Copy[] {
  if (install) return installedCopies(hosts, install);
  const groups = [
    hosts.filter(({ folders }) => folders),
    ...hosts.filter(({ folders }) => !folders).map((host) => [host]),
  ];
  return groups.filter((group) => group.length > 0).map((group) => ({ hosts: group, readers: group }));
}

/** The names of the formats and hosts that `to` stands for. Any other name is a usage error. */
export function targetNames(to: ConvertFilesOptions["to"], formats: readonly Format[]): string[] {
  return unique(allChosen("format", [to].flat(), [...formats.map(({ name }) => name), ...HOST_NAMES]));
}

/** Finds the skills, and settles where their outputs go. */
export async function startRun(inputs: readonly string[], options: ConvertFilesOptions): Promise<Run> {
  const { formats } = engineOf(options);
  const { out, write, check, split, withFiles, install } = options;
  const names = targetNames(options.to, formats);
  checkUsage(options, inputs, names);
  const hosts = names.flatMap((name) => hostNamed(name) ?? []);
  const targets = names.filter((name) => !hostNamed(name)).map((name) => formatNamed(name, formats));
  const copies = copiesFor(hosts, options);
  const kinds = allChosen("kind of loss", options.failOn ?? [], [...LOSS_KINDS, "any"]);

  const isBeside = out === undefined && (write || check || install);
  const isWholeFolder = hosts.some(({ folders }) => folders || !/\.zip$/i.test(out ?? ""));
  const wantsFolder =
    out !== undefined && (isFolderName(out) || names.length > 1 || split || withFiles || isWholeFolder);
  const search = await findSkills(inputs, { formats, skip: out, shallow: !isBeside && !wantsFolder });
  const { sources, rivals } = install ? originalsAmong(search.found, formats) : { sources: search.found };
  const found = split ? withoutEarlierParts(sources, formats, isBeside ? targets : []) : sources;
  const isBatch = found.length > 1;
  let destination: Destination = { kind: isBeside ? "beside" : "nowhere" };
  if (out !== undefined)
    destination =
      wantsFolder || isBatch ? { kind: "folder", path: out, root: search.root, isBatch } : { kind: "file", path: out };
  const roots = install ? HOSTS.flatMap(({ folders }) => folders?.project ?? []) : [];

  return {
    options,
    formats,
    names,
    targets,
    copies,
    zipOf: hosts.some(({ folders }) => !folders) ? (await import("./zip.js")).zipOf : undefined,
    outputFolders: [...roots, ...(out === undefined ? [] : [out])].map(realPathOf),
    failOn: kinds.flatMap((kind) => (kind === "any" ? LOSS_KINDS : kind)),
    found,
    rivals,
    destination,
    inputs: new Set(found.map(({ path }) => resolve(path))),
    claimedPaths: new Map(),
    claimedNames: new Map(),
  };
}
