export type {
  ApproveOutput,
  CallsOutput,
  CompileOutput,
  ConvertOutput,
  DiffOutput,
  FormatsOutput,
  HostsOutput,
  InspectOutput,
  MigrateOutput,
  PolicyOutput,
  RunOutput,
  SyncOutput,
  TestOutput,
  UninstallOutput,
  ValidateOutput,
} from "@skillshift/schemas";
export type { AnyEngine, AnyFormatName } from "./batch.js";
export { convertFiles } from "./convert/convert.js";
export type { ConvertFilesOptions } from "./convert/options.js";
export { type DiffFilesOptions, diffFiles } from "./diff/diff.js";
export { compareFormats, compareHosts } from "./formats.js";
export { type InspectOptions, inspectFiles } from "./inspect/inspect.js";
export { type UninstallOptions, uninstallSkills } from "./install/uninstall.js";
export type { SignResult } from "./integrity/contract-file.js";
export { hashFiles } from "./integrity/hash.js";
export { createKey } from "./integrity/keys.js";
export { type SignOptions, signFiles } from "./integrity/sign.js";
export { type MigrateFilesOptions, type MigrateResult, migrateFiles } from "./migrate/migrate.js";
export { type PageOptions, type PageResult, writePage } from "./page/page.js";
export { type ApproveOptions, approveFiles } from "./policy/approve.js";
export { type CompileOptions, compileFiles } from "./policy/compile.js";
export { type DecideFilesOptions, decideFiles } from "./policy/policy.js";
export {
  listCalls,
  type RunOptions,
  runSkill,
  type ServeOptions,
  serveSkills,
  type TestOptions,
  testSkill,
} from "./runner/index.js";
export { type SyncOptions, syncFiles } from "./sync/sync.js";
export { generateTypes, type TypesOptions, type TypesResult } from "./types/types-file.js";
export { type ValidateOptions, validateFiles } from "./validate/validate.js";
