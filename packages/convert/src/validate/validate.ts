import { basename, join } from "node:path";
import type { Finding, FormatName } from "@skillshift/core";
import { compact, error, formatNamed, hasErrors, type Identified, unique } from "@skillshift/core/internal";
import type { ValidateOutput } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { describeFolder } from "../files/folder.js";
import { isManifest } from "../files/manifests.js";
import { isFile } from "../files/paths.js";
import { besideContract, checkTogether } from "./contract.js";
import { type Checked, checkFile } from "./document.js";

export interface ValidateOptions {
  /** Checks this format alone, and requires it. */
  readonly from?: FormatName;
  /** Warnings fail too. */
  readonly strict?: boolean;
}

export interface Validation {
  readonly output: ValidateOutput;
  /** The manifests that could be read. */
  readonly documents: readonly Identified[];
  /** The keys that vouch for the skill as its author: none unless it has no error and every file is hashed. */
  readonly authors: readonly string[];
}

type Examined = { checked: readonly Checked[]; findings: readonly Finding[]; authors: readonly string[] };

async function checkEach(
  { path, folder, manifests }: Found,
  from?: FormatName,
): Promise<{ checked: Checked[]; home?: string }> {
  const skillMd = folder === undefined ? undefined : join(folder, "SKILL.md");
  const described = folder === undefined ? undefined : describeFolder(folder);
  if (manifests) {
    const wanted = from && [from, formatNamed(from).companion];
    const isWanted = (manifest: (typeof manifests)[number]) =>
      wanted ? wanted.includes(manifest.format.name) : manifest.format.name !== "mcp" || isManifest(manifest);
    const checks = manifests
      .filter(isWanted)
      .map(({ file, format }) => checkFile(file, format.companion ? format.name : undefined, () => described));
    return { checked: await Promise.all(checks), home: folder };
  }
  const hasSkillMd = skillMd !== undefined && isFile(skillMd);
  const named = await checkFile(path, from, (kind) => (kind !== "skillpact" || hasSkillMd ? described : undefined));
  if (named.kind !== "skillpact" || !hasSkillMd) return { checked: [named] };
  return { checked: [named, await checkFile(skillMd, undefined, () => described)], home: folder };
}

function checkPresence({ path, manifests }: Found, from?: FormatName): Finding[] {
  if (!from || !manifests || manifests.some(({ format }) => format.name === from)) return [];
  const code = from === "skillpact" ? "CONTRACT_MISSING" : from === "skill-md" ? "SKILL_MD_MISSING" : "NOT_FOUND";
  return [{ ...error(code, `${basename(path)} has no ${formatNamed(from).fileName}`), file: path }];
}

async function examine(found: Found, from?: FormatName): Promise<Examined> {
  const { checked, home } = await checkEach(found, from);
  const [contract, skillMd] = ["skillpact", "skill-md"].map((name) => checked.find(({ kind }) => kind === name));
  const together = contract?.document && (await checkTogether(contract.document, skillMd, home));
  const own = checked.flatMap((file) =>
    contract && file === skillMd ? besideContract(file, contract.document) : file.findings,
  );
  return {
    checked,
    findings: [...checkPresence(found, from), ...own, ...(together?.findings ?? [])],
    authors: together?.authors ?? [],
  };
}

/** Checks one skill: every manifest of a folder, or the one file that was named. */
export async function validateSkill(found: Found, { from, strict }: ValidateOptions = {}): Promise<Validation> {
  const unread = (findings: readonly Finding[]): Examined => ({ checked: [], findings, authors: [] });
  const { checked, findings, authors } = found.problem
    ? unread(found.problem)
    : await examine(found, from).catch((thrown) => unread(failureOf(thrown, found.path)));
  const formats = unique(checked.flatMap(({ kind }) => kind ?? []));
  return {
    output: {
      source: found.path,
      formats,
      ok: strict ? findings.length === 0 : !hasErrors(findings),
      findings: findings.map(compact),
    },
    documents: checked.flatMap(({ document }) => document ?? []),
    authors: hasErrors(findings) ? [] : authors,
  };
}

/** Checks every skill and policy in these files, folders, trees and globs. One result for each. */
export async function validateFiles(inputs: readonly string[], options?: ValidateOptions): Promise<ValidateOutput[]> {
  const outputs: ValidateOutput[] = [];
  for (const found of (await findSkills(inputs, { withPolicies: true })).found)
    outputs.push((await validateSkill(found, options)).output);
  return outputs;
}
