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

/** The text beside one of these names, in a line such as `  -o, --output FILE   Where to write`. */
export function helpFor(names: readonly string[], text: string): string | undefined {
  const rows = text
    .slice(0, MAX_HELP_LENGTH)
    .matchAll(
      /^(?: *(?:echo(?: -e)? ["']|#))? {1,12}([-<[\w][^\n()$;"]{0,60}?)(?: {2,40}(?:- )?| - )([A-Za-z].{0,300})$/gm,
    );
  for (const [, left = "", help = ""] of rows) {
    const words = left
      .toLowerCase()
      .split(/[\s,|=<>[\]]+/)
      .filter(Boolean);
    const isNamed = names.some((name) =>
      name.startsWith("-")
        ? left.split(/[\s,|=]+/).includes(name)
        : words[0]?.replaceAll("-", "_") === name.replaceAll("-", "_"),
    );
    if (isNamed) return help.replace(/["'](?: >&2)?$/, "");
  }
  return undefined;
}
