// The reports that other programs show: one interface, for any command.
import { printJson } from "@skillshift/core/internal";
import { failureOf } from "../files/failure.js";
import { UsageError } from "../usage.js";
import { annotation } from "./github.js";
import type { SkillReport } from "./item.js";
import { markdownPage } from "./markdown.js";
import { sarifLog } from "./sarif.js";
import type { Channel } from "./terminal.js";

export const REPORTERS = ["human", "github", "markdown", "sarif"] as const;

export interface Reporter {
  /** The report is one document, so the command prints nothing else on its channel. */
  readonly isDocument: boolean;
  add(skill: SkillReport): void;
  /** Prints the document. On a page, `markdownBefore` stands between the totals and the skills. */
  end(markdownBefore?: readonly string[]): void;
  /** In place of `end`, for a run that threw: prints the document with the cause in it, and throws that again. */
  abort(thrown: unknown): never;
}

/** The reporter of this name. There is none for `human`, which each command words in its own way. */
export function reporterFor(
  name: (typeof REPORTERS)[number] | undefined,
  channel: Channel,
  { title }: { readonly title: string },
): Reporter | undefined {
  if (name === undefined || name === "human") return undefined;
  const skills: SkillReport[] = [];
  function print(isComplete: boolean, before?: readonly string[]): void {
    if (name === "markdown") channel.print(markdownPage(title, skills, before));
    if (name === "sarif") channel.print([printJson(sarifLog(skills, isComplete), 2).trimEnd()]);
  }
  return {
    isDocument: name !== "github",
    add(skill) {
      if (name === "github") channel.print(skill.items.map((item) => annotation(item, skill.source)));
      else skills.push(skill);
    },
    end: (markdownBefore) => print(true, markdownBefore),
    abort(thrown) {
      if (thrown instanceof UsageError) throw thrown;
      const items = failureOf(thrown);
      skills.push({ source: items[0]?.file ?? ".", ok: false, items });
      print(false);
      throw thrown;
    },
  };
}
