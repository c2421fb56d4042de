import { SkillError } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import { hintsIn } from "../../model/hints.js";
import { idMaker, slugOf } from "../../model/identity.js";
import { byEffect, type Effect, type Permission, UNKNOWN } from "../../model/permissions.js";
import { type Capability, partOf } from "../../model/skill.js";
import { splitExamples } from "../../schema/examples.js";
import { asData, asFlag, asText, type Data } from "../../syntax/json.js";
import { below, valueAt } from "../../syntax/pointer.js";
import type { Origin, Reading } from "../kit/reading.js";
import { ifGiven, needData, needList, needText, unreadable } from "../kit/required-values.js";
import { faultOfMessage } from "./shapes.js";

const HINT_FOR = { write: "readOnlyHint", network: "openWorldHint" } as const;

/** An absent annotation has MCP's default, which assumes the worst. */
function readTool(value: unknown, at: string, validId: (name: string) => string): Capability {
  const tool = needData(value, at);
  const name = needText(tool.name, `${at}/name`);
  const annotations = asData(tool.annotations) ?? {};
  const writes = annotations.readOnlyHint !== true;
  const effects: Effect[] = [];
  if (writes) effects.push("write");
  if (annotations.openWorldHint !== false) effects.push("network");
  return {
    id: validId(name),
    tool: name,
    title: asText(tool.title) ?? asText(annotations.title),
    summary: asText(tool.description),
    ...splitExamples(ifGiven(tool.inputSchema, `${at}/inputSchema`, needData), asData(tool.outputSchema)),
    effects,
    // A read-only tool that is silent on this makes no promise for an effect that it is given later.
    destructive: annotations.destructiveHint === false ? false : writes || undefined,
    idempotent: asFlag(annotations.idempotentHint),
    hints: hintsIn(annotations),
  };
}

function toolOrigins(capability: Capability, i: number, data: Data): Origin[] {
  const [part, at] = [partOf(capability), below("/tools", i)];
  const titles = [`${at}/title`, `${at}/annotations/title`].filter(
    (place) => valueAt(data, place) === capability.title,
  );
  return [
    [part, at],
    [`${part}/id`, `${at}/name`],
    [`${part}/tool`, `${at}/name`],
    [`${part}/title`, ...titles],
    [`${part}/summary`, `${at}/description`],
    [`${part}/inputs`, `${at}/inputSchema`],
    [`${part}/outputs`, `${at}/outputSchema`],
    [`${part}/examples`, `${at}/inputSchema/examples`, `${at}/outputSchema/examples`],
    [`${part}/effects`, `${at}/annotations`],
    [`${part}/destructive`, `${at}/annotations/destructiveHint`],
  ];
}

/** Reads a `tools/list` result. Annotations are hints, so every permission is a guess. */
export function read(data: Data, folder?: Folder): Reading {
  const fault = faultOfMessage(data);
  if (fault) throw new SkillError([fault]);
  const tools = needList(data.tools, "/tools");
  if (tools.length === 0) unreadable(tools, "/tools", "a list of at least one tool");
  const validId = idMaker();
  const capabilities = tools.map((tool, i) => readTool(tool, below("/tools", i), validId));
  const usersOf = (effect: Effect) => capabilities.flatMap(({ effects }, i) => (effects.includes(effect) ? i : []));
  return {
    skill: {
      name: slugOf(folder?.name),
      kind: "tool",
      permissions: byEffect(
        (effect): Permission => (usersOf(effect).length > 0 ? { level: "any", guessed: true } : UNKNOWN),
      ),
      capabilities,
    },
    origins: () => [
      ["/capabilities", "/tools"],
      ...(["write", "network"] as const).map((effect): Origin => {
        return [
          `/permissions/${effect}`,
          ...usersOf(effect).map((i) => below("/tools", i, "annotations", HINT_FOR[effect])),
        ];
      }),
      ...capabilities.flatMap((capability, i) => toolOrigins(capability, i, data)),
    ],
  };
}
