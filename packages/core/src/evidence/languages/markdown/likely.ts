// Telling a command from a name, from prose and from sample output, where nothing labels it.
import { skillFileAt } from "../../actions/inline.js";
import { interpreterNamed, programNamed, wrapperNamed } from "../../catalog/index.js";
import { languageOfName } from "../../kinds.js";
import type { Script } from "../../script.js";

/** What follows a program's name in prose, in other code and in output: `node 20`, `find = 1`, `npm ERR!`. */
const NO_ARGUMENT =
  /^([=:(){}→—–#]|[-+<>~^]=?$|[<>~^]=?\d|[a-z]+:$|v?\d[\d.x+]*$|(version|ERR!?|WARN|warn|error|notice)$)/;
const PROSE = /\b(the|an?|is|are|was|of|for|to|with|and|or|not|that|your|this|it|has)\b/;
const TYPED = /^-{1,2}[a-zA-Z]|^["'$@<]|\w\.\w|[/*]|^\.$/;
const SEPARATOR = /&&|\|\|?|;|\$\(/;

function startsCommand(part: string, script: Script, isTold: boolean): boolean {
  const [, first = "", rest = ""] = /^\s*(?:\w+=\S*\s+)*(\S+)\s+(\S.*)/s.exec(part) ?? [];
  if (first === "") return false;
  const name = first.replace(/^\/(usr\/(local\/)?)?bin\//, "");
  const program = programNamed(name);
  const isKnown = (program ?? wrapperNamed(name) ?? interpreterNamed(name)) !== undefined;
  const isOwn = () =>
    first.includes(".") &&
    languageOfName(first.replace(/["']$/, "")) !== undefined &&
    skillFileAt(first.replace(/["']/g, ""), script) !== undefined;
  if (!(isKnown || (isTold && /^[a-z][\w.-]*$/.test(name)) || isOwn())) return false;
  const words = rest.trim().split(/\s+/);
  if (NO_ARGUMENT.test(words[0] ?? "")) return false;
  // `curl --fail` names an option, and contacts no host.
  if (program?.hosts === "all" && words.every((word) => /^-[\w-]+$/.test(word))) return false;
  if (words.slice(0, 3).some((word) => /^-{1,2}[a-zA-Z]|^["']|:\/\//.test(word))) return true;
  if (/[a-z], [a-z]/.test(rest) || PROSE.test(words.filter((word) => /^\w+$/.test(word)).join(" "))) return false;
  // Many tools are English words too, as in `sort order`, `host name` and `time limit`.
  const isWord = program?.isEveryday || program?.hosts === "first" || !program;
  return (
    words.some((word) => TYPED.test(word)) ||
    (words.length <= 4 && /^[a-z]/.test(rest) && (isTold || !isWord || /^(npx|bunx|uvx|sudo)$/.test(name)))
  );
}

/** True where a known program or a script of the skill gets what look like arguments. Any does if the text `isTold` to run. */
export function isLikelyCommand(text: string, script: Script, isTold = false): boolean {
  return (
    text.length < 5000 &&
    /\S\s+\S/.test(text) &&
    !/^\s*[\w.]+\(/.test(text) &&
    text.split(SEPARATOR).some((part, index) => startsCommand(part, script, isTold && index === 0))
  );
}
