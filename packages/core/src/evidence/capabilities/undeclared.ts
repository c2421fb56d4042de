// Holding what a skill's files show against what its manifest declares.
import { type Finding, warn } from "../../messages/finding.js";
import { doing } from "../../model/effect-words.js";
import { type Effect, granted, isEffect, type Permissions } from "../../model/permissions.js";
import { covers } from "../../model/scope.js";
import { unique } from "../../syntax/json.js";
import { isAmbient } from "../catalog/variables.js";
import type { Evidence } from "../recorder.js";
import type { Survey } from "../survey.js";
import { beyondStarting, filesAtWork, interpretersIn, scriptsAtWork, valuesIn } from "./shown.js";

/** What a manifest declares. `variables` is undefined where its format has no place for them. */
export interface Declared {
  readonly fileName: string;
  readonly permissions: Permissions;
  readonly variables?: readonly string[];
}

/** The effect whose scope lists each kind of target. */
export const EFFECT_OF = { host: "network", program: "exec" } as const;

/** True when the manifest declares what a piece of evidence shows. */
export function isCovered({ kind, value }: Evidence, { permissions, variables }: Declared): boolean {
  if (kind === "env") return variables === undefined || isAmbient(value) || variables.includes(value);
  if (kind === "effect") return isEffect(value) && permissions[value].level !== "none";
  if (kind !== "host" && kind !== "program") return true;
  const { level, scope } = permissions[EFFECT_OF[kind]];
  const entries = kind === "program" ? scope?.map((entry) => entry.replace(/^.*\//, "")) : scope;
  // A script that starts its own interpreter shows `python`, whatever that is called.
  const names = kind === "program" && value === "python" ? [value, "python3"] : [value];
  return level !== "none" && names.some((name) => covers(EFFECT_OF[kind], entries, [name]));
}

/** What an undeclared piece of evidence shows, in words that follow "this script". */
export function describe(
  { kind, value }: Evidence,
  { fileName, permissions }: Declared,
): Pick<Finding, "message" | "hint"> {
  const notIn = `, which ${fileName} does not declare`;
  if (kind === "env") return { message: `reads the variable ${value}${notIn}`, hint: "list it among the requirements" };
  if (kind !== "host" && kind !== "program")
    return { message: `has the effect ${value}${notIn}`, hint: "declare the permission, or take this out" };
  const effect = EFFECT_OF[kind];
  const hint = permissions[effect].level === "none" ? undefined : `add it to the scope of ${effect}`;
  return { message: doing(effect, value) + notIn, hint };
}

/** One warning for all test and build scripts. It has no hint, as declaring what they do would widen the skill. */
function developmentNote({ scripts }: Survey, declared: Declared): Finding[] {
  const pieces = scripts
    .filter(({ role }) => role === "development")
    .flatMap(({ evidence }) => evidence.filter((piece) => !isCovered(piece, declared)));
  const [first] = pieces;
  if (!first) return [];
  const uses = unique(
    pieces.map(({ kind, value }) => (kind === "effect" ? value : `the ${kind === "env" ? "variable" : kind} ${value}`)),
  );
  const message = `test and build scripts that the skill never names, imports or starts also use: ${uses.join(", ")}`;
  return [{ ...warn("UNDECLARED", message), file: first.file, line: first.line }];
}

/** An error for each piece of evidence in a script that is not covered. In the instructions, it is a warning. */
export function undeclaredIn(survey: Survey, declared: Declared): Finding[] {
  const told = survey.instructions ? beyondStarting(survey.instructions, interpretersIn(survey)) : [];
  const findingsFor = (evidence: readonly Evidence[], level: Finding["level"], prefix: string) =>
    evidence
      .filter((piece) => !isCovered(piece, declared))
      .map((piece): Finding => {
        const { message, hint } = describe(piece, declared);
        return { level, code: "UNDECLARED", message: `${prefix} ${message}`, file: piece.file, line: piece.line, hint };
      });
  return [
    ...scriptsAtWork(survey).flatMap(({ evidence }) => findingsFor(evidence, "error", "this script")),
    ...developmentNote(survey, declared),
    ...findingsFor(told, "warn", "this instruction"),
  ];
}

/** The permissions that must have no limit before an unknown target is covered. A program may have any effect. */
const NEEDS_ANY = { host: ["network"], program: ["read", "write", "network", "exec"] } as const;

/** A warning for each host or program that is only known at run time, unless nothing limits what it may do. */
export function unknownTargets(survey: Survey, permissions?: Permissions): Finding[] {
  return filesAtWork(survey).flatMap(({ gaps }) =>
    gaps.flatMap(({ kind, file, line }) => {
      if (kind === "code" || NEEDS_ANY[kind].every((effect) => permissions?.[effect].level === "any")) return [];
      return { ...warn("SCOPE_UNKNOWN", `the ${kind} here is only known at run time, so it may be any`), file, line };
    }),
  );
}

/** The effects that are granted, and that nothing shows. The programs that run the scripts are reason enough for exec. */
export function unseenEffects(survey: Survey, permissions: Permissions): Effect[] {
  const seen = valuesIn(filesAtWork(survey), "effect");
  const interpreters = [...interpretersIn(survey), ...survey.scripts.flatMap(({ everyday }) => [...everyday.keys()])];
  const runsScripts = permissions.exec.scope?.every((name) => interpreters.includes(name));
  return granted(permissions).filter((effect) => !seen.includes(effect) && !(effect === "exec" && runsScripts));
}
