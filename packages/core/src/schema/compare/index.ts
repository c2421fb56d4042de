import { compact, type Data, equal, groupBy } from "../../syntax/json.js";
import { asModern } from "../dialects.js";
import { accepts } from "./accepts.js";
import { findCauses } from "./causes.js";
import { compareDeclarations, type Declarations } from "./declarations.js";
import { type Formula, newLogic } from "./formula.js";
import { newPatterns } from "./patterns.js";
import { newSolver } from "./solver.js";
import { leavingOut, type Version, versionOf } from "./translate.js";
import { type Cause, type Direction, describe, type Path, pathInWords, shown } from "./wording.js";

export interface SchemaChange {
  kind: "breaking" | "unproved" | "added" | "reworded";
  message: string;
  /** Into the new schema, or into the old one for what only that has. */
  pointer: string;
  /** A whole value that one schema accepts and the other refuses. */
  example?: unknown;
}

const MAX_OF_A_KIND = 5;

const isAt = (place: { path: Path }, { path }: { path: Path }) => path.every((step, i) => step === place.path[i]);

function asObject(schema: Data | boolean | undefined): Data {
  if (typeof schema === "object") return asModern(schema);
  return schema === false ? { not: {} } : {};
}

function defaultChanges({ defaults }: Declarations): SchemaChange[] {
  return defaults.map(({ path, pointer, before, after }) => {
    const change = after === undefined ? `no longer defaults to` : `now defaults to ${shown(after)}, not`;
    return { kind: "breaking", message: `${pathInWords(path, "input")} ${change} ${shown(before)}`, pointer };
  });
}

function changesBetween(oldSchema: Data, newSchema: Data, side: Direction): SchemaChange[] {
  const logic = newLogic();
  const patterns = newPatterns();
  const find = newSolver(logic, patterns);
  const before = versionOf(oldSchema, logic);
  const after = versionOf(newSchema, logic);
  const declared = compareDeclarations(before, after, side);

  function refusals(sender: Version, judge: Version, given: Formula): Cause[] {
    const sent = logic.all(sender.of(sender.root), given);
    const isShown = (value: unknown) =>
      accepts(sender.root, value, patterns) === true && accepts(judge.root, value, patterns) === false;
    const causes = findCauses({ judge, find: (formula) => find(sent, formula), names: declared.changedNames });
    return causes.map((cause) =>
      cause.found !== "unknown" && isShown(cause.found.value) ? cause : { ...cause, found: "unknown" },
    );
  }
  const exampleOf = (cause?: Cause) => (typeof cause?.found === "object" ? cause.found.value : undefined);
  function asBreak(cause: Cause): SchemaChange {
    const { pointer, path, found } = cause;
    if (found === "unknown") {
      return { kind: "unproved", message: `${pathInWords(path, side)} could not be shown to stay compatible`, pointer };
    }
    const message = describe(cause, side === "input" ? "refused" : "returned");
    return { kind: "breaking", message, pointer, example: found.value };
  }

  const breaks =
    side === "input"
      ? refusals(before, after, leavingOut(declared.unsent, before))
      : refusals(after, before, logic.yes);
  const gains = side === "input" ? refusals(after, before, logic.yes) : [];
  const removals = declared.removed.map((place): SchemaChange => {
    const example = exampleOf(breaks.find((cause) => isAt(cause, place)));
    return compact({
      kind: "breaking",
      message: `${pathInWords(place.path, side)} is gone`,
      pointer: place.pointer,
      example,
    });
  });
  const additions = declared.added
    .filter((place) => !breaks.some((cause) => isAt(cause, place)))
    .map(
      ({ path, pointer }): SchemaChange => ({ kind: "added", message: `${pathInWords(path, side)} is new`, pointer }),
    );
  const isTold = (cause: Cause, places: readonly { path: Path }[]) => places.some((place) => isAt(cause, place));
  const widenings = gains
    .filter((cause) => !isTold(cause, [...declared.removed, ...declared.added]))
    .filter((cause) => cause.found !== "unknown" || breaks.length === 0)
    .map((cause): SchemaChange => {
      const unsure = `${pathInWords(cause.path, side)} may accept more`;
      return {
        kind: "added",
        message: cause.found === "unknown" ? unsure : describe(cause, "accepted"),
        pointer: cause.pointer,
      };
    });
  return [
    ...removals,
    ...breaks.filter((cause) => !isTold(cause, declared.removed)).map(asBreak),
    ...(side === "input" ? defaultChanges(declared) : []),
    ...declared.doubts.map(({ path, pointer, change }): SchemaChange => {
      return {
        kind: "unproved",
        message: `${pathInWords(path, side)} ${change}, which only some validators heed`,
        pointer,
      };
    }),
    ...additions,
    ...widenings,
  ];
}

/** The worst first, each message once, and only a few of each kind. */
function shortened(changes: readonly SchemaChange[]): SchemaChange[] {
  const distinct = [...groupBy(changes, ({ message }) => message).values()].map(([first]) => first);
  return (["breaking", "unproved", "added"] as const).flatMap((kind) => {
    const ofKind = distinct.filter((change) => change.kind === kind);
    if (ofKind.length <= MAX_OF_A_KIND) return ofKind;
    const rest = ofKind.slice(MAX_OF_A_KIND - 1, MAX_OF_A_KIND);
    return [
      ...ofKind.slice(0, MAX_OF_A_KIND - 1),
      ...rest.map((last) => ({ ...last, message: `${last.message}, and there is more` })),
    ];
  });
}

/**
 * What a new version of a schema means to callers. An input breaks if it refuses what it accepted, and an output if it
 * allows what it ruled out. Without a `breaking` or `unproved` change, compatibility was proved, given that callers did
 * not already send a newly declared property to an object that declared others. Undefined accepts anything.
 */
export function compareSchemas(
  before: Data | boolean | undefined,
  after: Data | boolean | undefined,
  side: "input" | "output",
): SchemaChange[] {
  try {
    const oldSchema = asObject(before);
    const newSchema = asObject(after);
    if (equal(oldSchema, newSchema)) return [];
    const changes = shortened(changesBetween(oldSchema, newSchema, side));
    if (changes.length > 0) return changes;
    const message = side === "input" ? "the input accepts the same values" : "the output allows no new values";
    return [{ kind: "reworded", message: `${message}, though its schema changed`, pointer: "" }];
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [{ kind: "unproved", message: `the ${side} is too large to compare`, pointer: "" }];
  }
}
