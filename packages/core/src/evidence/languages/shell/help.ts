// What a shell script says of itself, in comments and in its usage text.

const MAX_HELP_LENGTH = 32 * 1024;

/** The first paragraph of the leading comment. */
export function summaryOf(text: string): string | undefined {
  const paragraph: string[] = [];
  for (const line of text.split("\n", 40)) {
    if (/^#!|^set |^# *(shellcheck|copyright|spdx|-\*-)/i.test(line)) continue;
    if (line.trim() !== "" && !line.startsWith("#")) break;
    const prose = line.replace(/^[#\s=*-]+/, "").replace(/^([\w-]+\.(ba)?sh\b[\s:—–-]*|description: *)/i, "");
    if (/^(usage|args|arguments|examples?|options):/i.test(prose) || (prose === "" && paragraph.length > 0)) break;
    if (prose !== "") paragraph.push(prose.trim());
  }
  return paragraph.join(" ") || undefined;
}

export interface HelpRow {
  readonly words: readonly string[];
  readonly help: string;
}

const ROW = /^(?: *(?:echo(?: -e)? ["']|#))? {1,12}([-<[\w][^\n()$;"]{0,60}?)(?: {2,40}(?:- )?| - )([A-Za-z].{0,300})$/;

/** The lines of a script that look like `  -o, --output FILE   Where to write`. */
export function helpRowsIn(text: string): HelpRow[] {
  const candidates = text
    .slice(0, MAX_HELP_LENGTH)
    .split("\n")
    .filter((line) => /\S( {2}| - )/.test(line));
  return candidates.flatMap((line) => {
    const [, left, help = ""] = ROW.exec(line) ?? [];
    return left ? { words: left.split(/[\s,|=<>[\]]+/).filter(Boolean), help: help.replace(/["'](?: >&2)?$/, "") } : [];
  });
}

/** The help for an option by its flags, or for an argument or a subcommand by its name. */
export function helpFor(names: readonly string[], rows: readonly HelpRow[]): string | undefined {
  const plain = (word = "") => word.toLowerCase().replaceAll("-", "_");
  return rows.find(({ words }) =>
    names.some((name) => (name.startsWith("-") ? words.includes(name) : plain(words[0]) === plain(name))),
  )?.help;
}
