// What only one program's own grammar shows, and no table can say.
import type { Effects, Program } from "../catalog/entries.js";
import { HOLE } from "../script.js";
import { type Arguments, hasAny, isFile, valuesOf } from "./words.js";

/** `git tag v1` and `git config a b` change the repository, where `git tag` and `git config a` only look. */
function changesGit(given: Arguments): boolean {
  const looks = hasAny(given, ["-l", "--list", "--get", "--contains", "--merged", "--no-merged", "--points-at"]);
  return !looks && given.operands.length > (given.operands[0] === "config" ? 2 : 1);
}

/** The effects that only one program's own grammar shows. */
export function particularsOf(name: string, given: Arguments): Effects {
  const { words, operands } = given;
  const has = (...flags: string[]) => hasAny(given, flags);
  const [first = "", second = ""] = operands;
  switch (name) {
    case "yarn":
      return operands.length === 0 ? ["network", "write"] : [];
    case "xargs":
      return /^(-a|--arg-file)/.test(words[0] ?? "") ? ["read"] : [];
    case "exiftool":
      return words.some((word) => /^-[\w:]+[-+]?=/.test(word)) ? ["write"] : [];
    case "sqlite3":
    case "duckdb":
      if (/\b(delete\s+from|drop\s+table)\b/i.test(second)) return ["delete"];
      return /^(select\b|\.(tables|schema|dump))/i.test(second.trim()) ? [] : ["write"];
    case "git":
      if (first === "push")
        return has("-f", "-d", "--force", "--force-with-lease", "--delete", "--mirror") ? ["destroy"] : [];
      if ((first === "reset" && has("--hard")) || (/^(branch|tag)$/.test(first) && has("-d", "-D", "--delete")))
        return ["delete"];
      if (
        (first === "restore" && !has("--staged")) ||
        (first === "checkout" && (words.includes("--") || second === "."))
      )
        return ["delete"];
      return /^(tag|branch|config)$/.test(first) && changesGit(given) ? ["write"] : [];
    default:
      return /grep$/.test(name) && has("--regexp") && operands.some(isFile) ? ["read"] : [];
  }
}

/** The operands that may be files, without a pattern, a mode or a program's text. */
export function fileOperandsOf(name: string, rule: Program, given: Arguments): readonly string[] {
  const { words, operands } = given;
  if (name === "find") {
    const rest = words.filter((word) => !/^-[HLPE]$/.test(word));
    const end = rest.findIndex((word) => /^[-(!]/.test(word));
    return end < 0 ? rest : rest.slice(0, end);
  }
  const count = (...flags: string[]) => words.filter((word) => flags.includes(word)).length;
  // With these, an option holds what the first operand otherwise does.
  if (/sed|grep|awk|^(jq|rg)$/.test(name) && hasAny(given, ["-f", "--file", "--from-file", "--files"])) return operands;
  if (/sed|grep/.test(name) && words.some((word) => /^--(regexp|expression)=/.test(word))) return operands;
  if (/^ch(mod|own|grp)$/.test(name) && words.some((word) => /^-[rwx]+$|^--reference/.test(word))) return operands;
  // Each `-e` of sed or grep brings one more program, and `--arg name value` has one more word than other options.
  const programs = /sed|grep/.test(name) ? Math.max(1, count("-e")) : 1;
  return operands.slice(rule.filesFrom ?? (rule.readsAfter ?? 0) + programs - 1 + count("--arg", "--argjson"));
}

const CURL_VALUES = ["-d", "-H", "-w", "--data", "--data-ascii", "--data-binary", "--json", "--header", "--write-out"];

/** The files that a program reads because a value names them, as `curl -d @body.json` does. */
export function filesInValues(name: string, given: Arguments): string[] {
  const after = (start: RegExp, flags: readonly string[]) =>
    valuesOf(given, flags).flatMap((value) => (start.test(value) ? value.replace(start, "").replace(/;.*/s, "") : []));
  switch (name) {
    case "curl":
      return [
        ...after(/^@/, CURL_VALUES),
        ...after(/^[\w-]*@/, ["--data-urlencode", "--url-query", "--variable"]),
        ...after(/^[^=]+=[@<]/, ["-F", "--form"]),
        // Cookies are `name=value`, or else the name of a file.
        ...valuesOf(given, ["-b", "--cookie"]).filter((value) => !value.includes("=")),
      ];
    case "gh":
    case "glab":
      return given.operands[0] === "api" ? after(/^[^=]+=@/, ["-F", "--field"]) : valuesOf(given, ["-F"]);
    case "git":
      return given.operands[0] === "commit" && hasAny(given, ["-F", "--file"]) ? [HOLE] : [];
    case "ffmpeg":
      // A list of inputs, or a filter, names further files.
      return given.words.some((word) => /^concat(:|$)|\b(subtitles|ass|a?movie|\w*file)=/.test(word)) ? [HOLE] : [];
    default:
      return [];
  }
}

const isStream = (word: string | undefined) => word !== undefined && !isFile(word);

/** True if the files that the program would write go to a stream instead, or are not made at all. */
export function onlyPrints(name: string, rule: Program, given: Arguments): boolean {
  const { options, operands } = given;
  if (hasAny(given, rule.looks)) return true;
  switch (name) {
    case "tee":
      return !operands.some(isFile);
    case "wget":
      return hasAny(given, ["-O", "--output-document", "--spider"]);
    case "tar":
      return hasAny(given, ["-c", "--create"]) && isStream(options.get("-f") ?? options.get("--file"));
    case "pdftotext":
      return operands.length > 1 && isStream(operands.at(-1));
    case "7z":
    case "unrar":
      return /^(l|lb|lt|t|v|p)$/.test(operands[0] ?? "");
    default:
      return false;
  }
}
