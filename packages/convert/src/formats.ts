import { coverage } from "@skillshift/core/internal";
import type { FormatsOutput } from "@skillshift/schemas";
import { type EngineOption, engineOf } from "./batch.js";

/** For each part of a skill, how much of it each format holds. */
export function compareFormats(options: EngineOption = {}): FormatsOutput[] {
  return coverage(engineOf(options).formats);
}
