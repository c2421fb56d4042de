// The `skill convert` command that gives what the page shows.
import { shellWord } from "@skillshift/core/kit";
import { ALONE, type ConvertRequest, type ShownConversion } from "../jobs/job.js";
import type { Source } from "../sources/source.js";
import { takesZip } from "./state.js";

/** To be run in the folder that holds what was opened. It names the main file, as a folder may hold further skills. */
export function commandFor(
  { from, fileName = "" }: Source,
  request: ConvertRequest,
  conversion: ShownConversion,
): string {
  const { to, source, name = "skill" } = conversion;
  const isAlone = source === ALONE;
  const isHost = BUILT_IN.hosts.some((host) => host.name === to);
  const words = [
    ["skill", "convert", !isAlone && source.startsWith("-") ? `./${source}` : source],
    from ? ["--from", from] : [],
    ["--to", to],
    Object.entries(request.permissions).flatMap(([effect, scope]) => ["--permission", `${effect}=${scope}`]),
    Object.entries(request.set).flatMap(([path, value]) => ["--set", `${path}=${value}`]),
    request.confirm ? ["--confirm"] : [],
    request.lossless ? ["--lossless"] : [],
    isAlone || isHost ? [] : ["--with-files"],
    ["--out", takesZip(to) ? `out/${name}.zip` : `out/${name}/`],
  ];
  return words.flat().map(shellWord).join(" ") + (isAlone ? ` < ${shellWord(fileName)}` : "");
}
