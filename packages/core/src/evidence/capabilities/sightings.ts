// What a skill's scripts and instructions show, as a policy needs it: each effect with its target and its place.

import { doing } from "../../model/effect-words.js";
import { byEffect, EFFECTS, type Effect, isEffect, type Permissions, type Site } from "../../model/permissions.js";
import { possibleEffects, reachOf } from "../../model/reach.js";
import { covers } from "../../model/scope.js";
import type { Skill } from "../../model/skill.js";
import type { Evidence, SurveyedFile } from "../recorder.js";
import type { Survey } from "../survey.js";
import { beyondStarting, interpretersIn, scriptsAtWork } from "./shown.js";
import { type Declared, describe, EFFECT_OF, isCovered } from "./undeclared.js";

export interface Sighting extends Site {
  /** Undefined for a variable that is read. */
  readonly effect?: Effect;
  readonly isDeclared: boolean;
  /** A program that needs no permission, and that a policy may still ban by its name. */
  readonly isEveryday?: true;
  /** What happens there, in words that follow "this script". */
  readonly deed: string;
}

/** A policy judges the scopes of capabilities, so a part of a permission that none of them reaches counts as undeclared. */
function reachedPermissions(skill: Skill): Permissions {
  return byEffect((effect) => {
    const permission = skill.permissions[effect];
    const users = skill.capabilities.filter((capability) => possibleEffects(capability).includes(effect));
    if (permission.level !== "scoped" || users.length === 0) return permission;
    // An empty scope of a conditional effect stands for the permission's.
    const hasAll = users.some(({ conditional = [] }) =>
      conditional.some((use) => use.effect === effect && use.scope?.length === 0),
    );
    return hasAll ? permission : { ...permission, scope: users.flatMap((user) => reachOf(skill, user, effect) ?? []) };
  });
}

function fromEvidence(piece: Evidence, declared: Declared): Sighting[] {
  const { kind, value, file, line } = piece;
  const isDeclared = isCovered(piece, declared);
  const undeclared = describe(piece, declared).message;
  if (kind === "host" || kind === "program") {
    const effect = EFFECT_OF[kind];
    return [{ effect, target: value, isDeclared, deed: isDeclared ? doing(effect, value) : undeclared, file, line }];
  }
  const effect = kind === "effect" && isEffect(value) ? value : undefined;
  return isDeclared ? [] : [{ effect, isDeclared, deed: undeclared, file, line }];
}

/** The hosts and programs that are only known at run time, where the manifest sets a limit that they may pass. */
function fromGaps({ gaps }: SurveyedFile, { fileName, permissions }: Declared): Sighting[] {
  return gaps.flatMap(({ kind, file, line }) => {
    if (kind === "code") return [];
    const effect = EFFECT_OF[kind];
    const { level, scope } = permissions[effect];
    if (level === "any" || covers(effect, scope ?? [], undefined)) return [];
    const what = kind === "host" ? "contacts a host" : "starts a program";
    const deed = `${what} that is only known at run time, and ${fileName} does not declare every ${kind}`;
    return { effect, isDeclared: false, deed, file, line };
  });
}

function sightingsInFile(file: SurveyedFile, declared: Declared): Sighting[] {
  // A host or a program says more than the bare effect that was taken down with it, which would count as having no limit.
  const targeted = new Set<string>(
    [...file.evidence, ...file.gaps].flatMap(({ kind }) =>
      kind === "host" || kind === "program" ? EFFECT_OF[kind] : [],
    ),
  );
  const evidence = file.evidence.filter(({ kind, value }) => kind !== "effect" || !targeted.has(value));
  const everyday = [...file.everyday.values()].map(
    ({ value, file: path, line }): Sighting => ({
      effect: "exec",
      target: value,
      isDeclared: true,
      isEveryday: true,
      deed: doing("exec", value),
      file: path,
      line,
    }),
  );
  return [...evidence.flatMap((piece) => fromEvidence(piece, declared)), ...everyday, ...fromGaps(file, declared)];
}

/** The instructions, less how to start the skill itself. A variable in a command that they show may be a mere example. */
function toldBeyondStarting(instructions: SurveyedFile, survey: Survey, { capabilities }: Skill): SurveyedFile {
  const entries = capabilities.flatMap(({ command = [] }) => command[0]?.replace(/^.*\//, "") ?? []);
  const evidence = beyondStarting(instructions, [...interpretersIn(survey), ...entries]);
  return { ...instructions, evidence: evidence.filter(({ kind }) => kind !== "env") };
}

/** The targets that guessed permissions were worked out from. Such a permission holds them all, but may be wider. */
function behindGuesses({ permissions }: Skill): Sighting[] {
  return EFFECTS.flatMap((effect) =>
    (permissions[effect].sites ?? []).map((site) => ({
      ...site,
      effect,
      isDeclared: true,
      deed: doing(effect, site.target),
    })),
  );
}

/** Every host and program that the skill's files show, and all else that they show and its manifest does not declare. */
export function sightingsIn(
  survey: Survey,
  skill: Skill,
  { fileName, listsVariables }: { readonly fileName: string; readonly listsVariables: boolean },
): Sighting[] {
  const { instructions, entries } = survey;
  const variables = listsVariables ? (skill.requirements?.variables ?? []).map(({ name }) => name) : undefined;
  const declared = { fileName, permissions: reachedPermissions(skill), variables };
  const files = [
    ...scriptsAtWork(survey),
    ...[instructions, entries].flatMap((told) => (told ? toldBeyondStarting(told, survey, skill) : [])),
  ];
  return [...files.flatMap((file) => sightingsInFile(file, declared)), ...behindGuesses(skill)];
}
