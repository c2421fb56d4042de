// Whether a host loads a skill as it is, and honours its limits.
import { error, type Finding, warn } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import { type Parsed, placed } from "../../../syntax/positions.js";
import { bodyGaps } from "./body-syntax.js";
import type { HostFiles } from "./files.js";
import { type Gap, gapsIn } from "./honoured.js";
import { pointerOf, RULES, textObstacles } from "./obstacles.js";
import type { Host } from "./table.js";

type Places = Pick<Parsed, "locate"> & { readonly file?: string };

function folderCauses(host: Host, { data, folder }: HostFiles): string[] {
  if (!folder) return [];
  if (host.reservedFolders?.includes(folder.name)) return [`the folder's name ${quote(folder.name)} is reserved`];
  const differs = host.nameRule === "folder" && typeof data.name === "string" && data.name !== folder.name;
  return differs ? ["the name differs from the folder's"] : [];
}

/** A gap with its place in the skill's files. */
export function located<T extends Gap & { readonly bodyLine?: number }>(gap: T, files: HostFiles, main: Places) {
  const { kind, message, hint, pointer, file, bodyLine } = gap;
  if (file !== undefined)
    return { kind, message, hint, pointer, file: files.folder?.label(file) ?? file, ...files.sidecar?.locate(pointer) };
  const position = main.locate(pointer);
  const inBody = position && bodyLine !== undefined ? { line: position.line + bodyLine - 1 } : position;
  return { kind, message, hint, pointer, file: main.file, ...inBody };
}

/** Errors where a host skips the skill or lifts a limit, and warnings where something else has no effect there. */
export function checkForHost(host: Host, files: HostFiles, main: Places): Finding[] {
  const hint = `\`skill convert --to ${host.name}\` writes a copy that is mended as far as can be`;
  const skips = (cause: string, pointer?: string) =>
    error("HOST_SKIPS", `${host.label} will not load it: ${cause}`, pointer, hint);
  const obstacles = [
    ...textObstacles(host, files).map(({ message, pointer, line, column }) => ({
      ...skips(message, pointer),
      line,
      column,
      file: main.file,
    })),
    ...placed(
      RULES.flatMap((rule) => [...rule(host, files)]).map((found) => skips(found.cause, pointerOf(found))),
      main,
    ),
    ...placed(
      folderCauses(host, files).map((cause) => skips(cause, "/name")),
      main,
    ),
  ];
  const gaps = [...gapsIn(host, files, files), ...bodyGaps(host, files)].map((gap) => {
    const { kind, message, hint: _, ...place } = located(gap, files, main);
    return {
      ...(kind === "widened" ? error("HOST_WIDENS", message, undefined, hint) : warn("HOST_IGNORES", message)),
      ...place,
    };
  });
  return [...obstacles, ...gaps];
}
