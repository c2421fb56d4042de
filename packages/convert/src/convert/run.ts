import type { Loss } from "@skillshift/core";
import { formatNamed, HOST_NAMES, type Host, hostNamed, LOSS_KINDS } from "@skillshift/core/internal";
import { type Format, unique } from "@skillshift/core/kit";
import { engineOf } from "../batch.js";
import { type Found, findSkills } from "../files/find.js";
import { realPathOf } from "../files/paths.js";
import { type Copy, installedCopies } from "../install/folders.js";
import type { Installs } from "../install/installs.js";
import { allChosen } from "../usage.js";
import { bareRun } from "./bare-run.js";
import { type Destination, isFolderName } from "./destination.js";
import { withoutEarlierParts } from "./earlier-parts.js";
import type { ConvertFilesOptions } from "./options.js";
import { type Originals, originalsAmong, withoutInnerCopies } from "./originals.js";

/** One call of `convertFiles`: what it was asked, what it found, and what it has done so far. */
export interface Run {
  readonly options: ConvertFilesOptions;
  readonly formats: readonly Format[];
  /** The names of the targets, in their order. Of these, `targets` are the formats, and `copies` are for the hosts. */
  readonly names: readonly string[];
  readonly targets: readonly Format[];
  readonly copies: readonly Copy[];
  readonly failOn: readonly Loss["kind"][];
  readonly found: readonly Found[];
  readonly copiesOf?: Originals["copiesOf"];
  readonly rivals?: Originals["rivals"];
  /** The inputs, as they were given. */
  readonly paths: readonly string[];
  /** A host is told no permissions, so only choosing a capability needs the evidence in the scripts. */
  readonly skipsSurvey: boolean;
  /** With --install, the record. */
  readonly installs?: Installs;
  /** For each source, the folders that the run has installed it in. */
  readonly installedNow: Map<string, readonly string[]>;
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

/** Finds the skills, and settles where their outputs go. The options have been checked. */
export async function startRun(
  inputs: readonly string[],
  options: ConvertFilesOptions,
  installs?: Installs,
): Promise<Run> {
  const { formats } = engineOf(options);
  const { out, write, check, split, withFiles, install } = options;
  const names = targetNames(options.to, formats);
  const hosts = names.flatMap((name) => hostNamed(name) ?? []);
  const targets = names.filter((name) => !hostNamed(name)).map((name) => formatNamed(name, formats));
  const copies = copiesFor(hosts, options);
  const kinds = allChosen("kind of loss", options.failOn ?? [], [...LOSS_KINDS, "any"]);

  const isBeside = out === undefined && (write || check || install);
  const isWholeFolder = hosts.some(({ folders }) => folders || !/\.zip$/i.test(out ?? ""));
  const wantsFolder =
    out !== undefined && (isFolderName(out) || names.length > 1 || split || withFiles || isWholeFolder);
  const search = await findSkills(inputs, { formats, skip: out, shallow: !isBeside && !wantsFolder });
  const paths = inputs.length > 0 ? inputs : ["."];
  const originals: Originals = installs
    ? originalsAmong(search.found, { paths, formats, copies, installs })
    : { sources: search.found };
  const sources = hosts.length > 0 || withFiles ? withoutInnerCopies(originals, formats) : originals.sources;
  const found = split ? withoutEarlierParts(sources, formats, isBeside ? targets : []) : sources;
  const isBatch = found.length > 1;
  let destination: Destination = { kind: isBeside ? "beside" : "nowhere" };
  if (out !== undefined)
    destination =
      wantsFolder || isBatch ? { kind: "folder", path: out, root: search.root, isBatch } : { kind: "file", path: out };

  return {
    ...bareRun(found),
    options,
    formats,
    names,
    targets,
    copies,
    outputFolders: [...copies.map(({ root }) => root), out].flatMap((dir) =>
      dir === undefined ? [] : realPathOf(dir),
    ),
    failOn: kinds.flatMap((kind) => (kind === "any" ? LOSS_KINDS : kind)),
    copiesOf: originals.copiesOf,
    rivals: originals.rivals,
    paths,
    skipsSurvey: targets.length === 0 && !split && options.capability === undefined,
    installs,
    destination,
  };
}
