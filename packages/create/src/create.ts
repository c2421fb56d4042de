import type { Finding, Loss } from "@skillshift/core";
import { compact } from "@skillshift/core/kit";
import type { Answers, WriteOptions } from "./plan/answers.js";
import { importSkill } from "./plan/imported.js";
import { planProject } from "./plan/project.js";
import { writeProject } from "./write.js";

export interface CreateOptions extends Answers, WriteOptions {
  /** The path of a manifest, in any format, to start from. */
  readonly from?: string;
  /** Accepts the permissions that had to be guessed from that manifest. */
  readonly confirm?: boolean;
}

export interface Created {
  readonly name: string;
  /** Relative to the project's folder, with forward slashes. */
  readonly files: readonly string[];
  /** What the project does not hold of the manifest that it started from. */
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** Makes a new skill's project. It asks nothing, and throws for an answer or a folder that cannot be used. */
export async function createSkill(options: CreateOptions): Promise<Created> {
  const imported = options.from === undefined ? undefined : await importSkill(options.from, options);
  const project = await planProject(options, imported);
  writeProject(project, options);
  return {
    name: project.name,
    files: project.files.map(({ path }) => path).sort(),
    losses: imported?.losses ?? [],
    findings: [...(imported?.findings ?? []), ...project.findings].map(compact),
  };
}
