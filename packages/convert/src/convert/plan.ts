// What one skill's conversion would write, as data. Nothing here changes a file.
import { basename, dirname, join, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import {
  type Converted,
  convertSource,
  fileText,
  type Input,
  isTooLarge,
  type OutputFolder,
  type Part,
  parseAs,
  split,
  TOO_LARGE,
  type Values,
} from "@skillshift/core/internal";
import { type Format, refuse } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { isFile, realPathOf } from "../files/paths.js";
import type { PlannedFile } from "../files/planned-file.js";
import { readText } from "../files/read.js";
import { folderFor, pathFor } from "./destination.js";
import { notCopied, type OtherFiles, otherFilesOf } from "./other-files.js";
import type { Run } from "./run.js";

export interface PlannedOutput {
  readonly conversion: Converted;
  readonly target: Format;
  readonly path?: string;
  /** The format's own files, the main one first. Empty if the output goes nowhere. */
  readonly files: readonly PlannedFile[];
  /** With `withFiles`, the skill's other files. Of several outputs in one folder, the first has them. */
  readonly copies?: readonly PlannedFile[];
  readonly findings: readonly Finding[];
}

/** What the outputs of one skill are planned from. */
interface Planning {
  readonly found: Found;
  readonly input: Input;
  readonly run: Run;
  /** The folder that they go into. */
  readonly home: string;
  readonly others?: OtherFiles;
  /** The text of each file that is planned so far, by its path. */
  readonly planned: Map<string, string>;
}

/** With several targets, a value goes to those whose output has its first key, or else to all. */
function valuesFor(target: Format, input: Input, { formats, targets, options: { set = {} } }: Run): Values {
  if (targets.length < 2 || Object.keys(set).length === 0) return set;
  const keysOf = (format: Format) =>
    Object.keys(parseAs(format, convertSource(formats, input, { to: format.name }).document).data);
  const [own, all] = [keysOf(target), targets.flatMap(keysOf)];
  const isFor = (key: string) => own.includes(key) || !all.includes(key);
  return Object.fromEntries(Object.entries(set).filter(([path]) => isFor(path.split(".", 1)[0] ?? "")));
}

const isReadFrom = ({ source }: Input, file: string) =>
  [source.main, ...source.included].some((read) => read.file === file);

/** What lies in the folder `dir` whatever this output holds. */
function outputFolder(dir: string, { found, input, run, others, planned }: Planning): OutputFolder {
  const isSkillsOwn = realPathOf(dir) === realPathOf(found.dir);
  return {
    kept(name) {
      const path = join(dir, name);
      if (planned.has(path)) return planned.get(path);
      // A file in the skill's own folder is the user's, and so is one beside the single file that --out names.
      if ((isSkillsOwn || run.destination.kind === "file") && isFile(path))
        return unlessRefused(() => readText(path)) ?? "";
      const isCopied = others?.copied.includes(name) && !isReadFrom(input, found.folder.label(name));
      return isCopied ? found.folder.text(name) : undefined;
    },
    has: (name) => isSkillsOwn || others?.has(name) || isFile(join(dir, name)),
  };
}

/** The output's files. With the skill's other files, one that is the source's own text keeps its bytes, and so its hash. */
function filesOf(
  texts: ReadonlyMap<string, string>,
  { input: { source }, run, home, others }: Planning,
): PlannedFile[] {
  const within = run.destination.kind === "folder" ? run.destination.path : home;
  return [...texts].map(([path, content]) => {
    const same = others && [source.main, ...source.included].find(({ text }) => text === content);
    return same?.file ? { path, within, copyOf: same.file } : { path, within, content };
  });
}

function planOutput(target: Format, set: Values, part: Part | undefined, planning: Planning): PlannedOutput {
  const { input, run, home } = planning;
  const { capability, confirm, lossless, documentOnly } = run.options;
  const path = pathFor(run.destination, home, target, part);
  const into =
    path !== undefined && basename(path) === target.fileName ? outputFolder(dirname(path), planning) : undefined;
  const request = { to: target.name, set, confirm, lossless, documentOnly, into };
  const whole = convertSource(run.formats, part?.input ?? input, {
    ...request,
    capability: part?.id ?? capability,
    name: part?.name,
  });
  const conversion = part ? { ...whole, losses: whole.losses.map(part.inWhole) } : whole;

  const content = fileText(target, conversion.document);
  if (isTooLarge(content)) refuse("LIMIT", `as ${target.name}, ${TOO_LARGE}`, { file: input.source.main.file });
  if (path === undefined) return { conversion, target, files: [], findings: [] };
  const included = Object.entries(into ? (conversion.companions ?? {}) : {});
  const texts = new Map([
    [path, content],
    ...included.map(([name, text]) => [join(dirname(path), name), text] as const),
  ]);
  for (const [file, text] of texts) {
    // Two targets that agree on a file write it once.
    if (planning.planned.get(file) === text) texts.delete(file);
    else planning.planned.set(file, text);
  }
  return { conversion, target, path, files: filesOf(texts, planning), findings: [] };
}

/** Gives the first output in each folder the skill's other files. */
function withCopies(outputs: readonly PlannedOutput[], others: OtherFiles, planning: Planning): PlannedOutput[] {
  const { found, input, run, home, planned } = planning;
  const within = run.destination.kind === "folder" ? run.destination.path : home;
  const served = new Set([resolve(found.dir)]);
  return outputs.map((output) => {
    const dir = dirname(output.path ?? "");
    if (served.has(resolve(dir))) return output;
    served.add(resolve(dir));
    const names = dir === join(home) ? others.copied : [...others.copied, ...others.ofNestedSkills];
    const isReplaced = (name: string) => planned.has(join(dir, name));
    const replaced = names
      .filter(isReplaced)
      .map(found.folder.label)
      .filter((file) => !isReadFrom(input, file));
    return {
      ...output,
      copies: names.flatMap((name) =>
        isReplaced(name) ? [] : { path: join(dir, name), within, copyOf: found.folder.label(name) },
      ),
      findings: [...others.findings, ...replaced.map((file) => notCopied(file, "the output has a file of that name"))],
    };
  });
}

/** Every output of one skill: one for each target, and with `split` for each capability. */
export function planOutputs(found: Found, input: Input, run: Run): PlannedOutput[] {
  const home = folderFor(run.destination, found, run.formats);
  const others = run.options.withFiles && !found.standsAlone ? otherFilesOf(found, input, run) : undefined;
  const planning = { found, input, run, home, others, planned: new Map<string, string>() };
  const parts = run.options.split ? split(input) : [undefined];
  // A target that includes another's file comes after it, and takes that file as it is.
  const inOrder = run.targets.toSorted((a, b) => (a.includes?.length ?? 0) - (b.includes?.length ?? 0));
  const byTarget = new Map(
    inOrder.map((target) => {
      const set = { ...input.settings.set?.[target.name], ...valuesFor(target, input, run) };
      return [target, parts.map((part) => planOutput(target, set, part, planning))];
    }),
  );
  const outputs = run.targets.flatMap((target) => byTarget.get(target) ?? []);
  return others ? withCopies(outputs, others, planning) : outputs;
}
