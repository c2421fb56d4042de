// What a new project takes from an existing manifest.
import { basename } from "node:path";
import type { AnyEngine } from "@skillshift/convert";
import { engineOf, type Found, findOneSkill, readFound } from "@skillshift/convert/internal";
import { type Finding, type Loss, migrate } from "@skillshift/core";
import { convertPart, formatNamed, type Input, parseAs, placed, sortedFilesOf } from "@skillshift/core/internal";
import { below, type Data, type Format, listed, unique, valueAt, warn, withValue } from "@skillshift/core/kit";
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

function leftBehind({ folder, standsAlone }: Found, { source }: Input, formats: readonly Format[]): Finding[] {
  const { own = [], borrowed = [] } = standsAlone ? {} : sortedFilesOf(formats, source, folder);
  const isRead = (name: string) => [source.main, ...source.included].some(({ file = "" }) => basename(file) === name);
  const tops = unique(own.map((path) => path.replace(/\/.*/, "")));
  const others = [...tops.filter((name) => !name.startsWith(".") && !isRead(name)), ...borrowed];
  return others.length > 0
    ? [warn("FILES_NOT_COPIED", `only the manifest is taken from its folder, not ${listed(others, "or")}`)]
    : [];
}

/** Reads a manifest of any format as a contract of the latest version. */
export async function importSkill(
  path: string,
  { confirm, engine }: { confirm?: boolean; engine?: AnyEngine },
): Promise<Imported> {
  const { formats } = engineOf({ engine });
  const found = await findOneSkill(path, formats);
  const input = readFound(found, formats);
  const { source } = input;
  // The files that are left behind get one finding for them all.
  const into = { kept: () => undefined, has: () => true };
  const conversion = convertPart(formats, input, { to: "skillpact", confirm, into });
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
  const { body: _, ...frontmatter } = parseAs(formatNamed("skill-md"), conversion.companions?.["SKILL.md"]).data;
  return {
    file: source.main.file ?? path,
    contract: replaced.reduce(
      (rest: Data, at) => withValue(rest, at, undefined),
      contract,
    ) as unknown as SkillpactContract,
    frontmatter,
    description: source.skill.description ?? String(frontmatter.description),
    instructions: source.skill.instructions,
    losses: [...conversion.losses, ...placed(dropped, source.main)],
    findings: [
      ...conversion.findings.filter(({ code }) => /^(CARRY|INTEGRITY|SIGNATURE|PASSED_OVER|FILE_)/.test(code)),
      ...leftBehind(found, input, formats),
    ],
  };
}
