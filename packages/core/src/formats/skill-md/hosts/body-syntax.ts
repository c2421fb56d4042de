// What hosts fill in, or run, in the body of a SKILL.md.
import { quote } from "../../../messages/wording.js";
import { asText, asTexts } from "../../../syntax/json.js";
import { positionsIn } from "../../../syntax/positions.js";
import type { HostFiles } from "./files.js";
import type { Gap } from "./honoured.js";
import type { Expansion, Host } from "./table.js";

/** A gap at a line of the body, from 1. */
export type BodyGap = Gap & { readonly bodyLine: number };

interface Use {
  readonly expansion: Expansion;
  readonly text: string;
  readonly offset: number;
}

// As Claude Code spells them. A backslash protects a `$`.
const PATTERNS: readonly (readonly [Expansion, RegExp])[] = [
  ["arguments", /(?<!\\)\$ARGUMENTS(?!\[\d)/g],
  ["indexed", /(?<!\\)\$ARGUMENTS\[\d+\]/g],
  ["variables", /\$\{CLAUDE_(?:SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT|PLUGIN_ROOT|PLUGIN_DATA)\}/g],
  ["inline", /(?<!\S)!`[^`]+`/g],
  ["fenced", /^[ \t]{0,40}```!/gm],
];
const INLINE_ANYWHERE = /!`[^`]+`/g;
const NAMED = /(?<!\\)\$([a-zA-Z_][\w-]*)/g;
const ATTACHMENT = /(?<!\S)@(?:\.\/)?([\w./-]*\w)/g;
/** One digit, unless more of an amount follows: `$15`, `$1.50`, `$5k`, `$2/month`, `$1-$5`. */
const NUMBERED = /(?<![\\\w]|\d ?[-–] ?)\$\d(?![\w+%]|[.,]\d|\/(?:mo|y|h|d|w|u|s|1|[A-Z])|\s?[-–]\s?\$?\d)/g;
const BEFORE_PRICE = /\b(cost|pric|pay|paid|fees?\b|spend|budget|worth|dollar|usd|charg|cheap|cents?\b)/i;
const RIGHT_BEFORE_PRICE =
  /\b(costs?|priced?|pays?|paid|fees?|spends?|budget|worth|charges?):?( (is|are|at|only|just|about|under|you|up to))* $/i;
const AFTER_PRICE = /^ (?:(?:each|per|[mb]illion|dollars?|usd)\b|an? (?:hour|day|week|month|year)\b)/i;
const CODE = /^[ \t>]{0,40}(```|~~~)[\s\S]*?^[ \t>]{0,40}\1|`[^`\n]+`/gm;

function matching(body: string, expansion: Expansion, pattern: RegExp, isMeant = (_name: string) => true): Use[] {
  const matches = [...body.matchAll(pattern)].filter(([, name = ""]) => isMeant(name));
  return matches.map(({ 0: text, index }) => ({ expansion, text, offset: index }));
}

/** `$1` is also a price, and in code a shell's or awk's own. There it counts only for a skill that takes arguments. */
function numberedIn(body: string, takesArguments: boolean): Use[] {
  if (body.search(NUMBERED) < 0) return [];
  const text = takesArguments ? body : body.replace(CODE, (code) => " ".repeat(code.length));
  const isPrice = (offset: number) => {
    const before = text.slice(Math.max(0, offset - 40), offset).replace(/^.*(\n|[.!?] )/s, "");
    return (
      (takesArguments ? RIGHT_BEFORE_PRICE : BEFORE_PRICE).test(before) ||
      AFTER_PRICE.test(text.slice(offset + 2, offset + 14))
    );
  };
  return matching(text, "arguments", NUMBERED).filter(
    ({ text: found, offset }) => (takesArguments || found < "$3") && !isPrice(offset),
  );
}

function usesIn(body: string, { data, folder }: HostFiles): Use[] {
  const names = asTexts(data.arguments) ?? asText(data.arguments)?.split(/\s+/) ?? [];
  const takesArguments = names.length > 0 || data["argument-hint"] !== undefined || /(?<!\\)\$ARGUMENTS/.test(body);
  const isFile = (path: string) =>
    /\/.*\w\.[a-z]{1,4}$/.test(path) || (path.includes(".") && folder?.has(path) === true);
  return [
    ...PATTERNS.flatMap(([expansion, pattern]) => matching(body, expansion, pattern)),
    ...numberedIn(body, takesArguments),
    ...matching(body, "named", NAMED, (name) => names.includes(name)),
    ...matching(body, "attachments", ATTACHMENT, isFile),
  ];
}

const isCommand = ({ expansion }: Use) => expansion === "inline" || expansion === "fenced";

function differenceAt(use: Use, host: Host, origin: Host | undefined): Pick<Gap, "kind" | "message"> | undefined {
  const { expansion, text } = use;
  const shown = expansion === "fenced" ? "this block" : quote(text.trim());
  const [was, is] = [origin?.expands.includes(expansion) ?? true, host.expands.includes(expansion)];
  const verb = isCommand(use) ? "run" : expansion === "attachments" ? "attach" : "fill in";
  if (was && !is)
    return { kind: "changed", message: `${host.label} is not known to ${verb} ${shown}, so it stays text` };
  if (is && !was)
    return { kind: isCommand(use) ? "widened" : "changed", message: `text -> ${host.label} will ${verb} ${shown}` };
  const [before, after] = [origin?.firstArgument ?? 0, host.firstArgument ?? 0];
  if (!is || before === after || !/^\$\d/.test(text)) return undefined;
  return { kind: "changed", message: `${host.label} calls the first argument $${after}, not $${before}` };
}

/** The commands that only a host which looks in the middle of words would run. */
function strayCommands(body: string, host: Host, origin: Host | undefined): (Use & Pick<Gap, "kind" | "message">)[] {
  if (Boolean(host.runsAnywhere) === Boolean(origin?.runsAnywhere)) return [];
  const stray = matching(body, "inline", INLINE_ANYWHERE).filter(({ offset }) => /\S/.test(body[offset - 1] ?? " "));
  return stray.map((use) =>
    host.runsAnywhere
      ? { ...use, kind: "widened", message: `text -> ${host.label} will run ${quote(use.text)}` }
      : { ...use, kind: "changed", message: `${host.label} is not known to run ${quote(use.text)}, so it stays text` },
  );
}

/** Where a body means something else in this host than in `origin`. Without one, its syntax is taken to be meant. */
export function bodyGaps(host: Host, files: HostFiles, origin?: Host): BodyGap[] {
  const body = asText(files.data.body) ?? "";
  if (!["$", "!", "@"].some((sign) => body.includes(sign))) return [];
  const differences = usesIn(body, files).flatMap((use) => {
    const difference = differenceAt(use, host, origin);
    return difference ? { ...use, ...difference } : [];
  });
  const positionOf = positionsIn(body);
  const gaps = [...differences, ...strayCommands(body, host, origin)]
    .sort((a, b) => a.offset - b.offset)
    .map(({ kind, message, offset }) => ({ kind, message, pointer: "/body", bodyLine: positionOf(offset).line }));
  return [...new Map(gaps.map((gap) => [`${gap.bodyLine} ${gap.message}`, gap])).values()];
}
