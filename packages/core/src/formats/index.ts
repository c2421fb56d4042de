import { HOST_NAMES, hostNamed } from "../hosts/table.js";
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
/** By the name of each of these formats, what a document of it is. */
export type DocumentsOf<Formats extends Format> = { [F in Formats as F["name"]]: Exclude<F["shape"], undefined> };
/** What a document of each format is: data, or text for `skill-md`. */
export type Documents = DocumentsOf<Registered>;

/** Our formats. Of several in one folder, the first is the source. */
export const FORMATS: readonly Format[] = registered;
export const FORMAT_NAMES: readonly FormatName[] = registered.map(({ name }) => name);

/** The format of the main file that every host reads. */
export const HOST_FORMAT: Format = skillMd;

/** The format of that name, or that of the host of that name. Refuses any other name, with a suggestion. */
export function formatNamed(name: string, formats = FORMATS): Format {
  const format = hostNamed(name) ? HOST_FORMAT : formats.find((candidate) => candidate.name === name);
  if (format) return format;
  const names = [...formats.map((candidate) => candidate.name), ...HOST_NAMES];
  const hint = didYouMean(String(name), names) ?? "--plugin adds a format";
  return refuse("UNKNOWN_FORMAT", `unknown format ${quote(name)}; the formats are ${listed(names)}`, { hint });
}
