import { basename, dirname, join } from "node:path";
import { type Finding, SkillError } from "@skillshift/core";
import {
  formatNamed,
  type Identified,
  identify,
  isData,
  listed,
  openSource,
  placed,
  refuse,
  type Source,
  warn,
} from "@skillshift/core/internal";
import type { Settings } from "@skillshift/schemas";
import { failureOf } from "./failure.js";
import type { Found } from "./find.js";
import { describeFolder } from "./folder.js";
import { isManifest } from "./manifests.js";
import { isFile } from "./paths.js";
import { readText, STDIN } from "./read.js";
import { readSettings, SETTINGS_FILE } from "./settings.js";

/** A skill's one source, read. */
export interface Loaded {
  readonly source: Source;
  readonly file: string;
  /** The source's file and its companion's. */
  readonly files: readonly string[];
  readonly settings: Settings;
  /** A contract has comments or trailing commas, which hosts refuse. */
  readonly looseJson: readonly Finding[];
  /** About the folder; the source has its own. All are warnings. */
  readonly findings: readonly Finding[];
}

/** The finding for a contract that can be read here, but that is not strict JSON. */
export function looseJsonIn({ format, findings }: Identified): Finding[] {
  return findings.flatMap((finding) =>
    format.name === "skillpact" && finding.code === "JSON_EXTENDED" ? { ...finding, code: "CONTRACT_JSON" } : [],
  );
}

function chooseFile({ path, manifests }: Found, from: string | undefined): string {
  if (!manifests) return path;
  const wanted = from === undefined ? undefined : formatNamed(from);
  const chosen = wanted
    ? manifests.find(({ format }) => format === wanted)
    : (manifests.find(isManifest) ?? manifests[0]);
  return chosen?.file ?? refuse("NOT_FOUND", `this folder has no ${wanted?.fileName}`, { file: path });
}

function passedOver({ manifests = [] }: Found, files: readonly string[]): Finding[] {
  const others = manifests.filter(({ file }) => !files.includes(file)).map(({ file }) => basename(file));
  const hint = `choose another with --from, or with \`from:\` in ${SETTINGS_FILE}`;
  return others.length > 0
    ? [warn("PASSED_OVER", `the source is ${basename(files[0] ?? "")}, not ${listed(others, "or")}`, undefined, hint)]
    : [];
}

async function staleHashes(source: Source, folder: string | undefined): Promise<Finding[]> {
  if (source.format.name !== "skillpact" || !isData(source.data.integrity)) return [];
  const { checkIntegrity } = await import("../integrity/check.js");
  return placed(checkIntegrity(source.whole.data, folder).findings, source);
}

/** Reads the source of a skill: the file that was named, or the one that `from` or the folder decides on. */
export async function load(found: Found, from?: string): Promise<Loaded> {
  if (found.problem) throw new SkillError(found.problem);
  const settings =
    found.path === STDIN || found.hasSettings === false ? {} : readSettings(found.folder ?? dirname(found.path));
  const format = from ?? (found.manifests && settings.from);
  const file = chooseFile(found, format);
  const document = identify(readText(file), { from: format, file });

  const { folder } = found;
  const beside = folder && document.format.companion && join(folder, formatNamed(document.format.companion).fileName);
  const files =
    beside && (found.manifests?.some((manifest) => manifest.file === beside) ?? isFile(beside))
      ? [file, beside]
      : [file];
  const findings = passedOver(found, files);
  let companion: { text: string; file: string } | undefined;
  try {
    companion = files[1] === undefined ? undefined : { text: readText(files[1]), file: files[1] };
  } catch (thrown) {
    findings.push(...failureOf(thrown));
  }
  // A contract without its SKILL.md is kept away from the skill's files.
  const home = beside && !files[1] ? undefined : folder;
  const source = openSource(document, { companion, folder: home === undefined ? undefined : describeFolder(home) });
  findings.push(...(await staleHashes(source, home)));
  return {
    source,
    file,
    files,
    settings,
    looseJson: looseJsonIn(document),
    findings: findings.map((finding) => ({ ...finding, level: "warn" })),
  };
}
