// Edits a SKILL.md and its sidecar, as little as will do, so that each of some hosts loads it and finds its limits.
import { refuse, SkillError } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import { editYaml } from "../../../syntax/edit-yaml.js";
import { editFrontmatter, parseMarkdown } from "../../../syntax/frontmatter.js";
import { type Data, equal } from "../../../syntax/json.js";
import { below, keysOf, valueAt, withValue } from "../../../syntax/pointer.js";
import { FLAG_KEYS, flagOf, invocationOf, isGiven } from "../invocation.js";
import { hidesPolicy, IMPLICIT_USE, parseSidecar, SIDECAR, type Sidecar } from "../sidecar.js";
import type { HostFiles } from "./files.js";
import { type Gap, readsFlag } from "./honoured.js";
import { isNumeric, pointerOf, RULES, TEXT_REPAIRS } from "./obstacles.js";
import type { Host } from "./table.js";

/** The files for the hosts, with the reason for each value of the frontmatter that is no longer as it was. */
export interface Fitted extends HostFiles {
  readonly reasons: readonly Gap[];
}

const isManualOnly = ({ data, sidecar }: HostFiles) =>
  invocationOf(data, sidecar).some(({ feature }) => feature === "manualOnly");

/** The frontmatter with the limits in this host's spelling. Another host's spelling stays beside it. */
function respelt(data: Data, host: Host, files: HostFiles): Data {
  const missesGlobs = host.keys.includes("paths") && !host.keys.includes("globs") && isGiven(data.globs);
  let result = missesGlobs && !isGiven(data.paths) ? withValue(data, "/paths", data.globs) : data;
  for (const key of FLAG_KEYS.filter((flag) => host.keys.includes(flag))) {
    const value = (key === "disable-model-invocation" && isManualOnly(files)) || flagOf(data[key]);
    const isSaid = readsFlag(host, data[key]) && flagOf(data[key]) === value;
    if (value !== undefined && !isSaid) result = withValue(result, below("", key), value);
  }
  return result;
}

function mended(start: Data, hosts: readonly Host[], files: HostFiles): { data: Data; reasons: Gap[] } {
  let data = start;
  const reasons: Gap[] = [];
  for (const host of hosts) {
    for (const rule of RULES) {
      for (const obstacle of [...rule(host, { ...files, data })]) {
        const { cause, repair, hint } = obstacle;
        const [pointer, refusal] = [pointerOf(obstacle), `${host.label} takes no skill where ${cause}`];
        if (!repair) refuse("HOST_SKIPS", refusal, { pointer, hint });
        const isGone = repair.value === undefined;
        const message = isGone ? refusal : `now ${quote(repair.value)}: ${refusal}`;
        reasons.push({ kind: isGone ? "dropped" : "changed", pointer, message });
        data = withValue(data, pointer, repair.value);
      }
    }
  }
  return { data, reasons };
}

function refuseSidecar({ faults }: Sidecar, why: string): never {
  const hint = "mend it, and convert again";
  throw new SkillError(
    faults.map((fault) => ({ ...fault, level: "error", message: `${fault.message}; ${why}`, hint })),
  );
}

function fittedSidecar(files: HostFiles): Sidecar | undefined {
  const { sidecar, folder } = files;
  const stated = valueAt(sidecar?.data, IMPLICIT_USE);
  const wanted = isManualOnly(files) ? false : flagOf(stated);
  const edit = (text = "") => editYaml(text, keysOf(IMPLICIT_USE), wanted);
  const isParsed = sidecar?.faults.every(({ pointer }) => pointer !== undefined) ?? true;
  const needsEdit = wanted !== undefined && wanted !== stated && isParsed;
  const result = needsEdit ? parseSidecar(edit(sidecar?.text), folder?.label(SIDECAR)) : sidecar;
  if (result?.faults.length && wanted === false)
    refuseSidecar(sidecar?.faults.length ? sidecar : result, "the skill would not be manual-only");
  return result;
}

/**
 * One copy of the files that is right for all of these hosts, with the frontmatter `wanted` and whatever they need of
 * it. Refuses a skill that one of them would skip, and that cannot be mended. `alsoFor` get their limits, and no repairs.
 */
export function fitted(
  hosts: readonly Host[],
  files: HostFiles,
  wanted = files.data,
  alsoFor: readonly Host[] = [],
): Fitted {
  if (files.sidecar && hidesPolicy(files.sidecar)) refuseSidecar(files.sidecar, "what it limits is unknown");
  const asked = { ...files, data: wanted };
  const readers = [...hosts, ...alsoFor];
  const spelt = readers.reduce((data, host) => respelt(data, host, asked), wanted);
  const { data, reasons } = mended(spelt, hosts, files);
  const sidecar = readers.some((host) => host.readsSidecar) ? fittedSidecar(asked) : files.sidecar;

  const numeric = files.findings.filter(isNumeric).flatMap(({ pointer = "" }) => keysOf(pointer));
  const isUntouched = numeric.length === 0 && !files.findings.some(({ code }) => code in TEXT_REPAIRS);
  if (isUntouched && equal(data, files.data)) return { ...files, sidecar, reasons };
  const text = editFrontmatter(files.text, data, numeric);
  const back = parseMarkdown(text);
  return { ...files, text, data: back.data as Data, findings: back.findings, sidecar, reasons };
}
