// The commands that the host runs as it loads a SKILL.md.
import type { Snippet } from "../../evidence/languages/shell/index.js";
import { fencesIn } from "../../syntax/markdown.js";

const MAX_NESTED_FENCES = 5;

/** The fences that open with `!`. Claude Code runs one even where another fence only shows it. */
export function runFencesIn(body: string, depth = 0): Snippet[] {
  if (!/[`~] *!/.test(body) || depth > MAX_NESTED_FENCES) return [];
  return fencesIn(body).flatMap((fence) => {
    if (fence.language.startsWith("!")) return fence;
    return runFencesIn(fence.text, depth + 1).map(({ text, line }) => ({ text, line: fence.line + line - 1 }));
  });
}

/** Those fences, and each !`command`. `first` is the body's line in its file. */
export function commandsRunIn(body: string, first: number): Snippet[] {
  const lines = body.includes("!`") ? body.split("\n") : [];
  const inline = lines.flatMap((line, index) =>
    [...line.matchAll(/(?<![^\s("'*=:])!`([^`]+)`/g)].map(([, text = ""]) => ({ text, line: index + 1 })),
  );
  return [...inline, ...runFencesIn(body)].map(({ text, line }) => ({ text, line: first + line - 1 }));
}
