import { refuse } from "../messages/finding.js";
import { didYouMean, listed, quote } from "../messages/wording.js";
import { aisa } from "./aisa/index.js";
import type { Format } from "./kit/format.js";
import { mcp } from "./mcp/index.js";
import { skillMd } from "./skill-md/index.js";
import { skillpact } from "./skillpact/index.js";
import { v1 } from "./v1/index.js";

const registered = [skillpact, skillMd, v1, aisa, mcp] as const;

type Registered = (typeof registered)[number];
export type FormatName = Registered["name"];
/** What a document of each format is: data, or text for `skill-md`. */
export type Documents = { [F in Registered as F["name"]]: ReturnType<F["present"]> };
export type KnownFormat = Format<FormatName>;

/** Every format. Of several in one folder, the first is the source. */
export const FORMATS: readonly KnownFormat[] = registered;
export const FORMAT_NAMES: readonly FormatName[] = FORMATS.map(({ name }) => name);

/** The format of that name. Refuses any other name, with a suggestion. */
export function formatNamed(name: string): KnownFormat {
  const format = FORMATS.find((candidate) => candidate.name === name);
  if (format) return format;
  const message = `unknown format ${quote(name)}; the formats are ${listed(FORMAT_NAMES)}`;
  return refuse("UNKNOWN_FORMAT", message, { hint: didYouMean(String(name), FORMAT_NAMES) });
}
