import type { ContractCapability, Program, TestCase } from "@skillshift/schemas";
import { error, type Finding, warn } from "../../messages/finding.js";
import { didYouMean, listed, quote } from "../../messages/wording.js";
import type { Folder } from "../../model/folder.js";
import { danglingRefs } from "../../schema/dangling.js";
import { misspeltKeywords } from "../../schema/typos.js";
import { checkJsonSchema } from "../../schema/validity.js";
import { asData, asList, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { checkRunner } from "./check-runner.js";
import type { SoundParts } from "./sound-parts.js";
import { errorFrom } from "./versions.js";

/** The file that a `$SKILL_DIR/…` argument names, relative to the skill's folder. */
export function fileNamedBy(argument: string): string | undefined {
  return argument.startsWith("$SKILL_DIR/") ? argument.slice("$SKILL_DIR/".length) : undefined;
}

function* checkNeeds(at: string, capability: ContractCapability, programs: readonly Program[]): Generator<Finding> {
  const names = programs.map(({ name }) => name);
  for (const [i, name] of (capability.requires ?? []).entries()) {
    if (names.includes(name)) continue;
    const message = `${quote(name)} is not among requirements.binaries or requirements.runtimes`;
    yield error("UNKNOWN_REQUIREMENT", message, below(at, "requires", i), didYouMean(name, names));
  }
  const features = [
    ...(capability.requires_features ?? []).map((name, i) => [name, below(at, "requires_features", i)] as const),
    ...(capability.optional_features ?? []).map(
      ({ feature }, i) => [feature, below(at, "optional_features", i)] as const,
    ),
  ];
  for (const [feature, place] of features) {
    const [kind = ""] = feature.split(":");
    if (programs.some(({ features_check = {} }) => Object.hasOwn(features_check, kind))) continue;
    yield error("UNKNOWN_FEATURE_KIND", `no requirement has a features_check for the kind ${quote(kind)}`, place);
  }
}

function* checkCapability(
  parts: SoundParts,
  at: string,
  capability: ContractCapability,
  folder?: Pick<Folder, "has">,
): Generator<Finding> {
  const { id, effects, entry, destructive, inputs, outputs } = capability;
  if (inputs) yield* checkJsonSchema(inputs, "BAD_SUBSCHEMA", `${at}/inputs`);
  if (outputs) yield* checkJsonSchema(outputs, "BAD_SUBSCHEMA", `${at}/outputs`);
  yield* misspeltKeywords(inputs, `${at}/inputs`);
  yield* misspeltKeywords(outputs, `${at}/outputs`);
  yield* danglingRefs(inputs, `${at}/inputs`);
  yield* danglingRefs(outputs, `${at}/outputs`);
  if (folder) yield* checkRunner(capability, at, parts.capabilities.length === 1, folder);
  for (const [i, argument] of (entry?.cli ?? []).entries()) {
    const file = fileNamedBy(argument);
    if (file === undefined || !folder || folder.has(file)) continue;
    yield error("ENTRY_MISSING", `the skill has no file ${quote(file)}`, below(at, "entry", "cli", i));
  }
  if (destructive && !effects.some((effect) => ["write", "send", "spend"].includes(effect))) {
    yield warn(
      "DESTRUCTIVE_NO_EFFECT",
      `${quote(id)} is destructive, but does not write, send or spend`,
      `${at}/destructive`,
    );
  }
  if (parts.isTool && effects.length > 0 && !entry?.cli && !entry?.mcp_tool) {
    yield warn("NO_ENTRY", `${quote(id)} has effects but no way to run it`, at, "add entry.cli or entry.mcp_tool");
  }
}

/** The rules of the specification's §7. */
export function* checkCapabilities(parts: SoundParts, folder?: Pick<Folder, "has">): Generator<Finding> {
  const programs = parts.requirements && [
    ...(parts.requirements.binaries ?? []),
    ...(parts.requirements.runtimes ?? []),
  ];
  const seen = new Set<string>();
  for (const [at, capability] of parts.capabilities) {
    if (seen.has(capability.id))
      yield error("DUP_CAPABILITY", `the id ${quote(capability.id)} is used twice`, `${at}/id`);
    seen.add(capability.id);
    yield* checkCapability(parts, at, capability, folder);
    if (programs) yield* checkNeeds(at, capability, programs);
  }
}

const EXPECTATION_KEYS = {
  stdout_json: ["path", "equals", "min", "max", "exists"],
  files: ["path", "exists", "min_bytes"],
};

/** The schema lets any key stand in these lists, and a runner ignores it: a typo would be a check that cannot fail. */
function* checkExpectations(at: string, { expect }: TestCase): Generator<Finding> {
  for (const [list, known] of Object.entries(EXPECTATION_KEYS)) {
    for (const [i, rule] of asList(own(expect, list)).entries()) {
      for (const key of Object.keys(asData(rule) ?? {}).filter((name) => !known.includes(name))) {
        const hint = didYouMean(key, known) ?? `the keys are ${listed(known)}`;
        yield warn(
          "UNKNOWN_EXPECTATION",
          `${quote(key)} is not checked by any runner`,
          below(at, "expect", list, i, key),
          hint,
        );
      }
    }
  }
}

const recordHint = (capability: string) =>
  `\`skill run <skill> ${capability} --input '<json>' --record <case id>\` keeps a call as one`;

/** The rules of the specification's §10. */
export function* checkTests({
  version,
  isTool,
  isWhole,
  permissions,
  capabilities,
  cases,
}: SoundParts): Generator<Finding> {
  const ids = new Set(capabilities.map(([, { id }]) => id));
  for (const [at, test] of cases) {
    const { id, capability, network } = test;
    yield* checkExpectations(at, test);
    if (isWhole && capability && !ids.has(capability)) {
      const message = `no capability has the id ${quote(capability)}`;
      yield error("TEST_UNKNOWN_CAPABILITY", message, `${at}/capability`, didYouMean(capability, ids));
    }
    if (network && permissions.network?.level === "none") {
      const message = `the test ${quote(id)} uses the network, but that permission is "none"`;
      yield errorFrom("0.8", version, error("TEST_UNDECLARED_NETWORK", message, `${at}/network`));
    }
  }
  if (!isWhole) return;
  if (cases.length === 0 && isTool) yield warn("NO_TESTS", "a tool should have tests", "", recordHint("<capability>"));
  const tested = new Set(cases.map(([, { capability }]) => capability));
  for (const [at, { id, entry }] of cases.length > 0 ? capabilities : []) {
    const hint = entry?.cli ? recordHint(id) : "it has no entry.cli to record, so write its case in tests.cases";
    if (!tested.has(id)) yield warn("UNTESTED_CAPABILITY", `no test covers ${quote(id)}`, at, hint);
  }
}
