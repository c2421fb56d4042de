// What the readers find, and the interpreter holds against the catalog: a call of a library, or of a program.
import type { Ecosystem, Where } from "./catalog/entries.js";
import type { Values } from "./values.js";

/** A call of something outside the skill, in any language. */
export interface CallSite {
  readonly ecosystem: Ecosystem;
  /** Resolved through imports and variables, with the calls on the way left out: `httpx.Client.get`. */
  readonly name: string;
  /** The package that has it. Undefined for the runtime's own. */
  readonly package?: string;
  readonly line: number;
  /** `new` makes an object, and `tag` is a template such as $`ls`. */
  readonly style?: "new" | "tag";
  /** The calls that made the object, the first one first. Their `name` is only the last part. */
  readonly makers: readonly CallSite[];
  /** One argument, or the option of that name. Empty if it is not given. */
  argument(where: Where): Values;
  /** It is handed options whose names cannot be told, as by `**settings`. */
  hasUnknownOptions(): boolean;
  /** The positional arguments, with what is spread among them. */
  all(): Values[];
  /** How the argument at a position is written. */
  written(position: number): string;
  readonly isInLoop?: boolean;
  /** The code that follows it. */
  textAfter(): string;
}

/** A program that is started. */
export interface CommandSite {
  /** With a `HOLE` and its trace for what is not known. */
  readonly words: readonly string[];
  /** The words of the programs that run it in turn, such as `uv run`. */
  readonly before?: readonly string[];
  readonly line: number;
  /** In a shell's own file, everyday text and file tools are part of the language. */
  readonly isInShell?: boolean;
  /** A here-document, or what a pipe brings. */
  readonly input?: { readonly text: string; readonly line: number };
  /** Follows shell code in the shell that this stands in, which has its variables. */
  readShell?(text: string, line: number): void;
}
