import type { Finding } from "@skillshift/core";
import { asList, below, type Data, isData, own } from "@skillshift/core/internal";

/** Where a v1 manifest's examples break its own schemas. The format does not call that an error. */
export async function checkExamples(manifest: Data): Promise<Finding[]> {
  const examples = asList(manifest.examples);
  if (examples.length === 0) return [];
  const { checkAgainst } = await import("./user-schema.js");
  const findings = ["input", "output"].flatMap((side) => {
    const schema = manifest[`${side}s`];
    const values = examples.map(
      (example, i) => [below("/examples", i, side), structuredClone(own(example, side))] as const,
    );
    return isData(schema)
      ? checkAgainst(
          schema,
          values.filter(([, value]) => isData(value)),
          "EXAMPLE_MISMATCH",
          side === "input",
        )
      : [];
  });
  return findings.map((finding) => ({ ...finding, level: "warn" }));
}
