export type { Finding, Loss } from "@skillshift/schemas";
export { type Conversion, type ConvertOptions, convert } from "./convert.js";
export { SkillError } from "./finding.js";
export type { Documents, FormatName } from "./formats/index.js";
export { type MigrateOptions, type Migration, migrate } from "./migrate/migrate.js";
export { type DecideOptions, decide, type Verdict } from "./policy/decide.js";
