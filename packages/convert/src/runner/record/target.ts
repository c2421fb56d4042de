// Whether a skill can take a recording. All of this is known before anything runs.
import { join } from "node:path";
import {
  CONTRACT_FILE,
  caseNamed,
  fixturesOf,
  hasContractAsSource,
  parse,
  RECORDED,
  SETTINGS_FILE,
} from "@skillshift/core/internal";
import { asList, type Data, type Format, quote, refuse, shellWord, valueAt } from "@skillshift/core/kit";
import type { Found } from "../../files/find.js";
import { listFolder } from "../../files/listing.js";
import { entryAt, isFolder } from "../../files/paths.js";

export interface RecordOptions {
  /** Keeps a good call in the contract, as the case of this id and as an example. */
  readonly record?: string;
  /** The recording may take the place of a case of that id. */
  readonly replace?: boolean;
  /** Records even in a signed contract, whose signatures are then removed. */
  readonly force?: boolean;
}

export interface Target {
  readonly text: string;
  readonly isSigned: boolean;
  /** The input files of the case that is replaced, from the skill's folder. */
  readonly oldFixtures: readonly string[];
}

/** An id names a folder, and stands in a shell's script. */
const CASE_ID = /^[a-z0-9]([\w.-]{0,62}[a-z0-9])?$/i;

function needOwnContract({ path, dir, folder, standsAlone }: Found, formats: readonly Format[]): void {
  if (standsAlone || !folder.has(CONTRACT_FILE))
    refuse("CONTRACT_MISSING", "a recording is kept in the skill's contract, and there is none, so nothing ran", {
      file: path,
      hint: `\`skill convert ${shellWord(standsAlone ? path : dir)} --to skillpact --write --confirm\` makes one, with the permissions that \`skill inspect\` shows`,
    });
  if (!hasContractAsSource(formats, folder))
    refuse("NOT_RECORDED", "the contract is made from another file, so its next conversion would lose a recording", {
      file: folder.label(SETTINGS_FILE),
      hint: "remove `from` here to make the contract the source",
    });
}

/** Reads the contract. Refuses a skill in which the case `id` cannot be kept. */
export function targetFor(found: Found, formats: readonly Format[], id: string, options: RecordOptions): Target {
  if (!CASE_ID.test(id))
    refuse("NOT_RECORDED", `${quote(id)} cannot be the id of a recorded case`, {
      hint: 'use up to 64 letters and digits, with "-", "_" or "." between them',
    });
  needOwnContract(found, formats);
  const { folder, dir } = found;
  const file = folder.label(CONTRACT_FILE);
  const text = folder.text(CONTRACT_FILE);
  const contract = parse(text, { syntax: "json" }).data as Data;
  const earlier = caseNamed(contract, id);
  if (earlier && !(options.replace && earlier.id === id))
    refuse("CASE_EXISTS", `there is a case ${quote(earlier.id)} already`, {
      file,
      hint: `choose another id, or pass --record ${shellWord(earlier.id)} --replace`,
    });
  const isSigned = asList(valueAt(contract, "/integrity/signatures")).length > 0;
  if (isSigned && !options.force)
    refuse("SIGNED_FOLDER", "this skill is signed as it is, and a recording would break that", {
      file,
      hint: "--force records the call and removes the signatures; then sign again",
    });

  const fixtures = fixturesOf(id);
  const place = join(dir, fixtures);
  const { files, links } = isFolder(place) ? listFolder(place) : { files: entryAt(place) ? [""] : [], links: [] };
  if (links.length > 0 || (files.length > 0 && !earlier?.tags?.includes(RECORDED)))
    refuse("FILE_EXISTS", "the case's input files belong here, and these are not from a recording of it", {
      file: place,
      hint: "choose another id, or move them",
    });
  return { text, isSigned, oldFixtures: files.map((path) => `${fixtures}/${path}`) };
}
