// What the functions that work through many skills share.

import { type Conversion, type ConvertOptions, createEngine, type Engine, type FormatName } from "@skillshift/core";
import { checkOptionNames } from "./usage.js";

const TICK_MS = 100;

/** Any engine, whatever its formats are called. */
export interface AnyEngine extends Pick<Engine, "formats" | "migrations" | "migrate" | "inspect"> {
  convert(input: unknown, options: ConvertOptions<string, string>): Conversion<string, unknown, string>;
}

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

/** Works through the skills one at a time. */
export async function eachSkill<Skill, Result>(
  found: readonly Skill[],
  { onSkill }: BatchOptions<Result>,
  work: (skill: Skill) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let lastTick = Date.now();
  for (const [i, skill] of found.entries()) {
    const result = await work(skill);
    if (onSkill) await onSkill(result, { done: i + 1, total: found.length });
    else results.push(result);
    if (Date.now() - lastTick < TICK_MS) continue;
    // Only here does a handler of Ctrl-C get its turn, so it never meets half a skill.
    await new Promise(setImmediate);
    lastTick = Date.now();
  }
  return results;
}
