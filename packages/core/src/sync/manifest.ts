// A manifest beside the contract, written again.

import { convertPart } from "../convert/part.js";
import type { Format } from "../formats/kit/format.js";
import { withLineEndsOf } from "../formats/skill-md/section.js";
import type { Loss } from "../messages/finding.js";
import { parseAs } from "../read/detect.js";
import { type Document, fileText } from "../read/document.js";
import type { Input } from "../read/input.js";
import { rewrapped } from "../read/wrapping.js";
import { editsBetween, editText } from "../syntax/edit.js";
import { type Data, equal } from "../syntax/json.js";
import { normalized } from "../syntax/parse.js";
import { valueAt } from "../syntax/pointer.js";
import { handWritten, withOwnValues } from "./own-values.js";

/** The manifest lies in the skill's own folder, so it lacks none of its files. */
const BESIDE = { kept: () => undefined, has: () => true };

/** The file's text with other data. One that its author has laid out, or added to, is edited in place. */
function textWith(
  data: Data,
  { format, syntax, wrapping, data: oldData }: Document,
  oldText: string,
  hasOwnValues: boolean,
): string {
  const print = (content: Data) =>
    fileText(format, typeof format.syntax === "object" ? format.syntax.print(content) : content);
  if (syntax !== "json" || (!hasOwnValues && normalized(oldText) === print(oldData)))
    return withLineEndsOf(oldText, print(data));
  return editText(oldText, editsBetween(wrapping?.content ?? oldData, rewrapped(format, data, wrapping) ?? data));
}

/** A hint that starts with a flag means one of `convert`. */
function namingConvert(loss: Loss): Loss {
  return loss.hint ? { ...loss, hint: loss.hint.replace(/^--[\w-]+/, "`skill convert $&`") } : loss;
}

/** The text that a manifest should have, as `convert` writes it with the folder's settings, and what it cannot hold. */
export function syncedManifest(
  old: Document,
  oldText: string,
  input: Input,
  formats: readonly Format[],
): { text: string; losses: Loss[]; handWritten: string[] } {
  const { format } = old;
  const { set } = input.settings;
  const lossless = valueAt(old.data, format.carry.at) !== undefined;
  const converted = convertPart(formats, input, { to: format.name, set: set?.[format.name], lossless, into: BESIDE });
  const fresh = parseAs(format, converted.document).data;
  const data = equal(fresh, old.data) ? fresh : withOwnValues(fresh, converted.losses, old, formats);
  const isStillAssumed = ({ target = "" }: Loss) => equal(valueAt(data, target), valueAt(fresh, target));
  const losses = converted.losses.filter((loss) => loss.kind !== "assumed" || isStillAssumed(loss));
  const isCurrent = equal(data, old.data);
  // A contract that carries this manifest gives it back, with all that was written by hand.
  const isRestored = converted.findings.some(({ code }) => code === "CARRY_RESTORED");
  return {
    text: isCurrent ? oldText : textWith(data, old, oldText, data !== fresh),
    handWritten: isCurrent || isRestored ? [] : handWritten(old, data, set?.[format.name], formats),
    losses: losses.map(namingConvert),
  };
}
