// All that the tests know of a format is in the file of its name in this folder.
import { existsSync } from "node:fs";
import type { Arbitrary } from "fast-check";
import { FORMAT_NAMES } from "../../src/formats/index.js";
import { dataOf } from "../inspect.js";

/** A limit that a document sets on an effect: a list of places, or a question to the user. */
interface Limit {
  pointer: string;
  effect: string;
  scope?: string[];
  /** Some capability has a narrower scope of its own. */
  isNarrowed?: boolean;
}

/** What a format's file exports. Only `documents` is required: a test that needs another fact runs where it is stated. */
interface Facts {
  /** Valid documents, as `convert` takes them. */
  documents: Arbitrary<unknown>;
  /** Documents with the SKILL.md that goes with them. */
  withSkillMd?: Arbitrary<{ document: unknown; skillMd: string }>;
  /** Pointers to what speaks of the format and not of the skill, which a round trip need not bring back. */
  stamps?: RegExp;
  /** Pointers to the lists whose order means nothing. */
  sets?: RegExp;

  /** The effects that the data grants, or is evidence of. */
  effects?(data): string[];
  /** Of those, the ones that it states, where a format assumes an effect that a document is silent on. */
  statedEffects?(data): string[];
  /** The effects that it denies by not showing them. */
  canShow?: string[];
  /** What a document does not grant, it denies. */
  deniesByDefault?: boolean;
  /** A document leaves some permissions to guess. */
  leavesGuesses?: boolean | ((data) => boolean);
  /** A document may show an effect that the skill lacks, as its terms are coarser. */
  overstates?: boolean;
  /** Whether the data is marked as holding guesses. */
  isDraft?(data): boolean;
  limits?(data): Limit[];
  /** Whether the data, as an output, may keep the limit or make it moot. No limit, unless stated. */
  mayKeep?(limit: Limit, data): boolean;

  /** A place for `set` whose text says nothing of permissions. */
  harmless?: string;
  /** Values for `set` that do. */
  grants?: Record<string, unknown>[];
  /** The changes to a contract, as agreement.test.ts names them, that a manifest made from it would show. */
  showsChanges?: string[];

  // Edits that a person could make. They change the data in place.
  rename?(data, name: string): void;
  revoke?(data, effect: string): void;
  grantAll?(data): void;
  /** Takes out what no edited document can keep. */
  afterEdit?(data): void;
  /** The object that has the key `license`. */
  licenseHolder?(data): { license?: string };
  /** Where each input schema stands. */
  inputs?(data): [holder: object, key: string][];
  /** The envelope of `lossless`, where it is data. */
  envelope?(data): { originals: { document: unknown }[] };
}

async function factsOf(name): Promise<Facts> {
  const file = new URL(`${name}.ts`, import.meta.url);
  const stated = existsSync(file) ? await import(file.href) : {};
  if (stated.documents) return stated;
  throw new Error(
    `The format "${name}" has no generator. Add packages/core/test/formats/${name}.ts, and export from it ` +
      "`documents`: a fast-check arbitrary of valid documents. index.ts in that folder lists what else it may export.",
  );
}

/** By the name of each registered format. */
export const facts: Record<string, Facts> = Object.fromEntries(
  await Promise.all(FORMAT_NAMES.map(async (name) => [name, await factsOf(name)])),
);

/** The effects that a document grants, or is evidence of. */
export const effectsIn = (format, document) => [...new Set(facts[format].effects(dataOf(document)))].sort();
