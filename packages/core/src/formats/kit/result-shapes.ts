// What each function of a plug-in has to return.
import type { Setting } from "../../model/invocation.js";
import type { Assumption } from "./draft.js";
import type { Samples, Unwrapped } from "./format.js";
import type { Note, Reading } from "./reading.js";
import {
  callable,
  flag,
  list,
  listOf,
  nonEmptyListOf,
  number,
  object,
  objectOf,
  oneOf,
  optional,
  type Shape,
  text,
} from "./shape.js";
import { effect, skill } from "./skill-shape.js";
import type { Term } from "./term.js";

const texts = listOf(text);

const note = objectOf<Note>({
  kind: oneOf("widened", "undeclared", "changed", "dropped"),
  at: text,
  message: text,
  hint: optional(text),
  onlyIfGone: optional(flag),
});

const setting = objectOf<Setting>({ feature: text, items: texts, pointer: text, sidecar: optional(object) });

const finding = objectOf({
  level: oneOf("error", "warn"),
  code: text,
  message: text,
  pointer: optional(text),
  hint: optional(text),
});

const term = objectOf<Term>({
  role: oneOf("grant", "demand", "option", "offer"),
  text,
  within: optional(text),
  stepOf: optional(texts),
  effect: optional(effect),
  capability: optional(number),
  pointer: optional(text),
});

const assumption = objectOf<Assumption>({
  target: text,
  message: optional(text),
  hint: optional(text),
  answer: optional(text),
});

/** By the function's name. */
export const RESULT_SHAPES: Readonly<Record<string, Shape>> = {
  read: objectOf<Reading>({
    skill,
    origins: callable,
    notes: optional(listOf(note)),
    invocation: optional(listOf(setting)),
    promises: optional(texts),
  }),
  origins: listOf(nonEmptyListOf(text)),
  write: object,
  print: text,
  check: listOf(finding),
  checkFolder: listOf(finding),
  permissionAt: objectOf({ target: text, answer: optional(text) }),
  samples: listOf(objectOf<Samples>({ schema: object, values: listOf(list), fillsDefaults: optional(flag) })),
  terms: listOf(term),
  openValues: listOf(assumption),
  withoutGuesses: optional(object),
  unwrap: optional(objectOf<Unwrapped>({ data: object, part: text, at: text })),
  commands: texts,
  regrant: optional(object),
  retract: optional(object),
  settle: optional(objectOf({ data: object, removed: optional(texts) })),
  changes: list,
  manual: list,
};

/** The functions that may return nothing in place of an empty list. */
export const MAY_BE_SILENT = ["checkFolder", "samples", "terms", "openValues", "commands", "changes", "manual"];
