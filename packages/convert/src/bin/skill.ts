import { runSkill } from "../cli/skill.js";

/** The package's version, which the bundler fills in. */
declare const VERSION: string;

void runSkill(process.argv.slice(2), VERSION);
