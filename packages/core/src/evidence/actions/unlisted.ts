// Calls that have no rule of their own: which of them are known all the same, and when that is in doubt.
import type { CallSite } from "../call-site.js";
import type { Rule } from "../catalog/entries.js";
import { isCovered, listingOf } from "../catalog/index.js";
import { ONLY_MENTIONING } from "../catalog/packages.js";
import { isPath, textOf, type Value } from "../values.js";
import { isOnConnection } from "./services.js";

/** Methods of text and of collections, which a library's results have as well. */
const PLAIN_METHOD =
  /\.(get|pop|setdefault|add|format|join|split|replace|(starts|ends)with|contains|set_\w+|get_template)$/;
const FILE_NAME =
  /^\S+\.(csv|tsv|txt|md|jsonl?|ya?ml|toml|xml|html|pdf|docx|xlsx?|pptx|png|jpe?g|gif|svg|tiff?|ttf|wav|mp[34]|zip|gz|db|h5|np[yz]|pkl|parquet|log)$/i;

const isFile = (value: Value) => isPath(value) || FILE_NAME.test(textOf(value));
const isAddress = (value: Value) => /^https?:\/\//.test(textOf(value));

/** Methods of a client that may take a file of this machine, whatever they are handed. */
const MOVES_FILES =
  /(download|upload|(to|from)_?(file|disk|path|dir)|\.f(get|put)_|\.send_?(file|photo|document))\w*$/i;

/**
 * Whether a call is the runtime's own, that of a pure package or of a pure part of one, or a method of what a listed call
 * gave back: a response, a connection, a document or a browser's page. `own` are its rules.
 */
export function isKnownWithoutRule(site: CallSite, own: readonly Rule[]): boolean {
  if (!site.package || isCovered(site.ecosystem, site.package)) return true;
  if (own.some(({ kind }) => kind === "computes")) return true;
  // Each method of a wrapped program is another command, and a call without an effect may make any object.
  const isOfResult = listingOf(site.ecosystem, site.name).ofMakers.some(
    ({ kind }) => kind !== "wrap" && kind !== "none",
  );
  return site.makers.length > 0 && isOfResult;
}

/**
 * Why a package's call that has no rule may have an effect that goes unseen, as `sheet.insert_image("A1", "logo.png")`
 * does. Undefined where nothing suggests so. A service's client is expected to get addresses.
 */
export function doubtAbout(site: CallSite, isService: boolean): string | undefined {
  const { name } = site;
  if (!site.package || ONLY_MENTIONING[site.ecosystem].includes(site.package) || PLAIN_METHOD.test(name))
    return undefined;
  if (MOVES_FILES.test(name) && (isService || isOnConnection(site)))
    return `skillshift does not know which files ${name} uses`;
  const given = site.all().flat();
  const reason = (what: string) => `it hands ${what} to ${name}, and skillshift does not know what that does`;
  if (given.some(isAddress)) return isService ? undefined : reason("an address");
  return given.some(isFile) ? reason("a file") : undefined;
}
