import { semverOf, slugOf } from "../../model/identity.js";
import { byEffect, type Effect, NONE, type Permission, type Permissions, UNKNOWN } from "../../model/permissions.js";
import { connectorScope } from "../../model/scope.js";
import { type Capability, partOf } from "../../model/skill.js";
import { propertyFor, splitInputs } from "../../schema/multiplex.js";
import { asList, asText, type Data, own, unique, unlessEmpty } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { withMarkedGuesses } from "../kit/guess-marker.js";
import type { Note, Origin, Reading } from "../kit/reading.js";
import { ifGiven, needData, needList, needOneOf, needText } from "../kit/required-values.js";
import { DECLARED, EFFECT_OF, isWriting, MODES, type Mode } from "./modes.js";
import { withoutDryRun } from "./operations.js";

interface Operation {
  readonly at: string;
  readonly mode: Mode;
  readonly scope: string;
  /** The capability that its id names, where the manifest was written from several. */
  readonly owner?: string;
}

const NOTES: readonly Note[] = [
  {
    kind: "dropped",
    at: "/assertions",
    message: "assertions are prose and queries, which are never turned into commands",
  },
  { kind: "dropped", at: "/entry_tool", message: "it names a package that only AISA can run, not a command" },
];

function readOperation(value: unknown, i: number): Operation {
  const at = below("/operations", i);
  const { operation_id, connector, mode } = needData(value, at);
  return {
    at,
    mode: needOneOf(mode, `${at}/mode`, MODES),
    scope: connectorScope(needText(connector, `${at}/connector`)),
    owner: asText(operation_id)?.split(":")[0],
  };
}

const withEffect = (operations: readonly Operation[], effect: Effect) =>
  operations.filter(({ mode }) => EFFECT_OF[mode] === effect);
const scopeOf = (operations: readonly Operation[], effect: Effect) =>
  unique(withEffect(operations, effect).map(({ scope }) => scope));

function readPermissions(operations: readonly Operation[], writes: unknown): Permissions {
  return byEffect((effect): Permission => {
    if (!DECLARED.includes(effect)) return UNKNOWN;
    const scope = scopeOf(operations, effect);
    if (scope.length > 0) return { level: "scoped", scope };
    const writesElsewhere = effect === "write" && writes === true && !operations.some(({ mode }) => isWriting(mode));
    return writesElsewhere ? { level: "any" } : NONE;
  });
}

function readBehaviour(operations: readonly Operation[], permissions: Permissions): Capability {
  const effects = DECLARED.filter(
    (effect) => withEffect(operations, effect).length > 0 || permissions[effect].level === "any",
  );
  const narrower = effects.filter(
    (effect) => scopeOf(operations, effect).length < (permissions[effect].scope?.length ?? 0),
  );
  return {
    effects,
    scopes: unlessEmpty(Object.fromEntries(narrower.map((effect) => [effect, scopeOf(operations, effect)]))),
    destructive: operations.some(({ mode }) => mode === "ddl"),
    dryRun: operations.some(({ mode }) => mode === "dry_run") || undefined,
  };
}

const isWriter = ({ effects }: Capability) => effects.some(isWriting);

/**
 * `dry_run_default: false` says that some writer does not start with a dry run. If each of them has such an operation,
 * none can be taken at its word: the manifest would come back from another format with `true`.
 */
function heldToDefault(capabilities: readonly Capability[], permissions: Permissions, manifest: Data) {
  if (manifest.dry_run_default !== false || withoutDryRun({ capabilities, permissions }).length > 0)
    return capabilities;
  return capabilities.map((capability) => (isWriter(capability) ? { ...capability, dryRun: undefined } : capability));
}

function permissionOrigins(operations: readonly Operation[], effect: Effect): Origin[] {
  const pointers = withEffect(operations, effect).map(({ at }) => at);
  const writes = effect === "write" ? ["/writes"] : [];
  return [
    [`/permissions/${effect}`, ...(pointers.length > 0 ? pointers : writes)],
    [`/permissions/${effect}/level`, ...pointers.map((at) => `${at}/mode`), ...writes],
    [`/permissions/${effect}/scope`, ...pointers.map((at) => `${at}/connector`)],
  ];
}

/** Reads an AISA manifest: one procedure, whose operations are its steps and show its permissions. */
export function read(manifest: Data): Reading {
  const operations = needList(manifest.operations, "/operations").map(readOperation);
  const permissions = withMarkedGuesses(readPermissions(operations, manifest.writes), manifest);
  const inputs = ifGiven(manifest.inputs, "/inputs", needData);
  const branches = splitInputs(inputs) ?? [{ id: undefined, title: asText(manifest.name), inputs }];
  // An operation whose id names no capability is a step of them all.
  const stepsOf = new Map<unknown, Operation[]>(branches.flatMap(({ id }) => (id === undefined ? [] : [[id, []]])));
  const shared: Operation[] = [];
  for (const operation of operations) (stepsOf.get(operation.owner) ?? shared).push(operation);
  const asListed = branches.map((branch) => ({
    ...branch,
    ...readBehaviour([...(stepsOf.get(branch.id) ?? []), ...shared], permissions),
  }));
  const capabilities = heldToDefault(asListed, permissions, manifest);
  const dryRuns = operations.flatMap(({ at, mode }) => (mode === "dry_run" ? `${at}/mode` : []));
  return {
    skill: {
      name: slugOf(needText(manifest.skill_key, "/skill_key")),
      version: semverOf(manifest.version),
      kind: "tool",
      permissions,
      capabilities,
    },
    origins: () => [
      ["/name", "/skill_key"],
      ["/version", "/version"],
      ["/permissions", "/writes"],
      ...DECLARED.flatMap((effect) => permissionOrigins(operations, effect)),
      ...capabilities.flatMap(({ id }): Origin[] => [
        [partOf({ id }, "title"), "/name"],
        [partOf({ id }, "inputs"), id === undefined ? "/inputs" : below("/inputs/properties", propertyFor(id))],
        [partOf({ id }, "dryRun"), ...dryRuns],
        [partOf({ id }, "steps"), ...(stepsOf.get(id) ?? []).map(({ at }) => at)],
      ]),
    ],
    notes: NOTES,
    promises: asList(manifest.assertions).flatMap((assertion) => asText(own(assertion, "name")) ?? []),
  };
}
