// The audit of a conversion in which either side may be two files: a contract and its SKILL.md.
import type { Loss } from "@skillshift/schemas";
import type { CompanionFate } from "../convert/companion.js";
import type { Draft, Note } from "../formats/kit/format.js";
import type { Skill } from "../model/skill.js";
import { COMPANION_FIELDS, type Opened } from "../read/opened.js";
import { equal } from "../syntax/json.js";
import { audit } from "./audit.js";

const onlyIn = ({ format }: Opened) =>
  ({ kind: "changed", message: `only the ${format.fileName} that goes with it holds this` }) as const;

/** Notes on what the output's companion holds, for an audit that has to do without it. */
function companionNotes(companion: Opened, skill: Skill, fate: CompanionFate): Note[] {
  const { fileName } = companion.format;
  const missing = {
    kind: "dropped",
    message: `it belongs in a ${fileName}`,
    hint: "--out <folder>/ writes one beside it",
    onlyIfGone: true,
  } as const;
  const held = COMPANION_FIELDS.filter((field) => equal(companion.skill[field], skill[field]));
  return held.map((field) => ({ ...(fate === "returned" ? onlyIn(companion) : missing), at: `/${field}` }));
}

/** Every loss of the source and its companion. The output's companion counts in full only if it will lie beside it. */
export function measure(
  source: Opened,
  skill: Skill,
  output: Opened,
  draft: Draft,
  fate: CompanionFate,
  isRestore = false,
): Loss[] {
  const { companion } = output;
  const isAlone = fate === "returned" || fate === "unused";
  const notes = [...(companion && isAlone ? companionNotes(companion, skill, fate) : []), ...draft.notes];
  const trip = {
    source,
    skill,
    isRestore,
    target: output.format,
    draft: { ...draft, notes },
    back: isAlone ? output.reading.skill : output.skill,
  };
  return (source.companion ? [source, source.companion] : [source]).flatMap((file) => {
    const goesAlong = companion && fate !== "unused" && equal(file.data, companion.data);
    if (equal(file.data, output.data) || (goesAlong && !isAlone)) return [];
    return audit(file, trip).map((loss) =>
      goesAlong && loss.kind === "dropped" ? { ...loss, ...onlyIn(companion) } : loss,
    );
  });
}
