import type { Step } from "../step.js";
import { step as to02 } from "./0.2.js";
import { step as to04 } from "./0.4.js";
import { step as to08 } from "./0.8.js";

/** Oldest first. A version that changed nothing for an older contract has no step. */
export const STEPS: readonly Step[] = [to02, to04, to08];
