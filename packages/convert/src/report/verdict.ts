import type { CapabilityDecision, Decision, PolicyOutput } from "@skillshift/schemas";
import { findingLines, placeText } from "./findings.js";
import { tableLines } from "./table.js";
import { type Channel, safe } from "./terminal.js";

const COLOURS = { allow: "green", ask: "yellow", deny: "red" } as const;

/** The rules that made a capability's decision, and those that make its worst case worse. */
function decidedBy({ reason, effects, decision, decision_worst_case: worst }: CapabilityDecision): string {
  const worsening = effects.filter((use) => use.conditional && use.decision === worst && worst !== decision);
  return [reason, ...worsening.map((use) => `at worst ${use.effect}: ${use.reason}`)].join("; ");
}

/** A skill's decision, and a table of its capabilities'. */
export function verdictLines(output: PolicyOutput, out: Channel): string[] {
  const painted = (decision: Decision) => out.paint(COLOURS[decision], decision);
  const { source, decision, decision_worst_case: worst, reason, capabilities, findings } = output;
  const rows = capabilities.map((item) => [
    safe(item.id),
    painted(item.decision),
    painted(item.decision_worst_case),
    safe(decidedBy(item)),
  ]);
  return [
    `${out.paint("bold", placeText({ message: "" }, source))}  ${painted(decision)}${worst === decision ? "" : `, at worst ${painted(worst)}`} (${safe(reason)})`,
    ...tableLines(rows.length > 0 ? [["capability", "decision", "at worst", "decided by"], ...rows] : []).map(
      (line) => `  ${line}`,
    ),
    ...findingLines(findings, source, out),
  ];
}

/** The end of a batch: how many skills got each decision. One skill needs none. */
export function totalLines({ allow, ask, deny }: Readonly<Record<Decision, number>>): string[] {
  const total = allow + ask + deny;
  return total > 1 ? ["", `${total} skills: ${allow} allow, ${ask} ask, ${deny} deny.`] : [];
}
