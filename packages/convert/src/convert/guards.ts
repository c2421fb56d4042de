// What has to be said, or refused, before an output is written.
import { basename, dirname, join, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import {
  error,
  FORMATS,
  formatNamed,
  identify,
  isData,
  openSource,
  own,
  parse,
  quote,
  warn,
} from "@skillshift/core/internal";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import type { Loaded } from "../files/load.js";
import { isFile, realPathOf } from "../files/paths.js";
import { readText } from "../files/read.js";
import { SETTINGS_FILE } from "../files/settings.js";
import { compareWithDisk, type PlannedFile } from "../files/write.js";
import type { PlannedOutput } from "./plan.js";

export interface GuardOptions {
  readonly force?: boolean;
  readonly check?: boolean;
  /** The absolute paths of the run's sources, which grows as they are read. */
  readonly sources: Set<string>;
  /** For each absolute path that the run has an output for, the source of that output. */
  readonly claimed: Map<string, string>;
}

const about = (file: string, finding: Finding): Finding => ({ ...finding, file });

const isManifestOf = ({ manifests = [] }: Found, path: string) => manifests.some(({ file }) => file === path);

function isHashed(folder: string, { source, file }: Loaded): boolean {
  const contract = join(folder, formatNamed("skillpact").fileName);
  if (contract === file) return isData(source.data.integrity);
  return isFile(contract) && isData(unlessRefused(() => own(parse(readText(contract)).data, "integrity")));
}

/** What a folder becomes once an output lies in it. */
function* sideEffects({ conversion, path = "" }: PlannedOutput, { folder }: Found, loaded: Loaded): Generator<Finding> {
  const [format, home] = [formatNamed(conversion.to), dirname(path)];
  if (format.name !== "skillpact" && isHashed(home, loaded)) {
    yield about(
      path,
      warn(
        "HASHES_STALE",
        "this folder's files are hashed, and this one is not",
        undefined,
        "run `skill hash`, and sign again",
      ),
    );
  }
  if (basename(path) !== format.fileName) return;
  const outranks = FORMATS.indexOf(format) < FORMATS.indexOf(loaded.source.format);
  if (outranks && loaded.settings.from === undefined && folder !== undefined && resolve(home) === resolve(folder)) {
    const hint = `to keep converting from ${basename(loaded.file)}, put \`from: ${conversion.from}\` in ${SETTINGS_FILE}`;
    yield about(path, warn("SOURCE_CHANGES", "from now on this file is the folder's source", undefined, hint));
  }
  if (format.companion === undefined && typeof conversion.document !== "string") return;
  const name = unlessRefused(() => openSource(identify(conversion.document, { from: format.name })).skill.name);
  if (name !== undefined && name !== basename(resolve(home))) {
    yield about(path, warn("FM_NAME_DIR", `hosts want this skill in a folder named ${quote(name)}`));
  }
}

/** The files of an output that need writing, and the findings about them. With an error, none may be written. */
export function guard(
  output: PlannedOutput,
  found: Found,
  loaded: Loaded,
  options: GuardOptions,
): { writes: PlannedFile[]; findings: Finding[] } {
  const { force, check, sources, claimed } = options;
  const findings: Finding[] = [];
  const writes = output.files.filter(({ path, content }) => {
    const state = compareWithDisk(path, content);
    const absolute = state === "missing" ? resolve(path) : realPathOf(path);
    const earlier = claimed.get(absolute);
    claimed.set(absolute, loaded.file);
    const refusal = (code: string, message: string, hint: string) =>
      findings.push(about(path, error(code, message, undefined, hint)));

    const isOwnSource = state !== "missing" && loaded.files.some((file) => realPathOf(file) === absolute);
    if (earlier !== undefined)
      refusal("OUTPUT_CLASH", `an output of ${earlier} has this path already`, "convert them with --out <folder>");
    else if (isOwnSource && isUnchanged(output, loaded, state))
      findings.push(about(path, warn("ALREADY_THERE", "this is the source itself, so nothing is written or checked")));
    else if (state === "same") return false;
    else if (isOwnSource || sources.has(absolute))
      refusal(
        "SOURCE_OVERWRITE",
        "this is a source, and a source is never written over",
        "name another place with --out",
      );
    else if (check)
      refusal(
        "OUT_OF_DATE",
        state === "missing" ? "this file is missing" : "this file is not what would be written",
        "convert again without --check, and with --force",
      );
    else if (state === "different" && !force)
      refusal(
        "FILE_EXISTS",
        "this file exists with other content",
        `--force replaces it${isManifestOf(found, path) ? `; if it is the real source, pass --from ${output.conversion.to}` : ""}`,
      );
    else return true;
    return false;
  });
  return { writes, findings: writes.length > 0 ? [...findings, ...sideEffects(output, found, loaded)] : findings };
}

/** True when the output is the source's own document again, perhaps laid out otherwise. */
function isUnchanged({ conversion }: PlannedOutput, { source }: Loaded, state: string): boolean {
  return state === "same" || conversion.document === source.whole.data;
}
