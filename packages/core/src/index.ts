export type { Finding, Loss } from "@skillshift/schemas";
export { type Conversion, convert } from "./convert.js";
export { SkillError } from "./finding.js";
export type { Documents, FormatName } from "./formats/index.js";
export { type MigrateOptions, type Migration, migrate } from "./migrate/migrate.js";
export type { ConvertOptions } from "./output/outcome.js";
export { type DecideOptions, decide, type Verdict } from "./policy/decide.js";
