export { type Created, type CreateOptions, createSkill } from "./create.js";
