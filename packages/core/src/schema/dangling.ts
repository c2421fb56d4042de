import { type Finding, warn } from "../messages/finding.js";
import { didYouMean, quote } from "../messages/wording.js";
import { asData, type Data } from "../syntax/json.js";
import { localFragment, resolverFor } from "./refs.js";
import { someSchema, visitSchema } from "./walk.js";

/** A file's name or a URL, which only whoever loads it can judge. */
const OTHER_DOCUMENT = /^[^#]*[.:]/;

/** A warning for each `$ref` that points at nothing in its own schema. `at` is where the schema lies in its document. */
export function danglingRefs(root: Data | undefined, at: string): Finding[] {
  if (!root || !someSchema(root, ({ $ref }) => $ref !== undefined)) return [];
  // Below an `$id` of its own, a reference starts from there.
  if (someSchema(root, (part) => part !== root && typeof (part.$id ?? part.id) === "string")) return [];
  const resolve = resolverFor(root);
  const defined = ["$defs", "definitions"].flatMap((keyword) =>
    Object.keys(asData(root[keyword]) ?? {}).map((name) => `#/${keyword}/${name}`),
  );
  const findings: Finding[] = [];
  function checkRef({ $ref }: Data, pointer: string): void {
    if (typeof $ref !== "string") return;
    const fragment = localFragment($ref, root ?? {});
    const isSound = fragment === undefined ? OTHER_DOCUMENT.test($ref) : resolve(fragment) !== undefined;
    if (isSound) return;
    const hint = didYouMean($ref, defined) ?? "`#` is this `inputs` or `outputs`, so put its `$defs` there";
    findings.push(warn("DANGLING_REF", `\`$ref\` points at nothing: ${quote($ref)}`, `${pointer}/$ref`, hint));
  }
  visitSchema(root, checkRef, at);
  return findings;
}
