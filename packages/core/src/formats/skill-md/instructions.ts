import type { Script } from "../../evidence/script.js";
import type { Data } from "../../syntax/json.js";
import type { Parsed } from "../../syntax/positions.js";
import { permissionsFrom } from "./evidence.js";

/** Takes down what the frontmatter and the body tell an agent to do. */
export function recordEvidence(
  { data, locate }: Pick<Parsed, "locate"> & { readonly data: Data },
  { record }: Script,
): void {
  const line = locate("/allowed-tools")?.line ?? 1;
  const permissions = permissionsFrom(data["allowed-tools"]);
  for (const host of permissions.network.scope ?? []) record.network(host, line);
  for (const program of permissions.exec.scope ?? []) record.program(program, line);
}
