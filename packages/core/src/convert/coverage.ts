// Which format holds which part of a skill, found by writing a skill that has every part and reading it back.

import { newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { byEffect, EFFECTS, granted } from "../model/permissions.js";
import type { Capability, Skill } from "../model/skill.js";
import { equal } from "../syntax/json.js";

const schema = (property: string) => ({ type: "object", properties: { [property]: { type: "string" } } });

const CAPABILITY: Capability = {
  id: "send-report",
  title: "Send a report",
  summary: "Sends one report.",
  command: ["report"],
  inputs: schema("to"),
  outputs: schema("id"),
  examples: [{ input: { to: "team" }, output: { id: "1" } }],
  effects: EFFECTS,
  destructive: true,
  dryRun: true,
};

const ONE: Skill = {
  name: "reports",
  version: "2.3.4",
  description: "Builds reports and sends them.",
  authors: ["Reports team", "Mail team"],
  license: "MIT",
  tags: ["mail"],
  instructions: "Ask before sending.\n",
  kind: "tool",
  permissions: byEffect((effect) => ({
    level: "scoped",
    scope: [effect === "network" ? "example.com" : "remote:mail/**"],
    confirm: "each",
  })),
  capabilities: [CAPABILITY],
};

const TWO: Skill = { ...ONE, capabilities: [CAPABILITY, { ...CAPABILITY, id: "list-reports", effects: ["read"] }] };

/** Each part of a skill, as the values that make it up. */
const PARTS: Readonly<Record<string, (one: Skill, two: Skill) => readonly unknown[]>> = {
  name: ({ name }) => [name],
  version: ({ version }) => [version, version?.split(".")[0]],
  description: ({ description }) => [description],
  authors: ({ authors }) => [authors, authors?.join(", ")],
  license: ({ license }) => [license],
  tags: ({ tags }) => [tags],
  instructions: ({ instructions }) => [instructions],
  "several capabilities": (_, { capabilities: [, second] }) => [second?.id, second?.effects],
  title: ({ capabilities: [only] }) => [only?.title],
  "input schema": ({ capabilities: [only] }) => [only?.inputs],
  "output schema": ({ capabilities: [only] }) => [only?.outputs],
  examples: ({ capabilities: [only] }) => [only?.examples?.map(({ input, output }) => [input, output])],
  command: ({ capabilities: [only] }) => [only?.command],
  effects: ({ permissions }) => EFFECTS.map((effect) => granted(permissions).includes(effect)),
  scopes: ({ permissions }) => EFFECTS.map((effect) => permissions[effect].scope),
  confirm: ({ permissions }) => EFFECTS.map((effect) => permissions[effect].confirm),
  destructive: ({ capabilities: [only] }) => [only?.destructive],
  "dry run": ({ capabilities: [only] }) => [only?.dryRun],
};

function throughAndBack(format: Format): [Skill, Skill] {
  const trip = (skill: Skill) => format.read(format.write(skill, newDraft())).skill;
  return [trip(ONE), trip(TWO)];
}

/** For each part of a skill, how much of it each format holds: "yes", "partly", "no", or the file that holds it instead. */
export function coverage(formats: readonly Format[]): { part: string; formats: Record<string, string> }[] {
  const trips = formats.map((format) => [format, throughAndBack(format)] as const);
  return Object.entries(PARTS).map(([part, valuesOf]) => {
    const wanted = valuesOf(ONE, TWO);
    const holding = ({ includes }: Format, back: [Skill, Skill]) => {
      const holder = includes?.find(({ holds }) => holds.some((field) => field === part));
      if (holder) return `in ${holder.format.fileName}`;
      const held = valuesOf(...back).filter((value, i) => equal(value, wanted[i]));
      return held.length === wanted.length ? "yes" : held.length > 0 ? "partly" : "no";
    };
    return { part, formats: Object.fromEntries(trips.map(([format, back]) => [format.name, holding(format, back)])) };
  });
}
