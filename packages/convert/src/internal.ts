// For create-skill. Nothing here is promised to stay as it is.
export { EXIT, listOption, parserFor, runProgram, switchOption, textOption, unmarked } from "./cli/program.js";
export { findOneSkill } from "./files/find.js";
export { listFolder } from "./files/listing.js";
export { load } from "./files/load.js";
export { isFile, isFolder } from "./files/paths.js";
export { readText } from "./files/read.js";
export { type PlannedFile, writeFiles } from "./files/write.js";
export { findingLines } from "./report/findings.js";
export { lossCount, lossLines } from "./report/losses.js";
export { safe, stdout } from "./report/terminal.js";
export { typesFor } from "./types/generate.js";
export { allChosen, chosen, UsageError } from "./usage.js";
