import { runCreateSkill } from "../cli/create-skill.js";

/** The package's version, which the bundler fills in. */
declare const VERSION: string;

void runCreateSkill(process.argv.slice(2), VERSION);
