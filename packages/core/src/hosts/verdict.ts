// Whether a host loads a skill as it is, and honours its limits.
import { error, type Finding, unlessRefused, warn } from "../messages/finding.js";
import { type Parsed, placed } from "../syntax/positions.js";
import { bodyGaps } from "./body-syntax.js";
import type { HostFiles } from "./files.js";
import { fittedForHosts } from "./fit.js";
import { type Gap, gapsIn, isSupported, OWN_SETTINGS_HINT } from "./honoured.js";
import { loadedBy } from "./load.js";
import { folderObstacles, RULES, TEXT_REPAIRS } from "./obstacles.js";
import type { Host } from "./table.js";

type Places = Pick<Parsed, "locate"> & { readonly file?: string };

/** A gap with its place in the skill's files. */
export function located<T extends Gap & { readonly bodyLine?: number }>(gap: T, files: HostFiles, main: Places) {
  const { kind, message, hint, pointer, file, bodyLine } = gap;
  if (file !== undefined)
    return { kind, message, hint, pointer, file: files.folder?.label(file) ?? file, ...files.sidecar?.locate(pointer) };
  const position = main.locate(pointer);
  const inBody = position && bodyLine !== undefined ? { line: position.line + bodyLine - 1 } : position;
  return { kind, message, hint, pointer, file: main.file, ...inBody };
}

/** Errors where a host skips the skill, and warnings where only its stricter product would. */
export function checkLoading(host: Host, files: HostFiles, main: Places, hint?: string): Finding[] {
  const skips = (cause: string, pointer?: string) =>
    error("HOST_SKIPS", `${host.label} will not load it: ${cause}`, pointer, hint);
  const { fault } = loadedBy(host, files);
  if (fault) {
    // Our own parser has plainer words for the faults that it knows.
    const known = files.findings.find(({ code, line }) => code in TEXT_REPAIRS && line === fault.line);
    return [{ ...skips(known?.message ?? fault.cause), file: main.file, line: fault.line, column: known?.column }];
  }
  const obstacles = [...RULES, folderObstacles].flatMap((rule) => [...rule(host, files)]);
  const findings = obstacles.flatMap(({ cause, pointer, isTolerated }) => {
    if (!isTolerated) return skips(cause, pointer);
    const message = `${host.strictOnlyIn} may not load it: ${cause}`;
    return host.strictOnlyIn ? warn("FM_NOT_PORTABLE", message, pointer, hint) : [];
  });
  return [...placed(findings, main)];
}

/** The gaps that are no mere result of the host's skipping the skill, which `skips` has told already. */
function gapsBeside(skips: readonly Finding[], host: Host, files: HostFiles): Gap[] {
  const isUnread = loadedBy(host, files).fault !== undefined;
  const isResult = ({ pointer }: Gap) =>
    isSupported(host, pointer) && (isUnread || skips.some((skip) => skip.pointer === pointer));
  return gapsIn(host, files, files).filter((gap) => !isResult(gap));
}

/** True when a limit that the host misses holds in the copy that `convert` writes for it. */
function isMendedByConvert(gap: Gap, host: Host, files: HostFiles): boolean {
  const copy = unlessRefused(() => fittedForHosts([host], files));
  return copy !== undefined && !gapsIn(host, files, copy).some(({ pointer }) => pointer === gap.pointer);
}

/** Errors where a host skips the skill or lifts a limit, and warnings where something else has no effect there. */
export function checkForHost(host: Host, files: HostFiles, main: Places): Finding[] {
  const convertHint = `\`skill convert --to ${host.name}\` writes a copy that is mended as far as can be`;
  const obstacles = checkLoading(host, files, main, convertHint);
  const ofKeys = gapsBeside(obstacles, host, files).map((gap) => {
    if (gap.kind !== "widened") return gap;
    return { ...gap, hint: isMendedByConvert(gap, host, files) ? convertHint : OWN_SETTINGS_HINT };
  });
  const gaps = [...ofKeys, ...bodyGaps(host, files)].map((gap) => {
    const { kind, message, hint, ...place } = located(gap, files, main);
    return {
      ...(kind === "widened" ? error("HOST_WIDENS", message, undefined, hint) : warn("HOST_IGNORES", message)),
      ...place,
    };
  });
  return [...obstacles, ...gaps];
}
