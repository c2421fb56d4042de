// `convert --install --policy`: what may be installed.
import { type Finding, SkillError } from "@skillshift/core";
import { compose, type Member, SETTINGS_FILE } from "@skillshift/core/internal";
import { error, type Format, listed, refuse, shellWord, unique } from "@skillshift/core/kit";
import type { Composition } from "@skillshift/schemas";
import { eachSkill } from "../batch.js";
import type { Run } from "../convert/run.js";
import { failureOf } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { type Assessment, openAssessor, reasonOf } from "./assess.js";
import { grantInSettings } from "./installed.js";
import { memberOf } from "./set.js";

/** Refuses a skill that does not get `allow` by itself. */
function admitAlone(found: Found, { verdict, standing }: Assessment, policy: string, formats: readonly Format[]): void {
  const { path } = found;
  if (verdict.decision === "deny")
    refuse("POLICY_DENIES", `not installed, as the policy denies it: ${reasonOf(verdict)}`, { file: path });
  const review = `review it with \`skill approve ${shellWord(path)} --policy ${shellWord(policy)}\``;
  if (verdict.decision === "ask")
    refuse("NOT_APPROVED", `not installed, as the policy asks first: ${reasonOf(verdict)}`, {
      file: path,
      hint: standing?.state === "barred" ? undefined : review,
    });
  const key = grantInSettings(found, formats);
  if (key !== undefined)
    refuse("NOT_APPROVED", `not installed, as this would set ${key} in the copy, which the policy has not judged`, {
      file: found.folder.label(SETTINGS_FILE),
      hint: "write it in the SKILL.md itself",
    });
}

/** For each skill that plays a role in a composition which is denied or asked about, its path and why it is refused. */
function refusalsFor({ name, decision, roles }: Composition): [path: string, Finding][] {
  if (decision !== "deny" && decision !== "ask") return [];
  const [code, verb] =
    decision === "deny" ? (["POLICY_DENIES", "denies"] as const) : (["NOT_APPROVED", "asks about"] as const);
  const players = roles.map(({ role, skills }) => `${role}: ${listed(skills.map((skill) => skill.name))}`);
  const message = `not installed, as the policy ${verb} the composition ${name} (${players.join("; ")})`;
  const hint = "narrow a scope or leave a skill out, until one of these roles is empty";
  const paths = unique(roles.flatMap(({ skills }) => skills.map(({ source }) => source)));
  return paths.map((file) => [file, { ...error(code, message, undefined, hint), file }]);
}

/** Decides on all these skills, each once. Gives a function that refuses those that do not pass, alone or together. */
export async function admitterFor(policy: string, skills: readonly Found[], { formats, options }: Run) {
  const assessor = openAssessor(policy, formats, options.from);
  const members: Member[] = [];
  const refusals = new Map<string, readonly Finding[]>();
  await eachSkill(skills, {}, (found) => {
    try {
      const assessment = assessor.assess(found);
      const { verdict, profile } = assessment;
      members.push(
        memberOf(found, profile, {
          ...verdict,
          source: found.path,
          capabilities: [...verdict.capabilities],
          findings: [],
        }),
      );
      admitAlone(found, assessment, policy, formats);
    } catch (thrown) {
      refusals.set(found.path, failureOf(thrown, found.path));
    }
  });
  for (const [path, finding] of compose(members, assessor.judge.policy).compositions.flatMap(refusalsFor))
    refusals.set(path, [...(refusals.get(path) ?? []), finding]);
  return ({ path }: Found): void => {
    const findings = refusals.get(path);
    if (findings) throw new SkillError(findings);
  };
}
