export type { ConvertOutput, MigrateOutput, ValidateOutput } from "@skillshift/schemas";
export { type ConvertFilesOptions, convertFiles } from "./convert/convert.js";
export { type MigrateFilesOptions, migrateFiles } from "./migrate/migrate.js";
export { type ValidateOptions, validateFiles } from "./validate/validate.js";
