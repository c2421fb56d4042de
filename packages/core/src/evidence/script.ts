// What the reader of a language is given, and what it gives back. Nothing is ever run or imported.
import type { Effect } from "../model/permissions.js";
import type { Package } from "../model/skill.js";
import type { Data } from "../syntax/json.js";
import type { Usage } from "./usage/usage.js";

/** Stands in a text for a part that is only known at run time: `https://${host}/a` is `https://\0/a`. */
export const HOLE = "\0";

/** Takes down what a file's own code shows. Lines count from 1. */
export interface Recorder {
  /** `target` is a path with its traces, a `remote:` scope or a service. It is undefined where it cannot be told. */
  effect(effect: Exclude<Effect, "exec">, line: number, target?: string, destroys?: boolean): void;
  /** Relative paths may start from this folder too, as after `cd`. */
  folder(path: string, line: number): void;
  /** Something goes to standard output: JSON of this schema, or else anything. */
  prints(schema: Data | undefined, line: number): void;
  /** A use of the network. The host is undefined where it cannot be told. */
  network(host: string | undefined, line: number): void;
  /** A connection that is not HTTPS, in words such as "plain HTTP". */
  protocol(name: string, line: number): void;
  /** A program that is started, by its name without a folder. Undefined where that cannot be told. */
  program(name: string | undefined, line: number): void;
  /** A variable that is read from the environment. It is required if the script fails without it. */
  env(name: string, line: number, isRequired?: boolean): void;
  /** The script fails without a variable, wherever it reads that. */
  required(name: string): void;
  /** A tool such as `rm`, which is part of a shell's language and needs no permission to run. */
  everyday(name: string, line: number): void;
  /** A package outside the standard library, by the name under which it is installed. */
  package(ecosystem: Package["ecosystem"], name: string, line: number): void;
  /** A package that a command or a list has installed, whether or not any code imports it. */
  installs(name: string, line: number): void;
  /** A package of which a call is made here, and held against the catalog. */
  followed(name: string): void;
  /** An MCP server, or one of its tools. */
  mcp(name: string, line: number): void;
  /** Another file of the skill that this one imports or sources. */
  imports(path: string): void;
  /** One that it runs, with the words that come before the file's name. */
  starts(path: string, launcher: readonly string[]): void;
  /** Code that could not be followed, such as a syntax error or an `eval` of unknown text. */
  unread(reason: string, line: number): void;
  /** A variable of the environment is set, for this script and for those that it starts. */
  exports(variable: string, value: string): void;
  /** Takes down what this script makes the code of another file do. With the `line` that leads there, that may be evidence. */
  through(path: string, line?: number): Recorder;
  /** What `action` takes down only happens when the script is called with this subcommand. */
  during(subcommand: readonly string[], action: () => void): void;
}

/** By the name of a variable, each text that it is given. */
export type Exports = ReadonlyMap<string, readonly string[]>;

/** One file that is being read. */
export interface Script {
  /** Within the skill's folder. */
  readonly path: string;
  /** With Unix line ends, and no byte-order mark. */
  readonly text: string;
  readonly record: Recorder;
  /** How much is asked of its reader: the `files` that it uses, its `evidence`, or also the deeds of each of its `commands`. */
  readonly wanted: "files" | "evidence" | "commands";
  /** Every file of the skill. */
  readonly files: ReadonlySet<string>;
  /** The text of another of them, if it can be read within the limits. */
  textOf(path: string): string | undefined;
  /** True for one that stays at home, such as a file that git ignores. */
  isPrivate(path: string): boolean;
  /** What the skill itself sets variables of the environment to. */
  readonly exported: Exports;
  /** By path: the files that are parsed. Scripts share them for as long as they are small. */
  readonly trees: Map<string, { readonly text: string } | undefined>;
  /** By language, for code of another language that stands inside this file. `command` is what a script hands to a shell. */
  readonly readers: Readonly<Record<string, Reader>>;
}

export type Reader = (script: Script) => Usage;

/** The characters of all the files that are parsed. */
export const lengthOfTrees = ({ trees }: Pick<Script, "trees">): number =>
  [...trees.values()].reduce((total, tree) => total + (tree?.text.length ?? 0), 0);
