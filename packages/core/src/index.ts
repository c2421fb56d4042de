export type { Finding, Loss } from "@skillshift/schemas";
export { type Conversion, convert } from "./convert/convert.js";
export type { ConvertOptions } from "./convert/outcome.js";
export type { Documents, FormatName } from "./formats/index.js";
export { type MigrateOptions, type Migration, migrate } from "./formats/skillpact/migrate/migrate.js";
export { type DecideOptions, decide, type Verdict } from "./formats/skillpact/policy/decide.js";
export { SkillError } from "./messages/finding.js";
