import { dirname, join } from "node:path";
import { createEngine, type Finding } from "@skillshift/core";
import { versionIn } from "@skillshift/core/internal";
import { below, error, listed, quote, warn } from "@skillshift/core/kit";
import type { Program, SkillpactContract } from "@skillshift/schemas";
import semver from "semver";
import which from "which";
import { diskFolder } from "../files/folder.js";
import { isFile, realPathOf } from "../files/paths.js";
import { withinTimeLimit } from "../validate/user-schema.js";
import type { Workspace } from "./workspace.js";

const CHECK_TIMEOUT_S = 30;

const unchecked = (what: string, at: string) => warn("REQUIREMENT_UNCHECKED", `not checked: ${what}`, at);

function unmet(message: string, at: string, isOptional?: boolean, hint?: string): Finding {
  return isOptional
    ? warn("REQUIREMENT_OPTIONAL", `${message} (optional)`, at, hint)
    : error("REQUIREMENT_UNMET", message, at, hint);
}

/** Holds a version to a range such as `>=3.9,<4`, in which a bare version is a minimum. Undefined if either is unclear. */
function satisfies(found: string | undefined, wanted: string): boolean | undefined {
  const parts = wanted.split(",").map((part) =>
    part
      .trim()
      .replace(/^(?=v?\d)/, ">=")
      .replace(/^==/, "=")
      .replace(/^~=/, "^"),
  );
  const [version, range] = [semver.coerce(found, { loose: true }), semver.validRange(parts.join(" "), { loose: true })];
  return version && range !== null ? semver.satisfies(version, range) : undefined;
}

function versionPrinted(output: string, pattern = "\\d+(?:\\.\\d+)+"): string | undefined {
  try {
    const match = withinTimeLimit(() => new RegExp(pattern.replaceAll("(?P<", "(?<")).exec(output));
    return match?.[1] ?? match?.[0];
  } catch {
    return undefined;
  }
}

/** Every binary and runtime that a contract requires, with its pointer. */
export function programsOf({ requirements = {} }: SkillpactContract): (readonly [at: string, program: Program])[] {
  return (["binaries", "runtimes"] as const).flatMap((kind) =>
    (requirements[kind] ?? []).map((program, i) => [below("/requirements", kind, i), program] as const),
  );
}

async function checkProgram(at: string, program: Program, workspace: Workspace): Promise<Finding[]> {
  const { name, alternatives = [], version, version_regex, optional, features_check } = program;
  const found = [name, ...alternatives].find(
    (candidate) => !candidate.includes("\0") && which.sync(candidate, { nothrow: true }),
  );
  if (found === undefined) return [unmet(`${listed([name, ...alternatives], "or")} is not installed`, at, optional)];
  const features = features_check ? [unchecked(`the features of ${name}`, `${at}/features_check`)] : [];
  if (version === undefined) return features;
  if (found !== name) return [unchecked(`the version of ${found}, which stands in for ${name}`, at), ...features];

  const { stdout, stderr } = await workspace.run(program.check ?? [name, "--version"], { timeoutS: CHECK_TIMEOUT_S });
  const actual = versionPrinted(`${stdout}\n${stderr}`, version_regex);
  const isMet = satisfies(actual, version);
  if (isMet === undefined)
    return [
      unchecked(
        `the version of ${name}, as ${quote(actual ?? stdout + stderr)} cannot be held to ${quote(version)}`,
        at,
      ),
      ...features,
    ];
  return isMet
    ? features
    : [unmet(`${name} is at ${actual}, and the skill needs ${version}`, at, optional), ...features];
}

/** The folder of each required skill: where its variable points, else beside this one. */
export function locateSkills({ requirements = {} }: SkillpactContract, skillDir: string) {
  return (requirements.skills ?? []).map((skill) => {
    const places = [
      skill.env && process.env[skill.env],
      /^[\w-]+$/.test(skill.name) && join(dirname(skillDir), skill.name),
    ];
    const folder = places.find((place) => place && isFile(join(place, "SKILL.md")));
    return { ...skill, folder: folder ? realPathOf(folder) : undefined };
  });
}

function* checkSkills(contract: SkillpactContract, skillDir: string): Generator<Finding> {
  for (const [i, { name, env, version, optional, folder }] of locateSkills(contract, skillDir).entries()) {
    const at = below("/requirements/skills", i);
    const actual = folder === undefined ? undefined : versionIn(createEngine().formats, diskFolder(folder));
    const isMet = version === undefined || satisfies(actual, version);
    if (folder === undefined)
      yield unmet(
        `the skill ${name} is not there`,
        at,
        optional,
        `put it beside this one${env ? `, or set ${env}` : ""}`,
      );
    else if (isMet === undefined) yield unchecked(`the version of the skill ${name}`, at);
    else if (!isMet) yield unmet(`the skill ${name} is at ${actual}, and this one needs ${version}`, at, optional);
  }
}

/** What the contract requires and this machine lacks, and what goes unchecked. */
export async function checkRequirements(
  contract: SkillpactContract,
  skillDir: string,
  workspace: Workspace,
): Promise<Finding[]> {
  const { env = [], packages = [] } = contract.requirements ?? {};
  const findings: Finding[] = [];
  for (const [at, program] of programsOf(contract)) findings.push(...(await checkProgram(at, program, workspace)));
  return [
    ...findings,
    ...env.flatMap(({ name, required }, i) =>
      required && !process.env[name] ? unmet(`the variable ${name} is not set`, below("/requirements/env", i)) : [],
    ),
    ...checkSkills(contract, skillDir),
    ...(packages.length > 0
      ? [unchecked(`the packages ${listed(packages.map(({ name }) => name))}`, "/requirements/packages")]
      : []),
  ];
}
