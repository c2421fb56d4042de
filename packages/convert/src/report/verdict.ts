import type { CapabilityDecision, Decision, PolicyOutput } from "@skillshift/schemas";
import { findingLines, placeOf } from "./findings.js";
import { tableLines } from "./table.js";
import { type Channel, safe } from "./terminal.js";

const COLOURS = { allow: "green", ask: "yellow", deny: "red" } as const;

/** The effects that made a capability's decision, or its worst case, each with its rule. */
function decidedBy({ effects, decision, decision_worst_case }: CapabilityDecision): string {
  const deciding = effects.filter((use) => use.decision === (use.conditional ? decision_worst_case : decision));
  const reasons = deciding.map(
    ({ effect, conditional, reason }) => `${effect}${conditional ? " (conditional)" : ""}: ${reason}`,
  );
  return reasons.join("; ") || (decision === "allow" ? "no effects" : "its permissions are a guess");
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
    `${out.paint("bold", placeOf({ message: "" }, source))}  ${painted(decision)}${worst === decision ? "" : `, at worst ${painted(worst)}`} (${safe(reason)})`,
    ...tableLines(rows.length > 0 ? [["capability", "decision", "at worst", "decided by"], ...rows] : []).map(
      (line) => `  ${line}`,
    ),
    ...findingLines(findings, source, out),
  ];
}
