// The audit for a host: the files that it gets, as that host reads them, against the files that were asked for.

import { differences } from "../audit/differences.js";
import { explain } from "../audit/explain.js";
import { HOST_FORMAT } from "../formats/index.js";
import { SIDECAR } from "../formats/skill-md/sidecar.js";
import type { Loss } from "../messages/finding.js";
import type { Document } from "../read/document.js";
import type { Data } from "../syntax/json.js";
import { below, valueAt } from "../syntax/pointer.js";
import { bodyGaps } from "./body-syntax.js";
import type { HostFiles } from "./files.js";
import type { Fitted } from "./fit.js";
import { type Gap, gapsIn, wokenByRepair, wokenIn } from "./honoured.js";
import { isNumeric, TEXT_REPAIRS } from "./obstacles.js";
import type { Host } from "./table.js";
import { located } from "./verdict.js";

/** One conversion for a host. `own` is the source's SKILL.md, if it has one. */
export interface HostTrip {
  readonly asked: HostFiles;
  readonly given: Fitted;
  readonly own?: Document;
  /** The host that the skill was written for, if the user named one. */
  readonly origin?: Host;
}

function changedValues(before: Data, after: Data, reasons: readonly Gap[], reported: readonly Gap[]): Gap[] {
  if (before === after) return [];
  const notes = reasons.map(
    ({ kind, pointer, message }) => ({ kind: kind === "dropped" ? kind : "changed", at: pointer, message }) as const,
  );
  const found = differences(before, after, HOST_FORMAT, new Map());
  const losses = explain(
    found,
    notes,
    reported.map(({ pointer }) => pointer),
    "it is not in the output",
  );
  return losses.map((loss) => ({ ...loss, pointer: loss.pointer ?? "" }));
}

/** Repairs that leave the data as it is. */
function textRepairs({ findings, text }: HostFiles, file?: string): Loss[] {
  const keyAt = (line = 1) => /^([\w.-]+):/.exec(text.split("\n", line)[line - 1] ?? "")?.slice(1) ?? [];
  return findings.flatMap((finding): Loss[] => {
    const { code, line, column } = finding;
    const pointer = finding.pointer ?? below("", ...keyAt(line));
    const message = isNumeric(finding) ? "put in quotes, as some hosts take no number here" : TEXT_REPAIRS[code];
    return message ? [{ kind: "changed", message, pointer, file, line, column }] : [];
  });
}

/** Every value that the host's files lack or have otherwise, and all that means something else in that host. */
export function auditForHost(host: Host, { asked, given, own, origin }: HostTrip): Loss[] {
  const source = own && { text: own.text ?? "", data: own.data, findings: own.findings };
  const gaps = [
    ...gapsIn(host, asked, given),
    ...(origin ? wokenIn(host, origin, given) : []),
    ...(source?.text ? wokenByRepair(host, origin ?? host, source, given) : []),
  ];
  const lifted = gaps.filter(({ kind, file }) => kind === "widened" && file === undefined);
  const inSidecar = asked.sidecar && given.sidecar ? changedValues(asked.sidecar.data, given.sidecar.data, [], []) : [];
  const all = [
    ...gaps,
    ...bodyGaps(host, { ...given, data: asked.data }, origin),
    ...changedValues(asked.data, given.data, given.reasons, lifted),
    ...given.rewrites,
    ...inSidecar.map((gap) => ({ ...gap, file: SIDECAR })),
  ];
  const isInSource = ({ file, pointer }: Gap) => file !== undefined || valueAt(own?.data, pointer) !== undefined;
  const placedGaps = all.map((gap): Loss => {
    if (isInSource(gap)) return located(gap, asked, own ?? { locate: () => undefined });
    return { kind: gap.kind, target: gap.pointer, message: gap.message, hint: gap.hint };
  });
  const added = given.reasons.filter(({ pointer }) => valueAt(asked.data, pointer) === undefined);
  return [
    ...placedGaps,
    ...added.map(({ pointer, message }): Loss => ({ kind: "assumed", target: pointer, message })),
    ...textRepairs(asked, own?.file),
  ];
}
