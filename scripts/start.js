import { runTask } from "./workspace.js";

runTask("build");
// npm runs scripts in the package's folder; the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/convert/dist/bin/skill.cjs");
