// The report of `skill policy`, in each of its forms.
import type { Finding } from "@skillshift/core";
import { hasErrors, shellWord } from "@skillshift/core/kit";
import type { Composition, PolicyOutput } from "@skillshift/schemas";
import { findingsFor } from "./causes.js";
import { compositionFindings, compositionLines } from "./compositions.js";
import { decisionLines, decisionPage, type Tally, tallyOf } from "./decisions.js";
import { findingLines } from "./findings.js";
import { type REPORTERS, type Reporter, reporterFor } from "./reporter.js";
import type { Channel } from "./terminal.js";
import { verdictLines } from "./verdict.js";

export interface PolicyRun {
  readonly inputs: readonly string[];
  /** The policy's file. */
  readonly policy: string;
  readonly failsOnAsk: boolean;
}

export interface PolicyReport extends Pick<Reporter, "isDocument" | "abort"> {
  /** Takes the result on one of `total` skills. */
  add(output: PolicyOutput, total: number): void;
  end(): void;
}

/** One skill gets a full report, and several get their totals and then groups by cause. */
export function policyReport(name: (typeof REPORTERS)[number] | undefined, run: PolicyRun, out: Channel): PolicyReport {
  const { inputs, policy, failsOnAsk } = run;
  const reporter = reporterFor(name, out, { title: "skill policy" });
  const approve = ["skill", "approve", ...inputs, "--policy", policy].map(shellWord).join(" ");
  const skills: Tally[] = [];
  // Every result repeats these.
  let aboutPolicy: Finding[] = [];
  let compositions: readonly Composition[] = [];
  return {
    isDocument: reporter?.isDocument ?? false,
    add(result, total) {
      aboutPolicy = result.findings.filter(({ file }) => file === policy);
      const output = { ...result, findings: result.findings.filter(({ file }) => file !== policy) };
      const { source, decision } = output;
      compositions = result.set?.compositions ?? [];
      skills.push(tallyOf(output));
      const ok = decision === "allow" || (decision === "ask" && !failsOnAsk);
      if (reporter) reporter.add({ source, ok, items: findingsFor(output, failsOnAsk) });
      else if (total === 1) out.print(verdictLines(output, approve, out));
    },
    end() {
      const aboutSet = [...compositionFindings(compositions, policy, failsOnAsk), ...aboutPolicy];
      if (name === "markdown") return out.print(decisionPage(skills, approve, aboutSet));
      if (!reporter?.isDocument && (reporter || skills.length > 1)) out.print(decisionLines(skills, approve, out));
      if (!reporter)
        return out.print([...compositionLines(compositions, out), ...findingLines(aboutPolicy, policy, out)]);
      reporter.add({ source: policy, ok: !hasErrors(aboutSet), items: aboutSet });
      reporter.end();
    },
    abort(thrown) {
      if (reporter) reporter.abort(thrown);
      throw thrown;
    },
  };
}
