// Calls that the catalog does not list, and that are handed a file or an address all the same.
import type { CallSite } from "../call-site.js";
import { ONLY_MENTIONING } from "../catalog/packages.js";
import { isPath, textOf, type Value } from "../values.js";

/** Methods of text and of collections, which a library's results have as well. */
const PLAIN_METHOD =
  /\.(get|pop|setdefault|add|format|join|split|replace|(starts|ends)with|contains|set_\w+|get_template)$/;
const FILE_NAME =
  /^\S+\.(csv|tsv|txt|md|jsonl?|ya?ml|toml|xml|html|pdf|docx|xlsx?|pptx|png|jpe?g|gif|svg|tiff?|ttf|wav|mp[34]|zip|gz|db|h5|np[yz]|pkl|parquet|log)$/i;

const isFile = (value: Value) => isPath(value) || FILE_NAME.test(textOf(value));
const isAddress = (value: Value) => /^https?:\/\//.test(textOf(value));

/**
 * Why a package's call that has no rule may have an effect that goes unseen, as `sheet.insert_image("A1", "logo.png")`
 * does. Undefined where nothing suggests so. A service's client is expected to get addresses.
 */
export function doubtAbout(site: CallSite, isService: boolean): string | undefined {
  const { name } = site;
  if (!site.package || ONLY_MENTIONING[site.ecosystem].includes(site.package) || PLAIN_METHOD.test(name))
    return undefined;
  const given = site.all().flat();
  const reason = (what: string) => `it hands ${what} to ${name}, and skillshift does not know what that does`;
  if (given.some(isAddress)) return isService ? undefined : reason("an address");
  return given.some(isFile) ? reason("a file") : undefined;
}
