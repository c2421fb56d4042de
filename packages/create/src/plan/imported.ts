// What a new project takes from an existing manifest.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findOneSkill, load } from "@skillshift/convert/internal";
import { type Finding, type Loss, migrate } from "@skillshift/core";
import {
  below,
  convertSource,
  type Data,
  identify,
  listed,
  placed,
  valueAt,
  warn,
  without,
  withValue,
} from "@skillshift/core/internal";
import type { SkillpactContract } from "@skillshift/schemas";

export interface Imported {
  readonly file: string;
  /** Without all that belongs to the old implementation. */
  readonly contract: SkillpactContract;
  /** The frontmatter of the SKILL.md that goes with it. */
  readonly frontmatter: Data;
  readonly description?: string;
  readonly instructions?: string;
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

const OF_THE_SKILL = ["/compat", "/requirements", "/tests", "/integrity", "/skill/native_contract", "/x/skillshift"];
const OF_A_CAPABILITY = ["entry", "requires", "requires_features", "optional_features", "dry_run"];

function leftBehind(folder: string | undefined, read: readonly string[]): Finding[] {
  const others =
    folder === undefined
      ? []
      : readdirSync(folder).filter((name) => !name.startsWith(".") && !read.includes(join(folder, name)));
  return others.length > 0
    ? [warn("FILES_NOT_COPIED", `only the manifest is taken from its folder, not ${listed(others, "or")}`)]
    : [];
}

/** Reads a manifest of any format as a contract of the latest version. */
export async function importSkill(input: string, confirm?: boolean): Promise<Imported> {
  const found = await findOneSkill([input]);
  const { source, file, files, findings } = await load(found);
  const conversion = convertSource(source, { to: "skillpact", confirm, companion: "written" });
  const { document } = migrate(conversion.document);
  // A permission that belongs to no effect leaves the new contract incomplete until someone has looked at it.
  const isIncomplete = !confirm && conversion.losses.some(({ kind }) => kind === "undeclared");
  const contract = isIncomplete ? withValue(document, "/x/import/uncertain", ["/permissions"]) : document;
  const ofCapabilities = source.skill.capabilities.flatMap((_, i) =>
    OF_A_CAPABILITY.map((key) => below("/capabilities", i, key)),
  );
  const replaced = [...OF_THE_SKILL, ...ofCapabilities].filter((at) => valueAt(contract, at) !== undefined);
  const message = "it describes the old implementation, which the new project replaces";
  const isContract = source.format.name === "skillpact";
  const dropped = replaced.flatMap((at): Loss[] =>
    isContract
      ? [{ kind: "dropped", pointer: at, message }]
      : at.endsWith("/dry_run")
        ? [{ kind: "dropped", target: at, message }]
        : [],
  );
  const { body: _, ...frontmatter } = identify(conversion.companions?.["SKILL.md"], { from: "skill-md" }).data;
  return {
    file,
    contract: without(contract, replaced) as unknown as SkillpactContract,
    frontmatter,
    description: source.skill.description ?? String(frontmatter.description),
    instructions: source.skill.instructions,
    losses: [...conversion.losses, ...placed(dropped, source)],
    findings: [
      ...conversion.findings.filter(({ code }) => code.startsWith("CARRY")),
      ...findings,
      ...leftBehind(found.folder, files),
    ],
  };
}
