// For create-skill. Nothing here is promised to stay as it is.

export { engineOf } from "./batch.js";
export { permissionFlag } from "./cli/permission-flag.js";
export { engineWith, pluginFlag } from "./cli/plugins.js";
export { EXIT, helpFor, listOption, parseFlags, runProgram, switchOption, textOption } from "./cli/program.js";
export { readOneSkill } from "./files/find.js";
export { diskFolder } from "./files/folder.js";
export { entryAt, isFile, isFolder, realPathOf } from "./files/paths.js";
export type { PlannedFile } from "./files/planned-file.js";
export { readText } from "./files/read.js";
export { writeFiles } from "./files/write.js";
export { findingLines } from "./report/findings.js";
export { lossCount, lossLines } from "./report/losses.js";
export { safe, stdout } from "./report/terminal.js";
export { SYNC_TOOLS } from "./sync/tools.js";
export { allChosen, chosen, UsageError } from "./usage.js";
