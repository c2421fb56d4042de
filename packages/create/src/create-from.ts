import { compact } from "@skillshift/core/kit";
import type { Imported } from "./plan/imported.js";
import { planProject } from "./plan/project.js";
import type { Created, CreateOptions } from "./types.js";
import { checkSourceStays, writeProject } from "./write.js";

/** `createSkill`, once `from` is read. The command reads it first, as its questions depend on it. */
export async function createFrom(imported: Imported | undefined, options: CreateOptions): Promise<Created> {
  const project = await planProject(options, imported);
  if (imported) checkSourceStays(imported, [...project.alsoLosses.keys()], options.dir);
  writeProject(project, options);
  return {
    name: project.name,
    files: project.files.map(({ path }) => path).sort(),
    losses: imported?.losses ?? [],
    alsoLosses: Object.fromEntries(project.alsoLosses),
    findings: [...(imported?.findings ?? []), ...project.findings].map(compact),
  };
}
