// The kinds of entry in the catalog. A call goes by its dotted name, without the calls on the way: `httpx.Client.get`.
import type { Effect } from "../../model/permissions.js";
import type { PathResult } from "../flow/paths.js";

export type Ecosystem = "pypi" | "npm";

/** Where an argument is: at a position, or under one of these names as a keyword or in an object of options. */
export interface Where {
  readonly position?: number;
  readonly names?: readonly string[];
  /** The objects before this position are data, and no options. */
  readonly optionsFrom?: number;
  /** It is what the method is called on. */
  readonly isOwner?: true;
}

/** Which file a call uses. A stream or a buffer is none. */
export interface FileAct {
  /** The first argument, unless given. */
  readonly at?: Where;
  /** The path where the argument is left out, which is else unknown. With `isOptional`, nothing happens then. */
  readonly otherwise?: string;
  readonly isOptional?: true;
  /** Nothing happens without this option. */
  readonly needs?: string;
  /** It is a glob. */
  readonly isPattern?: true;
  /** It may be a folder, with all that lies in it. */
  readonly isTree?: true;
}

/** What any function gives back. `flow/results.ts` has each. */
export type Result =
  | PathResult
  | "same"
  | "partial"
  | "json"
  | "joinedUrl"
  | "url"
  | "words"
  | "line"
  | "default"
  | "option"
  | "bases"
  | "member"
  | "module"
  | "numbered"
  | "keys"
  | "values"
  | "items"
  | "unknown";

/** What stands for the library, in the name of a method whose object cannot be followed to one. */
export const OF_A_PATH = "(path)";
export const OF_A_CLIENT = "(client)";
export const OF_AN_UNKNOWN = "(unknown)";

/** What a call does. `actions/index.ts` has each kind. */
export type Act =
  | ({ readonly kind: "read" | "write" | "delete" | "mkdir" } & FileAct)
  /** From the first argument to the second. */
  | ({ readonly kind: "copy" | "move" } & FileAct)
  /** It reads and writes files that its arguments do not show, such as a cache. */
  | { readonly kind: "anyFiles" }
  | ({ readonly kind: "open"; readonly mode: Where } & FileAct)
  /** `request` takes a URL and `connect` a host. With `isOptional`, only a URL that shows counts. */
  | { readonly kind: "request" | "connect"; readonly at: Where; readonly isOptional?: true }
  /** `client` makes an object whose methods work at the other end, where what `contact` gives back is data. */
  | { readonly kind: "contact" | "client"; readonly host?: string }
  | { readonly kind: "proxy" | "variable"; readonly at: Where }
  /** `at` is the program or all the words, and `rest` its arguments. */
  | { readonly kind: "start"; readonly at: Where; readonly rest?: Where; readonly isShell?: true }
  /** A program that gets `words`, then with `byName` the call's own name, then the call's arguments. */
  | { readonly kind: "wrap"; readonly words: readonly string[]; readonly byName?: true }
  /** A program whose arguments the library makes up. */
  | { readonly kind: "launch"; readonly program?: string }
  /** A message or a payment, through a service that a policy knows by this name. */
  | { readonly kind: "send" | "spend"; readonly service?: string }
  /** `load` reads a file or a URL, `temp` makes a temporary one, and `chdir` changes the working folder. */
  | { readonly kind: "load" | "temp" | "chdir" }
  /** `database` opens a file, `sql` takes an address, and `statement` runs SQL. */
  | { readonly kind: "database" | "sql" | "statement" }
  /** `prepare` makes a request that another call sends, and `html` is a page that a browser loads. */
  | { readonly kind: "prepare" | "html" | "serve" }
  /** `print` prints its arguments, `dump` writes JSON to a stream, and `show` prints in a form of its own. */
  | { readonly kind: "print" | "dump" | "show" }
  /** `expand` fills in variables, `tag` is $`ls`, and `none` is known to have no effect. */
  | { readonly kind: "expand" | "tag" | "eval" | "none" }
  /** A part of a package that only works in memory. Unlike with `none`, the rules for any method, such as `*.save`, still count. */
  | { readonly kind: "computes" };

/**
 * An act and the calls that do it. Each of `calls` is taken below each name in `of`, and without `calls` those names are
 * the calls. `*` between dots stands for any depth, or none, and within a name for any letters. Every rule that matches
 * counts. One that starts with `*` is for methods of which no other rule tells.
 */
export type Rule = Act & {
  readonly of?: readonly string[];
  readonly calls?: readonly string[];
  readonly except?: readonly string[];
};

/** A service, and the names under which each of its clients starts. An npm scope stands for all its packages. */
export interface Service {
  readonly name: string;
  /** Undefined where the script, or the user's settings, say which. */
  readonly host?: string | readonly string[];
  /** The variable that a client takes its key from, unless it is handed one. */
  readonly key?: string | Partial<Record<Ecosystem, string>>;
  readonly pypi?: readonly string[];
  readonly npm?: readonly string[];
  /** Patterns for the calls of its clients that send a message, or spend money. */
  readonly sends?: readonly string[];
  readonly spends?: readonly string[];
  /** Using it costs money, through a client or by a plain request. */
  readonly isMetered?: true;
}

/** `delete` is a write that destroys. `change` and `destroy` are the same two at the other end of the network. */
export type Effects = readonly (Exclude<Effect, "exec"> | "delete" | "change" | "destroy")[];

/**
 * Which paths a program uses. Its operands are `files`, `trees` with all in them, or `folders` to make. It `copies` trees
 * or `converts` files to its last operand, or writes `beside` each. It works `here`, or like `archives` there too.
 * It writes its `outputs`, which are the last operand and those with an extension. `temporary` is the folder for temporary
 * files, unless an operand names another, and `anywhere` is a path that cannot be told.
 */
export type Files =
  | "files"
  | "trees"
  | "folders"
  | "copies"
  | "converts"
  | "beside"
  | "archives"
  | "here"
  | "outputs"
  | "temporary"
  | "anywhere";

/** Command-line programs that work alike. */
export interface Program {
  readonly names: readonly string[];
  /** In a shell's own file it is part of the language, and needs no permission to run. */
  readonly isEveryday?: true;
  /** The effects that it always has. */
  readonly does?: Effects;
  /** Without it, and without `readsAfter`, it may use any path. */
  readonly files?: Files;
  /** The operands before this one are no files. */
  readonly filesFrom?: number;
  /** The hosts that it contacts where its words name none. */
  readonly host?: readonly string[];
  /** It manages something remote, and the verb among its first operands says whether it changes or deletes that. */
  readonly hasVerbs?: true;
  /** One of two words goes before one of one. Without `does`, a subcommand that is not listed may do anything. */
  readonly subcommands?: readonly {
    readonly names: readonly string[];
    readonly does: Effects;
    readonly files?: Files;
    /** It has none of the program's other effects. */
    readonly isAll?: true;
  }[];
  /** The options that add an effect, on the program's own files unless they say which. */
  readonly options?: readonly { readonly names: readonly string[]; readonly does: Effects; readonly files?: Files }[];
  /** The options whose value is a file that it reads, one that it writes, or a folder that it writes into. */
  readonly reads?: readonly string[];
  readonly writes?: readonly string[];
  readonly writesInto?: readonly string[];
  /** The options whose value takes the place of the working folder, or of a copy's last operand. */
  readonly folders?: readonly string[];
  /** `-out` is one option, and not three. */
  readonly hasLongOptions?: true;
  /** The options with which it only lists, tests or prints. It then writes nothing but what its options name. */
  readonly looks?: readonly string[];
  /** The other options that take a value, which is therefore no operand. */
  readonly valued?: readonly string[];
  /** It reads files, or writes one, if it has more operands than this. */
  readonly readsAfter?: number;
  readonly writesAfter?: number;
  /** Which operands name hosts: `all`, the `first`, or those that are a `remote` such as a URL or `host:path`. */
  readonly hosts?: "all" | "first" | "remote";
  /** The options whose value is a file that may name more addresses. */
  readonly addressFiles?: readonly string[];
  /** The options whose value is a proxy. */
  readonly proxies?: readonly string[];
}

/** Programs, or subcommands, that run the rest of their words. `valued` are their own options that take a value. */
export type Wrapper = Pick<Program, "names" | "valued">;

/** A program that runs code, and its option that is followed by some. */
export interface Interpreter {
  readonly name: RegExp;
  readonly language: string;
  readonly takesCode: RegExp;
}
