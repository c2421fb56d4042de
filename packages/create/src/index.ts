export { createSkill } from "./create.js";
export type { Created, CreateOptions } from "./types.js";
