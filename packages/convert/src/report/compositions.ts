import type { Finding } from "@skillshift/core";
import type { Composition } from "@skillshift/schemas";
import { gradeOf } from "./causes.js";
import { tableLines } from "./table.js";
import { type Channel, safe } from "./terminal.js";
import { paintedDecision } from "./verdict.js";

const MAX_NAMES = 5;

const ROLE_WORDS = {
  secret_read: "may read secrets",
  egress: "may send data out",
  durable_write: "may write outside the work folder",
  exec: "may start programs",
  spend: "may spend",
  untrusted: "no trusted signature",
} as const;

function roleRow({ role, skills }: Composition["roles"][number]): string[] {
  const names = skills.slice(0, MAX_NAMES).map(({ name }) => safe(name));
  const more = skills.length - names.length;
  return [ROLE_WORDS[role], names.join(", ") + (more > 0 ? ` and ${more} more (see --json)` : "")];
}

const needsAction = (composition: Composition): composition is Composition & { decision: "ask" | "deny" } =>
  composition.decision === "ask" || composition.decision === "deny";

/** Three lines for each composition that is asked about or denied: its decision, and the skills in each role. */
export function compositionLines(compositions: readonly Composition[], out: Channel): string[] {
  const lines = compositions
    .filter(needsAction)
    .flatMap(({ name, decision, roles }) => [
      `${out.paint("bold", `Together: ${name}`)}  ${paintedDecision(decision, out)} (compositions.${name})`,
      ...tableLines(roles.map(roleRow)).map((line) => `  ${line}`),
    ]);
  return lines.length > 0 ? ["", ...lines] : [];
}

/** Those that the policy in `file` asks about or denies, for the reporters. */
export function compositionFindings(
  compositions: readonly Composition[],
  file: string,
  failsOnAsk: boolean,
): Finding[] {
  return compositions.filter(needsAction).map(({ name, decision, roles }) => {
    const parts = roles.map((role) => roleRow(role).join(": "));
    const message = `together, the skills form ${name}, and compositions.${name} says ${decision} (${parts.join("; ")})`;
    const hint = "narrow a scope or remove a skill, until one of the two roles is empty";
    return { ...gradeOf(decision, failsOnAsk), message, file, hint };
  });
}
