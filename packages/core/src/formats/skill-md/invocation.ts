import { quote } from "../../messages/wording.js";
import type { Folder } from "../../model/folder.js";
import { trimmed } from "../../model/text.js";
import { asData, asText, asTexts, type Data, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import type { InvocationRule } from "../kit/reading.js";
import { entriesOf } from "./evidence.js";
import { flagOf, GUARDS, sidecarLimits } from "./limits.js";

/** Claude Code reads `Bash(git:*)` and `Bash(git *)` alike. */
function toolsIn(value: unknown): string[] {
  return entriesOf(value).map(({ tool, specifier }) =>
    specifier ? `${tool}(${specifier.replace(/:\*$/, " *")})` : tool,
  );
}

function* hookRules(hooks: unknown): Generator<InvocationRule> {
  for (const [event, groups] of Object.entries(asData(hooks) ?? {})) {
    const pointer = below("/hooks", event);
    for (const group of [groups].flat()) {
      const matcher = asText(own(group, "matcher"));
      const when = `${event}${matcher ? ` of ${matcher}` : ""}`;
      if (GUARDS.includes(event)) yield { rule: "limit", text: `guarded by a hook on ${when}`, pointer };
      for (const hook of [own(group, "hooks") ?? group].flat())
        yield { rule: "grant", text: `runs ${quote(own(hook, "command") ?? hook, 1000)} on ${when}`, pointer };
    }
  }
}

/** Every rule of a SKILL.md, and of the files that hosts keep beside it, on how the skill is started. */
export function invocationRules(data: Data, folder?: Folder): InvocationRule[] {
  const limit = (key: string, text: string, within?: string[]): InvocationRule => ({
    rule: "limit",
    text,
    within,
    pointer: `/${key}`,
  });
  const pathsKey = data.paths === undefined ? "globs" : "paths";
  const paths = (asTexts(data[pathsKey]) ?? asText(data[pathsKey])?.split(",") ?? []).flatMap(
    (path) => trimmed(path) ?? [],
  );
  return [
    ...(flagOf(data["disable-model-invocation"]) ? [limit("disable-model-invocation", "manual-only")] : []),
    ...(flagOf(data["user-invocable"]) === false ? [limit("user-invocable", "for the model only")] : []),
    ...(paths.length > 0 ? [limit(pathsKey, "limited to some files", paths)] : []),
    ...toolsIn(data["disallowed-tools"]).map((tool) => limit("disallowed-tools", `forbids ${tool}`)),
    ...toolsIn(data["allowed-tools"]).map(
      (tool): InvocationRule => ({ rule: "grant", text: `pre-approves ${tool}`, pointer: "/allowed-tools" }),
    ),
    ...hookRules(data.hooks),
    ...sidecarLimits(folder).map(
      ({ path }): InvocationRule => ({ rule: "limit", text: "manual-only in Codex", file: folder?.label(path) }),
    ),
  ];
}
