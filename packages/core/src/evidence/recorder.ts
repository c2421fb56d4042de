import type { Effect } from "../model/permissions.js";
import type { Package } from "../model/skill.js";
import type { Data } from "../syntax/json.js";
import { isBuiltIntoShells } from "./catalog/index.js";
import type { Language } from "./kinds.js";
import type { Recorder } from "./script.js";
import type { Usage } from "./usage/usage.js";

/** One thing that a file shows, at the first line that shows it. */
export interface Evidence {
  readonly kind: "effect" | "host" | "env" | "program" | "package" | "mcp";
  readonly value: string;
  /** Within the skill's folder. */
  readonly file: string;
  readonly line: number;
}

/** One thing that running a script may do, in its own file or through another. */
export interface Deed {
  readonly kind: Effect | "folder" | "print";
  /** The path, host, program or service. Undefined where it cannot be told. */
  readonly target?: string;
  readonly destroys?: boolean;
  /** Of what is printed, if that is JSON. */
  readonly schema?: Data;
  /** The words of the subcommand that does it. Undefined if all do, and empty if it is only known that some may. */
  readonly subcommand?: string;
  readonly file: string;
  readonly line: number;
}

/** A place where the reader could not tell what happens. */
export interface Gap {
  readonly kind: "host" | "program" | "code";
  readonly file: string;
  readonly line?: number;
  /** For code: why it was not read. */
  readonly reason?: string;
}

/** All that was taken down for one file. */
export interface Notes {
  readonly evidence: Evidence[];
  readonly gaps: Gap[];
  readonly deeds: Deed[];
  /** The other files whose part in this script is among its deeds. */
  readonly includes: Set<string>;
  /** What those show when this script runs them, by the line of its own that leads there. */
  readonly elsewhere: { readonly file: string; readonly line: number; readonly notes: Notes }[];
  /** What it sets variables of the environment to. */
  readonly exports: { readonly variable: string; readonly value: string }[];
  readonly requiredEnv: Set<string>;
  readonly packages: Package[];
  /** The packages that it has installed, each with its first place. */
  readonly installs: Map<string, Evidence>;
  /** The packages of which it makes a call that was held against the catalog. */
  readonly followed: Set<string>;
  /** The everyday tools of its shell code, each with its first place. */
  readonly everyday: Map<string, Evidence>;
  /** What it connects by other than HTTPS, each with its first line. */
  readonly protocols: Map<string, number>;
  /** The skill's files that it imports or sources. */
  readonly imports: Set<string>;
  /** Those that it starts, each with the words that come before its name. */
  readonly starts: Map<string, readonly string[]>;
}

export interface SurveyedFile extends Notes {
  /** Within the skill's folder. */
  readonly path: string;
}

export interface SurveyedScript extends SurveyedFile {
  readonly language: Language;
  readonly read: "whole" | "partly" | "no";
  readonly usage?: Usage;
}

/** Names that a file makes up are not worth more memory than this. */
const MAX_PIECES = 1000;
const MAX_DEEDS = 5000;
const NAME = /^[\w@.+:/[\]*-]{1,200}$/;

const named = (name: string | undefined) => (NAME.test(name ?? "") ? name : undefined);

function newNotes(): Notes {
  return {
    evidence: [],
    gaps: [],
    deeds: [],
    includes: new Set(),
    elsewhere: [],
    exports: [],
    requiredEnv: new Set(),
    packages: [],
    installs: new Map(),
    followed: new Set(),
    imports: new Set(),
    everyday: new Map(),
    protocols: new Map(),
    starts: new Map(),
  };
}

/** The deeds of one script, which its recorder shares with those for the files that it runs through. */
interface Log extends Pick<Notes, "deeds" | "includes" | "elsewhere" | "exports"> {
  readonly seen: Set<string>;
  /** By file and line. */
  readonly recorders: Map<string, Recorder>;
  subcommand?: string;
}

/** For another file, `entry` is the script's line that leads there. */
function newRecorder(file: string, notes: Notes, log: Log, entry?: number): Recorder {
  const pieces = new Map<string, { line: number }>();
  /** Past their limit, it only keeps that there is a deed of each kind. */
  function addDeed(kind: Deed["kind"], line: number, target?: string, destroys?: boolean, schema?: Data): void {
    const { seen, subcommand } = log;
    const deed: Deed =
      seen.size < MAX_DEEDS
        ? { kind, target, destroys, schema, subcommand, file, line }
        : { kind, destroys, file, line };
    const key = `${kind} ${deed.target} ${destroys} ${deed.subcommand} ${deed.schema ? JSON.stringify(schema) : ""}`;
    if (seen.size < seen.add(key).size) log.deeds.push(deed);
  }
  function gap(kind: Gap["kind"], line: number, reason?: string): void {
    if (!notes.gaps.some((known) => known.kind === kind)) notes.gaps.push({ kind, file, line, reason });
  }
  /** True if it is new. */
  function add(kind: Evidence["kind"], value: string, line: number): boolean {
    const key = `${kind} ${value}`;
    const known = pieces.get(key);
    if (known) known.line = Math.min(known.line, line);
    if (known || !NAME.test(value)) return false;
    if (pieces.size >= MAX_PIECES && kind !== "effect") {
      gap("code", line, `it passes the limit of ${MAX_PIECES} pieces of evidence`);
      return false;
    }
    const piece = { kind, value, file, line };
    pieces.set(key, piece);
    notes.evidence.push(piece);
    return true;
  }
  function effect(kind: Effect, line: number, target?: string, destroys?: boolean): void {
    add("effect", kind, line);
    addDeed(kind, line, target, destroys);
  }
  function use(kind: "host" | "program", name: string | undefined, line: number): void {
    const known = named(name);
    effect(kind === "host" ? "network" : "exec", line, known);
    if (known) add(kind, known, line);
    else gap(kind, line);
  }
  return {
    effect,
    folder: (path, line) => addDeed("folder", line, path),
    prints: (schema, line) => addDeed("print", line, undefined, undefined, schema),
    network: (host, line) => use("host", host, line),
    protocol: (name, line) => void notes.protocols.set(name, notes.protocols.get(name) ?? line),
    program: (name, line) => use("program", name, line),
    env(name, line, isRequired) {
      add("env", name, line);
      if (isRequired) notes.requiredEnv.add(name);
    },
    required: (name) => void notes.requiredEnv.add(name),
    everyday(name, line) {
      if (!notes.everyday.has(name)) notes.everyday.set(name, { kind: "program", value: name, file, line });
      if (!isBuiltIntoShells(name)) addDeed("exec", line, named(name));
    },
    package(ecosystem, name, line) {
      if (add("package", name, line)) notes.packages.push({ ecosystem, name });
    },
    installs(name, line) {
      if (!notes.installs.has(name) && NAME.test(name))
        notes.installs.set(name, { kind: "package", value: name, file, line });
    },
    followed: (name) => void notes.followed.add(name),
    mcp: (name, line) => void add("mcp", name, line),
    imports: (path) => void notes.imports.add(path),
    starts(path, launcher) {
      if (!notes.starts.get(path)?.length) notes.starts.set(path, launcher);
    },
    unread: (reason, line) => gap("code", line, reason),
    exports: (variable, value) => void (log.exports.length < MAX_PIECES && log.exports.push({ variable, value })),
    through: (path, line) => recorderThrough(path, entry ?? line, log),
    during(words, action) {
      const outer = log.subcommand;
      log.subcommand = words.join(" ");
      action();
      log.subcommand = outer;
    },
  };
}

function recorderThrough(file: string, line: number | undefined, log: Log): Recorder {
  const known = log.recorders.get(`${file} ${line}`);
  if (known) return known;
  const notes = newNotes();
  const recorder = newRecorder(file, notes, log, line);
  log.recorders.set(`${file} ${line}`, recorder);
  log.includes.add(file);
  if (line !== undefined) log.elsewhere.push({ file, line, notes });
  return recorder;
}

/** Empty notes on a file, and the recorder that fills them. */
export function recorderFor(file: string): { notes: Notes; record: Recorder } {
  const notes = newNotes();
  const { deeds, includes, elsewhere, exports } = notes;
  return {
    notes,
    record: newRecorder(file, notes, { deeds, includes, elsewhere, exports, seen: new Set(), recorders: new Map() }),
  };
}
