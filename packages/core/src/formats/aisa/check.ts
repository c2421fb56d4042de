import { isAisaManifest } from "@skillshift/schemas/validators";
import { type Finding, warn } from "../../messages/finding.js";
import { didYouMean, quote } from "../../messages/wording.js";
import { misspeltKeywords } from "../../schema/typos.js";
import { checkJsonSchema } from "../../schema/validity.js";
import { asList, type Data, isData, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { schemaFindings } from "../../syntax/schema-errors.js";
import { checkDryRun } from "./dry-run.js";
import { isWriting } from "./modes.js";

function* checkOperations({ operations, writes, teardown }: Data): Generator<Finding> {
  const ids = new Set<string>();
  for (const [i, operation] of asList(operations).entries()) {
    const [at, id, mode] = [below("/operations", i), own(operation, "operation_id"), own(operation, "mode")];
    if (writes === false && isWriting(mode)) {
      yield warn("WRITES_UNDECLARED", `this operation's mode is ${mode}, but \`writes\` is false`, `${at}/mode`);
    }
    if (typeof id !== "string") continue;
    if (ids.has(id)) yield warn("DUP_OPERATION", `the id ${quote(id)} is used twice`, `${at}/operation_id`);
    ids.add(id);
  }
  for (const [i, id] of asList(own(teardown, "operations")).entries()) {
    if (typeof id !== "string" || ids.has(id)) continue;
    yield warn(
      "TEARDOWN_UNKNOWN",
      `no operation has the id ${quote(id)}`,
      below("/teardown/operations", i),
      didYouMean(id, ids),
    );
  }
}

/** The draft's schema, and as warnings what it implies but does not enforce. */
export function check(manifest: Data): Finding[] {
  const inputs = isData(manifest.inputs) ? checkJsonSchema(manifest.inputs, "BAD_SUBSCHEMA", "/inputs") : [];
  const unchecked = warn(
    "BINDINGS_UNCHECKED",
    "tool_bindings went unchecked: their schema is not published",
    "/tool_bindings",
  );
  const draft = checkDryRun(manifest);
  const isExplained = ({ pointer }: Finding) => draft.some((finding) => finding.pointer === pointer);
  return [
    ...schemaFindings(isAisaManifest, manifest).filter((finding) => !isExplained(finding)),
    ...draft,
    ...checkOperations(manifest),
    ...inputs.map((finding): Finding => ({ ...finding, level: "warn" })),
    ...misspeltKeywords(manifest.inputs, "/inputs"),
    ...(asList(manifest.tool_bindings).length > 0 ? [unchecked] : []),
  ];
}
