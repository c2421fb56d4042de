// What a SKILL.md, and the files that hosts keep beside it, forbid. No other format can say any of it.
import { unlessRefused } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import { type Data, own, spelled } from "../../syntax/json.js";
import { parse } from "../../syntax/parse.js";
import { valueAt } from "../../syntax/pointer.js";
import type { Note, SidecarLimit } from "../kit/reading.js";

const HINT = "keep the SKILL.md with the skill, or set the same limit in the other host";
const MANUAL_ONLY = "only when a person asks -> whenever the model decides";
const CODEX_SIDECAR = "agents/openai.yaml";

/** Hosts take YAML 1.1's words, and digits, for true and false too. */
export function flagOf(value: unknown): boolean | undefined {
  const word = spelled(value ?? "").trim();
  if (/^(true|yes|y|on|1)$/i.test(word)) return true;
  return /^(false|no|n|off|0)$/i.test(word) ? false : undefined;
}

const isGiven = (value: unknown) => /\w|\*/.test(spelled(value ?? ""));

/** Hooks on these events can stop what the model is about to do. */
export const GUARDS = ["PreToolUse", "PermissionRequest", "UserPromptSubmit"];

/** Notes for the keys whose loss lifts a limit. */
export function limitNotes(data: Data): Note[] {
  const limits = [
    ["/disable-model-invocation", flagOf(data["disable-model-invocation"]) === true, MANUAL_ONLY],
    [
      "/user-invocable",
      flagOf(data["user-invocable"]) === false,
      "only when the model decides -> when a person asks too",
    ],
    ["/disallowed-tools", isGiven(data["disallowed-tools"]), "these tools are no longer forbidden"],
    ["/paths", isGiven(data.paths), "only for these files -> for any file"],
    ["/globs", isGiven(data.globs), "only for these files -> for any file"],
    ...GUARDS.map(
      (event) => [`/hooks/${event}`, isGiven(own(data.hooks, event)), "this hook no longer guards anything"] as const,
    ),
  ] as const;
  return limits.flatMap(([at, holds, message]) => (holds ? { kind: "widened", at, message, hint: HINT } : []));
}

/** The limits in Codex's own file. */
export function sidecarLimits(folder: Folder | undefined): SidecarLimit[] {
  const sidecar = folder?.has(CODEX_SIDECAR)
    ? unlessRefused(() => parse(folder.text(CODEX_SIDECAR), { syntax: "yaml" }))
    : undefined;
  const pointer = "/policy/allow_implicit_invocation";
  if (!sidecar || flagOf(valueAt(sidecar.data, pointer)) !== false) return [];
  const hint = `keep ${CODEX_SIDECAR} with the SKILL.md, as --with-files does, or set the same limit in the other host`;
  return [{ path: CODEX_SIDECAR, pointer, ...sidecar.locate(pointer), message: MANUAL_ONLY, hint }];
}
