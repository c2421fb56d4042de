// Which host honours which feature, found by fitting a skill that has the feature to the host, and reading it back.

import { parseSidecar } from "../formats/skill-md/sidecar.js";
import type { Feature } from "../model/invocation.js";
import { printMarkdown } from "../syntax/frontmatter.js";
import type { Data } from "../syntax/json.js";
import { fittedForHosts } from "./fit.js";
import { honouredBy } from "./honoured.js";
import { type Expansion, HOSTS, type Host } from "./table.js";

const FEATURES: readonly (readonly [part: string, Feature, Data])[] = [
  ["manual-only", "manualOnly", { "disable-model-invocation": true }],
  ["model-only", "modelOnly", { "user-invocable": false }],
  ["pre-approved tools", "approvedTools", { "allowed-tools": "Read" }],
  ["forbidden tools", "forbiddenTools", { "disallowed-tools": "Write" }],
  ["hooks", "hooks", { hooks: { Stop: [{ command: "true" }] } }],
  ["paths", "paths", { paths: "src/**" }],
  ["argument hint", "argumentHint", { "argument-hint": "[file]" }],
  ["look", "look", { icon: "book" }],
];

const SYNTAX: readonly (readonly [part: string, Expansion])[] = [
  ["$ARGUMENTS", "arguments"],
  ["CLAUDE_… variables", "variables"],
  ["!`command`", "inline"],
];

function honours(host: Host, feature: Feature, keys: Data): string {
  const data = { name: "sample", description: "A sample.", ...keys };
  const sidecar = parseSidecar("interface: { display_name: Sample }");
  const files = fittedForHosts([host], { text: printMarkdown(data), data, findings: [], sidecar });
  const setting = honouredBy(host, files).find((other) => other.feature === feature);
  if (!setting) return "no";
  return setting.sidecar ? "sidecar" : "yes";
}

/** For each feature, whether each host has it: "yes", "no", or "sidecar" where a file of the host's own holds it. */
export function hostCoverage(): { part: string; hosts: Record<string, string> }[] {
  const row = (part: string, cell: (host: Host) => string) => ({
    part,
    hosts: Object.fromEntries(HOSTS.map((host) => [host.name, cell(host)])),
  });
  return [
    row("project folder", ({ folders }) => folders?.project[0] ?? "a zip"),
    ...FEATURES.map(([part, feature, keys]) => row(part, (host) => honours(host, feature, keys))),
    ...SYNTAX.map(([part, expansion]) => row(part, ({ expands }) => (expands.includes(expansion) ? "yes" : "no"))),
  ];
}
