// The one tree that Python and JavaScript are both read into. It keeps only what values can flow through.

/** Offsets in the file's text. */
export interface Extent {
  readonly from: number;
  readonly to: number;
}

export interface Place extends Extent {
  readonly line: number;
  /** Gives the names in it their meaning. */
  readonly space: Namespace;
}

export type Literal = string | number | boolean | null;

export type Shape =
  | { readonly kind: "literal"; readonly literal: Literal }
  | { readonly kind: "name"; readonly name: string }
  /** Its parts in a row, as text. */
  | { readonly kind: "template"; readonly parts: readonly Expr[] }
  /** Spelt as in Python: `or`, `and`, `==`, `!=`, `in`. `not` has its operand on both sides. */
  | { readonly kind: "operator"; readonly operator: string; readonly left: Expr; readonly right: Expr }
  /** Any one of these. With none, it is unknown. */
  | { readonly kind: "either"; readonly options: readonly Expr[] }
  | { readonly kind: "list"; readonly items: readonly Expr[] }
  /** An entry without a key is spread into it. */
  | { readonly kind: "record"; readonly entries: { readonly key?: Expr; readonly value: Expr }[] }
  /** `owner.key`, or with `isComputed` `owner[key]`. */
  | { readonly kind: "member"; readonly owner: Expr; readonly key: Expr; readonly isComputed: boolean }
  /** All the items of a list in a call or another list, or each of them in a loop. */
  | { readonly kind: "spread" | "each"; readonly of: Expr }
  /** An object of the type that an annotation names. */
  | { readonly kind: "instance"; readonly of: Expr }
  /** A function or a class. A class also stands for its instances. */
  | { readonly kind: "definition"; readonly defined: Namespace }
  | { readonly kind: "parameter"; readonly parameter: Parameter }
  | { readonly kind: "import"; readonly specifier: string; readonly member?: string }
  | CallShape;

interface CallShape {
  readonly kind: "call";
  readonly callee: Expr;
  readonly positional: readonly Expr[];
  /** What is spread into them has the key `**`. */
  readonly keywords: ReadonlyMap<string, Expr>;
  readonly style?: "new" | "tag";
  readonly isInLoop: boolean;
}

/** `holder` is the variable that it is assigned to. */
export type Expr = Place & Shape & { parent?: Expr; holder?: string };
export type Call = Extract<Expr, { kind: "call" }>;
export type CallParts = Pick<Call, "callee" | "positional"> & Partial<Pick<Call, "keywords" | "style">>;
export type Member = Extract<Expr, { kind: "member" }>;
export type Import = Extract<Expr, { kind: "import" }>;

export interface Parameter {
  readonly name: string;
  /** It takes the rest of the positional arguments, or of the keywords. */
  readonly takesRest?: "positional" | "keywords";
  readonly default?: Expr;
  /** As it is written, and without `Optional` and its like. */
  readonly annotation?: Expr;
  readonly type?: Expr;
}

/** One place that gives a name a value, or adds to the list or text that it holds. */
export interface Binding {
  readonly value: Expr;
  readonly mode: "set" | "append" | "extend";
  /** It may hold from `at`, and is certain to until `until`. */
  readonly at: number;
  readonly until: number;
  /** Where the loops around it start. Their next turn brings it to the lines above. */
  readonly loops: readonly number[];
  /** Another function makes it, which may be called at any time. */
  readonly isRemote: boolean;
}

export interface Namespace extends Extent {
  readonly kind: "module" | "class" | "function" | "block";
  readonly line: number;
  readonly parent?: Namespace;
  readonly module: Module;
  readonly names: Map<string, Binding[]>;
  /** Where the names that it lacks are looked for: the bases of a class, or the modules behind `import *`. */
  readonly bases: Expr[];
  readonly parameters: Parameter[];
  readonly returns: Expr[];
  /** The calls that are known to be of this function without its name, as of a callback. */
  readonly callers: Call[];
  readonly decorators: Call[];
  /** Of a class: each `name: type` in its body, and the keywords among its bases. */
  readonly fields: { readonly name: string; readonly annotation: Expr; readonly value?: Expr }[];
  keywords?: ReadonlyMap<string, Expr>;
  name: string;
  role?: "constructor" | "getter";
  /** It may come to its end without a `return`, and then gives nothing. */
  mayFallOff?: boolean;
  doc?: string;
  definition?: Expr;
}

/** Something that is put into a list, a record or an object after that is made. */
export interface Store {
  readonly owner: Expr;
  /** Undefined for any key, and `value` is then what is copied in. */
  readonly key?: Expr | "end";
  readonly value?: Expr;
}

/** An `if`, or a case of a `switch`, with the code that runs where its test holds. */
export interface Branch {
  readonly test: Expr;
  readonly body: Extent;
}

export interface Module {
  readonly path: string;
  readonly text: string;
  /** The first is the module's own. */
  readonly spaces: Namespace[];
  readonly imports: Import[];
  /** Each inner call comes before the one around it. */
  readonly calls: Call[];
  /** By the last name of what is called. */
  readonly callsByName: Map<string, Call[]>;
  /** The names that are handed on, and so may be called with anything. */
  readonly passed: Set<string>;
  /** Each use of a variable. */
  readonly variables: Expr[];
  /** Those that are read, and not those that are only assigned to. */
  readonly members: Member[];
  readonly comparisons: Extract<Expr, { kind: "operator" }>[];
  readonly branches: Branch[];
  readonly stores: Store[];
  /** What importing it gives. */
  exported?: Namespace;
  /** It does something when it is run, and does not only define things. */
  acts?: boolean;
  errorLine?: number;
}

/** `b` of `a.b` or `a["b"]`, and `a` of `a`. */
export function lastName(expr: Expr | undefined): string {
  if (expr?.kind === "name") return expr.name;
  return expr?.kind === "member" && expr.key.kind === "literal" ? String(expr.key.literal) : "";
}

/** What a method is called on. */
export const receiverOf = ({ callee }: Call): Expr | undefined => (callee.kind === "member" ? callee.owner : undefined);

/** The argument with the first of these keywords that a call has. */
export function keywordOf({ keywords }: Call, names: readonly string[]): Expr | undefined {
  return keywords.get(names.find((name) => keywords.has(name)) ?? "");
}

/** The calls of any of these names in a module. */
export const callsNamed = ({ callsByName }: Module, ...names: string[]): Call[] =>
  names.flatMap((name) => callsByName.get(name) ?? []);

/** The first of these that is a call of such a name. */
export function callAmong(exprs: readonly (Expr | undefined)[], name: RegExp): Call | undefined {
  return exprs.find((expr): expr is Call => expr?.kind === "call" && name.test(lastName(expr.callee)));
}

/** The data of a literal, or of a list of them. */
export function literalOf(expr: Expr | undefined): unknown {
  if (expr?.kind === "list") return expr.items.map(literalOf);
  return expr?.kind === "literal" ? (expr.literal ?? undefined) : undefined;
}

/** A part of a module's text, cut short so that looking through it stays cheap. */
export function textIn({ text }: Module, extent: Extent | undefined): string {
  return extent ? text.slice(extent.from, Math.min(extent.to, extent.from + 2000)) : "";
}

/** An expression as it is written. */
export const sourceOf = (expr: Expr | undefined): string => (expr ? textIn(expr.space.module, expr) : "");

export const holds = (outer: Extent, inner: Extent): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** The function, class or module whose code a block is part of. */
export function ownerOf(space: Namespace): Namespace {
  return space.kind === "block" && space.parent ? ownerOf(space.parent) : space;
}

/** The nearest namespace that has a name. A method does not see the names of its class. */
export function homeOf(name: string, start: Namespace): Namespace | undefined {
  for (let space: Namespace | undefined = start; space; space = space.parent)
    if (space.names.has(name) && (space === start || space.kind !== "class")) return space;
  return undefined;
}
