// What one skill's conversion would write, as data. Nothing here touches a file.
import { basename, dirname, join } from "node:path";
import type { Conversion, FormatName } from "@skillshift/core";
import {
  type CompanionFate,
  capabilityIds,
  convertSource,
  formatNamed,
  isTooLarge,
  type KnownFormat,
  own,
  printDocument,
  refuse,
  splitNames,
  TOO_LARGE,
  type Values,
} from "@skillshift/core/internal";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import type { Loaded } from "../files/load.js";
import { isFile } from "../files/paths.js";
import { readText } from "../files/read.js";
import { type Destination, pathFor } from "./destination.js";

export interface PlanOptions {
  readonly to: readonly FormatName[];
  readonly set?: Values;
  readonly capability?: string;
  readonly split?: boolean;
  readonly confirm?: boolean;
  readonly lossless?: boolean;
  /** Only the document itself is shown, so a companion would reach nobody. */
  readonly documentOnly?: boolean;
}

export interface PlannedOutput {
  readonly conversion: Conversion;
  readonly path?: string;
  /** The document's file, then its companion's. Empty if the output goes nowhere. */
  readonly files: readonly { readonly path: string; readonly content: string }[];
}

/** An existing companion is the user's, and is never replaced on a contract's behalf. */
function fateOf(format: KnownFormat, path: string | undefined, { documentOnly }: PlanOptions): CompanionFate {
  if (!format.companion || path === undefined || basename(path) !== format.fileName)
    return documentOnly ? "unused" : "returned";
  const beside = join(dirname(path), formatNamed(format.companion).fileName);
  return isFile(beside) ? { existing: unlessRefused(() => readText(beside)) ?? "" } : "written";
}

/** With several targets, a value goes to those whose output has its first key, or else to all. */
function valuesFor(to: FormatName, { source }: Loaded, { to: targets, set = {} }: PlanOptions): Values {
  if (targets.length < 2 || Object.keys(set).length === 0) return set;
  const outputs = new Map(targets.map((target) => [target, convertSource(source, { to: target }).document]));
  const has = (target: FormatName, key: string) => {
    const document = outputs.get(target);
    return typeof document === "string" ? document.includes(`\n${key}:`) : own(document, key) !== undefined;
  };
  const isFor = (key: string) => has(to, key) || !targets.some((target) => has(target, key));
  return Object.fromEntries(Object.entries(set).filter(([path]) => isFor(path.split(".", 1)[0] ?? "")));
}

/** Every output of one skill: one for each target, and with `split` for each capability. */
export function planOutputs(
  found: Found,
  loaded: Loaded,
  destination: Destination,
  options: PlanOptions,
): PlannedOutput[] {
  const { source, settings } = loaded;
  const { capability, confirm, lossless } = options;
  const names = options.split ? splitNames(source.skill) : [];
  const parts = options.split
    ? capabilityIds(source.skill).map((id, i) => ({ id, name: names[i] ?? id }))
    : [undefined];
  return options.to.flatMap((to) => {
    const format = formatNamed(to);
    const set = { ...settings.set?.[to], ...valuesFor(to, loaded, options) };
    return parts.map((part) => {
      const path = pathFor(destination, found, format, part);
      const companion = fateOf(format, path, options);
      const conversion = convertSource(source, {
        to,
        set,
        confirm,
        lossless,
        companion,
        capability: part?.id ?? capability,
        name: part?.name,
      });
      const content = printDocument(conversion.document);
      if (isTooLarge(content)) refuse("LIMIT", `as ${to}, ${TOO_LARGE}`, { file: loaded.file });
      if (path === undefined) return { conversion, files: [] };
      const companions = companion === "written" ? Object.entries(conversion.companions ?? {}) : [];
      return {
        conversion,
        path,
        files: [
          { path, content },
          ...companions.map(([name, text]) => ({ path: join(dirname(path), name), content: text })),
        ],
      };
    });
  });
}
