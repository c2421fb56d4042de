import { audit } from "../audit/audit.js";
import { lostFiles } from "../audit/files.js";
import { nameAsSpelt } from "../audit/origins.js";
import { formatNamed } from "../formats/index.js";
import type { Format } from "../formats/kit/format.js";
import { openEnvelope } from "../lossless/envelope.js";
import { type Loss, refuse } from "../messages/finding.js";
import { parseAs } from "../read/detect.js";
import { type Document, presented, textOf } from "../read/document.js";
import type { Input } from "../read/read.js";
import { sourceOf } from "../read/source.js";
import { compact, unlessEmpty } from "../syntax/json.js";
import { isTooDeep, TOO_DEEP } from "../syntax/limits.js";
import { pack } from "./pack.js";
import { type Conversion, LOSS_KINDS, type Request } from "./request.js";
import { write } from "./write.js";

/** A conversion, with the name that the skill has in its output. */
export type Converted = Conversion<string, unknown> & { readonly name?: string; readonly isNameMadeUp: boolean };

/** Converts a source: writes the skill, reads that back, and audits it against the source. */
export function convertSource(formats: readonly Format[], input: Input, request: Request): Converted {
  const target = formatNamed(request.to, formats);
  const carrier = openEnvelope(formats, input.source);

  const written = write(carrier, target, request);
  const output = sourceOf(asSaved(written.main), written.included);
  const losses = written.isExact ? [] : audit({ ...written, output });

  const { into } = request;
  const { folder } = input.source.main;
  const files = into && folder ? lostFiles(output, folder, into.has) : [];
  const packed = pack(carrier, written, output, losses, request.lossless);
  if (isTooDeep(packed.main.data)) refuse("LIMIT", `in ${target.label}, ${TOO_DEEP}`, { file: input.source.main.file });
  const others = output.included.filter(({ format }) => into?.kept(format.fileName) === undefined);
  return compact({
    from: input.source.format.name,
    to: target.name,
    document: presented(packed.main),
    companions: unlessEmpty(Object.fromEntries(others.map((other) => [other.format.fileName, textOf(other)]))),
    losses: inOrder([...packed.losses, ...written.assumed, ...files]),
    findings: [...input.findings, ...carrier.findings, ...written.findings].map(compact),
    name: output.skill.name,
    isNameMadeUp: output.skill.name !== nameAsSpelt(input.source),
  });
}

/** Our syntaxes give back what they are given. A plug-in's is not taken on trust. */
function asSaved(document: Document): Document {
  return typeof document.format.syntax === "object" ? parseAs(document.format, textOf(document)) : document;
}

function inOrder(losses: readonly Loss[]): Loss[] {
  return losses.map(compact).sort((a, b) => LOSS_KINDS.indexOf(a.kind) - LOSS_KINDS.indexOf(b.kind));
}
