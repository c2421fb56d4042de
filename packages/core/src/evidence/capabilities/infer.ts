// What a skill's scripts and instructions add to a format that states no permissions.
import { type Finding, warn } from "../../messages/finding.js";
import { withCommands } from "../../model/commands.js";
import { idMaker, slugOf } from "../../model/identity.js";
import { byEffect, EFFECTS, granted, type Permissions } from "../../model/permissions.js";
import { covers } from "../../model/scope.js";
import type { Capability, Skill } from "../../model/skill.js";
import { compact, unique, unlessEmpty } from "../../syntax/json.js";
import { commandFor } from "../launchers.js";
import type { Deed } from "../recorder.js";
import type { SkillScript, Survey } from "../survey.js";
import { deedsOf, deedsTold, outputsOf, type Scripts, scopeOf } from "./deeds.js";
import { inputsFor } from "./inputs.js";
import { destroysData, withPaths } from "./paths.js";
import { permissionFrom } from "./permissions.js";
import { requirementsOf } from "./requirements.js";
import { reachedFrom } from "./roles.js";
import { beyondStarting, filesAtWork, interpretersIn, scriptsAtWork } from "./shown.js";
import { summaryFor } from "./summaries.js";

/** The effects of a command, each with its scope where that is narrower than the skill's. */
function reachOf(deeds: readonly Deed[], permissions: Permissions): Pick<Capability, "effects" | "scopes"> {
  const effects = EFFECTS.filter(
    (effect) => permissions[effect].level !== "none" && deeds.some(({ kind }) => kind === effect),
  );
  const startsUnknown = scopeOf("exec", deeds).lost !== undefined;
  const narrower = byEffect((effect) => {
    const scope = effects.includes(effect) && !startsUnknown ? unlessEmpty(scopeOf(effect, deeds).scope) : undefined;
    const outer = permissions[effect].scope;
    return scope && covers(effect, outer, scope) && !covers(effect, scope, outer) ? scope : undefined;
  });
  return { effects, scopes: unlessEmpty(compact(narrower)) };
}

/** One capability for a script, or one for each of its subcommands. Their ids may repeat. */
function capabilitiesOf(
  script: SkillScript,
  scripts: Scripts,
  { permissions, instructions = "" }: Skill,
): Capability[] {
  const { path, launcher, usage } = script;
  // Code that was not read may do anything that the skill may.
  const isWhole = [...reachedFrom([script], scripts)].every(({ read }) => read === "whole");
  const stem = path
    .replace(/\/__main__\.py$/, "")
    .replace(/^.*\//, "")
    .replace(/(?<=.)\.\w+$/, "");
  const commands = usage?.subcommands?.length ? usage.subcommands : [{ words: [], arguments: [] }];
  return commands.map((command) => {
    const { words } = command;
    const deeds = deedsOf(script, scripts, words);
    const own = withPaths([...(usage?.arguments ?? []), ...command.arguments], deeds, words.length);
    return {
      id: slugOf([stem, ...words].join(" ")) ?? "run",
      summary: summaryFor(script, command, instructions),
      command: [...commandFor(path, launcher), ...words],
      inputs: usage && inputsFor(own, words),
      outputs: isWhole ? outputsOf(deeds) : undefined,
      ...(isWhole ? reachOf(deeds, permissions) : { effects: granted(permissions) }),
      destructive: deeds.some(destroysData) || undefined,
    };
  });
}

/** The programs that start a skill's scripts. A script that another imports or sources needs none of its own. */
function launchersIn(scripts: readonly SkillScript[]): string[] {
  const imported = new Set(scripts.flatMap(({ imports }) => [...imports]));
  const started = scripts.filter(({ path, role }) => role === "entry" || !imported.has(path));
  return unique(started.flatMap(({ launcher }) => launcher.words[0] || [])).sort();
}

/** The skill with the permissions, capabilities and requirements that the survey shows. All of it is a guess. */
export function withEvidence(skill: Skill, survey: Survey): Skill {
  const scripts = scriptsAtWork(survey);
  const { instructions } = survey;
  const told = instructions && { ...instructions, evidence: beyondStarting(instructions, interpretersIn({ scripts })) };
  const files = [...scripts, ...(told ? [told] : [])];
  if (scripts.length === 0 && files.every(({ evidence }) => evidence.length === 0)) return skill;
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const included = new Set(scripts.flatMap(({ includes }) => [...includes]));
  const deeds = [
    ...scripts
      .filter(({ path, role }) => role === "entry" || !included.has(path))
      .flatMap((script) => deedsOf(script, byPath)),
    ...(told ? deedsTold(told) : []),
  ];
  const launchers = launchersIn(scripts);
  const permissions = byEffect((effect) =>
    permissionFrom(effect, skill.permissions[effect], { files, scripts, deeds, launchers }),
  );
  const surveyed = { ...skill, permissions, requirements: requirementsOf(survey, launchers, skill.instructions ?? "") };

  const newId = idMaker();
  const commands = scripts
    .filter(({ role }) => role === "entry")
    .flatMap((script) => capabilitiesOf(script, byPath, surveyed))
    .map((capability) => ({ ...capability, id: newId(capability.id) }));
  if (commands.length > 0) return withCommands(surveyed, commands, newId);
  return { ...surveyed, capabilities: [{ ...skill.capabilities[0], effects: granted(permissions) }] };
}

/** A warning for each file that was not read, or not all of it. */
export function unreadFindings(survey: Survey, label: (path: string) => string): Finding[] {
  const gaps = filesAtWork(survey).flatMap((file) => file.gaps.filter(({ kind }) => kind === "code"));
  return gaps.map(({ file, line, reason }) => {
    const message = `this file was ${line === undefined ? "not read" : "read only in part"}, so it may do anything: ${reason}`;
    return compact({ ...warn("SCRIPT_UNREAD", message, undefined, "read it yourself"), file: label(file), line });
  });
}
