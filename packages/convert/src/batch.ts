// What the functions that work through many skills share.

import { createEngine, type Engine, type FormatName } from "@skillshift/core";
import { checkOptionNames } from "./usage.js";

/** Any engine, whatever its formats are called. */
export type AnyEngine = Pick<Engine, "formats" | "migrations" | "migrate" | "inspect">;

/** The name of one of our formats, or of a plug-in's. */
export type AnyFormatName = FormatName | (string & {});

export interface EngineOption {
  /** The formats and migration steps in use. Ours unless given. */
  readonly engine?: AnyEngine;
}

export interface Progress {
  /** How many skills are done, this one included. */
  readonly done: number;
  readonly total: number;
}

export interface BatchOptions<Result> extends EngineOption {
  /** Gets each skill's result as soon as it is ready. The results are then not kept, and the function gives none. */
  readonly onSkill?: (result: Result, progress: Progress) => void | Promise<void>;
}

/** The engine that the options name, or the default one. */
export function engineOf(options: EngineOption): AnyEngine {
  checkOptionNames(options);
  return options.engine ?? createEngine();
}

const AHEAD_ITEMS = 16;
/** Keeps large skills from piling up in memory. */
const AHEAD_MS = 40;

/**
 * Gives `step` of each item, working a few items ahead. One step's code then stays in the processor's cache, which saves
 * a tenth of the time of converting 10,000 contracts. The step may read, but not write.
 */
export function* ahead<Item, Result>(items: Iterable<Item>, step: (item: Item) => Result): Generator<Result> {
  let ready: Result[] = [];
  let spent = 0;
  for (const item of items) {
    const started = Date.now();
    ready.push(step(item));
    spent += Date.now() - started;
    if (ready.length < AHEAD_ITEMS && spent < AHEAD_MS) continue;
    yield* ready;
    ready = [];
    spent = 0;
  }
  yield* ready;
}

/** Works through the skills one at a time. */
export async function eachSkill<Skill, Result>(
  found: readonly Skill[],
  options: BatchOptions<Result>,
  work: (skill: Skill) => Result | Promise<Result>,
): Promise<Result[]> {
  return eachOf(found, found.length, options, work);
}

/** The same for `total` skills that come one by one. */
export async function eachOf<Skill, Result>(
  skills: Iterable<Skill>,
  total: number,
  { onSkill }: BatchOptions<Result>,
  work: (skill: Skill) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let done = 0;
  for (const skill of skills) {
    const result = await work(skill);
    if (onSkill) await onSkill(result, { done: ++done, total });
    else results.push(result);
  }
  return results;
}
