// Telling a script's language, by its extension or its `#!` line.

export interface Language {
  readonly name: string;
  /** The program that runs it. */
  readonly interpreter?: string;
}

const row = (name: string, extensions: string, interpreter?: string) =>
  extensions.split(" ").map((extension) => [extension, { name, interpreter }] as const);

const BY_EXTENSION = new Map<string, Language>([
  ...row("python", "py pyw", "python3"),
  ...row("javascript", "js mjs cjs jsx", "node"),
  ...row("typescript", "ts mts cts tsx", "node"),
  ...row("shell", "sh", "sh"),
  ...row("shell", "bash", "bash"),
  ...row("shell", "zsh", "zsh"),
  ...row("ruby", "rb", "ruby"),
  ...row("perl", "pl pm", "perl"),
  ...row("powershell", "ps1 psm1", "pwsh"),
  ...row("php", "php", "php"),
  ...row("lua", "lua", "lua"),
  ...row("r", "r", "Rscript"),
  ...row("fish", "fish", "fish"),
  ...row("applescript", "applescript scpt", "osascript"),
  ...row("batch", "bat cmd"),
  ...row("notebook", "ipynb"),
  ...["go", "java", "swift", "dart", "groovy", "scala", "tcl", "awk", "vbs"].flatMap((name) => row(name, name)),
  ...row("rust", "rs"),
  ...row("c", "c cc cpp"),
  ...row("c#", "cs csx"),
  ...row("kotlin", "kt kts"),
  ...row("julia", "jl"),
  ...row("binary", "exe dll so dylib jar class wasm pyc pyd node"),
]);

const BY_INTERPRETER: readonly (readonly [RegExp, string])[] = [
  [/^(python|pypy|uv$)/, "python"],
  [/^(tsx|ts-node|deno|bun)$/, "typescript"],
  [/^(node|nodejs|zx)$/, "javascript"],
  [/^(ba|z|k|da|a)?sh$/, "shell"],
];

/** Files with these extensions are not opened to look for a `#!` line. */
const DATA =
  /\.(mdx?|rst|json[cl5]?|ya?ml|toml|ini|cfg|lock|csv|tsv|xml|xsd|html?|s?css|svg|png|jpe?g|gif|webp|ico|pdf|docx?|xlsx?|pptx?|[ot]tf|woff2?|mp[34]|wav|zip|gz|tar|tex|bib|map|d\.[mc]?ts)$/i;

/** False for a file that its name shows to be no script. */
export function mayBeScript(path: string): boolean {
  return !DATA.test(path);
}

/** The language that a file's extension shows. */
export function languageOfName(path: string): Language | undefined {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? undefined : BY_EXTENSION.get(path.slice(dot + 1).toLowerCase());
}

/** The language that a `#!` line shows. */
export function languageOfText(text: string): Language | undefined {
  const words = /^#![ \t]*(.{1,200})/.exec(text)?.[1]?.split(/\s+/) ?? [];
  const names = words.filter((word) => !/^-|=/.test(word)).map((word) => word.replace(/^.*\//, ""));
  const program = names.find((name) => name !== "env" && name !== "npx");
  if (!program || !/^[\w.+-]+$/.test(program)) return undefined;
  const name = BY_INTERPRETER.find(([pattern]) => pattern.test(program))?.[1] ?? program;
  return { name, interpreter: name === "python" ? "python3" : program };
}

/** True for a file whose name or `#!` line shows it to be a script. */
export function isScript(path: string, textOf: (path: string) => string | undefined): boolean {
  const byName = languageOfName(path);
  if (byName) return mayBeScript(path) && byName.name !== "notebook";
  return !/\.[^/]*$/.test(path) && languageOfText(textOf(path) ?? "") !== undefined;
}

const SHELLS = /^\{?\.?(sh|bash|shell|zsh|console|shell-session|terminal)\}?$/i;

/** True for the label of a fence that holds shell commands. */
export const isShell = (language: string): boolean => SHELLS.test(language);
