// Apart from print.ts, so that the type script of a generated project does not take in the YAML library.
import { stringify } from "yaml";

/** YAML that readers of 1.1 and of 1.2 both take for the same data. */
export function printYaml(data: unknown): string {
  return stringify(data, { compat: "yaml-1.1", aliasDuplicateObjects: false, lineWidth: 0 });
}
