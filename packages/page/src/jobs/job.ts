// What the page asks of its worker, and what it gets back.
import type { Diff, Effect, Finding, FolderConversion, Inspection, Migration } from "@skillshift/core";

export interface StoredFile {
  readonly content: Blob;
  /** Only a zip tells. */
  readonly isExecutable?: boolean;
}

/** By path, which starts with the name of the folder that was opened. Findings name a file by the same path. */
export type Files = ReadonlyMap<string, StoredFile>;

/** The path of a document that stands alone. It is read as the command reads standard input. */
export const ALONE = "-";

export const MAX_FILES = 20_000;

export interface Skill {
  readonly files: Files;
  /** The path of its folder. A document that stands alone has none. */
  readonly dir?: string;
  readonly from?: string;
}

/** The answers are text, as they would be typed after the command's flags. */
export interface ConvertRequest {
  readonly to: string;
  readonly permissions: Readonly<Partial<Record<Effect, string>>>;
  readonly set: Readonly<Record<string, string>>;
  readonly confirm: boolean;
  readonly lossless: boolean;
}

export type Question =
  | { readonly view: "convert"; readonly request: ConvertRequest }
  | { readonly view: "compare"; readonly earlier: Skill }
  | { readonly view: "scripts" | "migrate" };

export interface ShownConversion extends Omit<FolderConversion, "files" | "copies"> {
  readonly files: readonly { readonly path: string; readonly text: string }[];
  readonly copies: readonly string[];
}

/** Of the four results, it has at most the one that was asked for. */
export interface Report {
  readonly formats: readonly string[];
  readonly findings: readonly Finding[];
  /** Why there is no result. */
  readonly refusal?: readonly Finding[];
  readonly conversion?: ShownConversion;
  readonly inspection?: Inspection;
  readonly comparison?: Diff & { readonly patch: string };
  readonly migration?: Omit<Migration, "document"> & { readonly file: string; readonly patch: string };
}

export interface Jobs {
  examine(job: { skill: Skill; question: Question }): Report;
  /** The conversion's whole folder, as a zip. */
  pack(job: { skill: Skill; request: ConvertRequest }): { name: string; zip: Blob };
  /** `links` are left out. */
  unpack(job: { zip: Blob; name: string }): { files: Files; links: readonly string[] };
}

export type Answer<Result> = { readonly result: Result } | { readonly refusal: readonly Finding[] };

/** An error of the page's own, in the shape of the command's. */
export function problem(code: Finding["code"], message: string, hint?: string): Finding {
  return { level: "error", code, message, hint };
}
