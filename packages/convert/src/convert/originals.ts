// Telling a skill from its copies, and choosing among the variants that were written for different hosts.
import { dirname, join, resolve, sep } from "node:path";
import type { Finding } from "@skillshift/core";
import { groupBy, HOST_FORMAT, HOSTS, parseAs, readFolder } from "@skillshift/core/internal";
import { error, type Format, unique, warn } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { isFile, isInside, realPathOf } from "../files/paths.js";
import type { PlannedFile } from "../files/planned-file.js";
import type { Copy } from "../install/folders.js";
import type { Installs } from "../install/installs.js";
import { unspelt } from "../install/lock.js";
import { recordFinder } from "../install/recorded.js";

/** The skills to install, of those that were found. */
export interface Originals {
  readonly sources: readonly Found[];
  /** For a variant, the copies that are made from it. Any other source serves all of them. */
  readonly copiesOf?: ReadonlyMap<Found, readonly Copy[]>;
  /** For a source that lies in a host's folder, its namesakes that no copy is made from. Any may be the original. */
  readonly rivals?: ReadonlyMap<Found, readonly Found[]>;
}

/** The hosts' folders of skills. The likelier original is the one for the host that comes first, and can say most. */
const FOLDERS = unique([
  ...HOSTS.flatMap(({ folders }) => [folders?.project[0] ?? [], folders?.user[0] ?? []].flat()),
  ...HOSTS.flatMap(({ folders }) => folders?.project ?? []),
]);

/** The host's folder in which a skill lies, and the project that has that folder. */
function homeOf({ dir }: Found): { folder: string; project: string } | undefined {
  const parent = dirname(resolve(dir));
  const folder = FOLDERS.find((candidate) => parent.endsWith(join(sep, candidate)));
  return folder === undefined ? undefined : { folder, project: parent.slice(0, -folder.length) };
}

function nameOf({ folder, file }: Found, formats: readonly Format[]): string {
  return (
    unlessRefused(() => readFolder(formats, folder, { file }, { skipsSurvey: true }).source.skill.name) ?? folder.name
  );
}

/** Leaves out the copies that a record lists, if the inputs hold their whole project or their source. */
function withoutRecorded(found: readonly Found[], paths: readonly string[], installs: Installs): Found[] {
  const inputs = paths.map(realPathOf);
  const isInInputs = (path: string) => inputs.some((input) => isInside(path, input));
  const recordOf = recordFinder("project");
  const ownProject = realPathOf(dirname(installs.file));
  return found.filter((skill) => {
    const home = homeOf(skill);
    const project = home && realPathOf(home.project);
    // The run's own record is open already, and has left out the copies that have become originals.
    const listed = project && project !== ownProject ? recordOf(skill.dir) : undefined;
    const source = (listed ?? installs.at(skill.dir))?.sourcePath;
    return source === undefined || !(isInInputs(source) || (project !== undefined && isInInputs(project)));
  });
}

/** True for a skill in a host's folder of this project or of the user, where --install writes. */
function liesHere(skill: Found): boolean {
  return [".", unspelt("~", "user")].map(realPathOf).includes(realPathOf(homeOf(skill)?.project ?? sep));
}

/** Of skills with one name, the one to make this copy from. `general` is the one that lies in no host's folder. */
function variantFor(
  { root = "", hosts }: Copy,
  variants: readonly Found[],
  general: Found | undefined,
): Found | undefined {
  // Beside a general source, what lies in this project's or the user's own folders is an install without a record.
  const offered = variants.filter((skill) => !general || !liesHere(skill));
  const ofRoot = FOLDERS.filter((folder) => join(sep, root).endsWith(join(sep, folder)));
  const own = hosts.flatMap(({ folders }) => [folders?.project[0], folders?.user[0]]);
  const read = hosts.flatMap(({ folders }) => folders?.project ?? []);
  const firstIn = (folders: readonly (string | undefined)[]) =>
    folders.flatMap((folder) => offered.filter((skill) => homeOf(skill)?.folder === folder))[0];
  return firstIn([...ofRoot, ...own]) ?? general ?? firstIn([...read, ...FOLDERS]);
}

/** False where all lie in one kind of folder, which spares reading their names. A skill within another lies where that does. */
function mayHaveVariants(found: readonly Found[]): boolean {
  const homes = new Map(found.map((skill) => [resolve(skill.dir), homeOf(skill)?.folder]));
  const homeAround = (dir: string): string | undefined =>
    homes.get(dir) ?? (dirname(dir) === dir ? undefined : homeAround(dirname(dir)));
  return unique([...homes.keys()].map(homeAround)).length > 1;
}

/** A function that gives the skills in whose folders one of these lies. */
function outerFinder(found: readonly Found[]): (skill: Found) => Found[] {
  const byDir = new Map(found.filter(({ standsAlone }) => !standsAlone).map((skill) => [resolve(skill.dir), skill]));
  return (skill) => {
    const outers: Found[] = [];
    for (let dir = resolve(skill.dir); dirname(dir) !== dir; dir = dirname(dir)) {
      const outer = byDir.get(dirname(dir));
      if (outer) outers.push(outer);
    }
    return outers;
  };
}

/** The skills that --install makes its copies from. */
export function originalsAmong(
  all: readonly Found[],
  {
    paths,
    formats,
    copies,
    installs,
  }: { paths: readonly string[]; formats: readonly Format[]; copies: readonly Copy[]; installs: Installs },
): Originals {
  const unrecorded = withoutRecorded(all, paths, installs);
  const outersOf = outerFinder(unrecorded);
  // Of two skills with one name the first is installed, so those that lie within others come last.
  const byDepth = [...groupBy(unrecorded, (skill) => outersOf(skill).length)].sort(([a], [b]) => a - b);
  const found = byDepth.flatMap(([, skills]) => skills);
  if (!mayHaveVariants(found)) return { sources: found };
  const passedOver = new Set<Found>();
  const copiesOf = new Map<Found, Copy[]>();
  const rivals = new Map<Found, Found[]>();
  for (const named of groupBy(found, (skill) => nameOf(skill, formats)).values()) {
    // One that lies deeper within skills of other names is no variant. It stays a source, and clashes.
    const depthOf = (skill: Found) => outersOf(skill).filter((outer) => !named.includes(outer)).length;
    const namesakes = named.filter((skill) => depthOf(skill) <= depthOf(named[0]));
    const variants = namesakes.filter(homeOf);
    const general = namesakes.find(
      (skill) => !homeOf(skill) && !outersOf(skill).some((outer) => named.includes(outer)),
    );
    const chosen = groupBy(copies, (copy) => variantFor(copy, variants, general));
    // A second skill in the same kind of folder is no variant. It stays a source, and clashes.
    const isSource = (skill: Found) =>
      [...chosen.keys()].some((source) => source && homeOf(source)?.folder === homeOf(skill)?.folder);
    const unused = namesakes.filter((skill) => !isSource(skill));
    for (const skill of unused) passedOver.add(skill);
    for (const [source, own] of chosen) {
      if (source && namesakes.length > 1) copiesOf.set(source, own);
      if (source && !general && liesHere(source)) rivals.set(source, unused);
    }
  }
  return { sources: found.filter((skill) => !passedOver.has(skill)), copiesOf, rivals };
}

/** Leaves out each skill that lies inside another of its name, where an earlier --out or a build has put it. A chosen variant stays. */
export function withoutInnerCopies({ sources: found, copiesOf }: Originals, formats: readonly Format[]): Found[] {
  const outersOf = outerFinder(found);
  const isInnerCopy = (skill: Found) =>
    outersOf(skill).some((outer) => nameOf(outer, formats) === nameOf(skill, formats));
  return found.filter((skill) => copiesOf?.has(skill) || !isInnerCopy(skill));
}

/** A source's copies that say something else: a warning, or an error for one that the run would write over. */
export function checkRivals(source: Found, rivals: readonly Found[], writes: readonly PlannedFile[]): Finding[] {
  if (rivals.length === 0) return [];
  const hint = "name the original as the input";
  const bodyOf = ({ folder }: Found) =>
    unlessRefused(() => parseAs(HOST_FORMAT, folder.text(HOST_FORMAT.fileName)).data.body);
  return rivals.flatMap((rival) => {
    const message = `this differs from ${source.path}, and either may be the original`;
    const isReplaced = writes.some(({ path }) => isFile(path) && isInside(realPathOf(path), realPathOf(rival.dir)));
    if (isReplaced) return { ...error("SOURCE_OVERWRITE", message, undefined, hint), file: rival.path };
    return bodyOf(rival) === bodyOf(source)
      ? []
      : { ...warn("PASSED_OVER", message, undefined, hint), file: rival.path };
  });
}
