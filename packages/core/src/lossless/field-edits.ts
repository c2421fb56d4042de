import type { CAPABILITY_FIELDS, SkillField } from "../model/skill.js";
import { asData, equal, unlessEmpty } from "../syntax/json.js";
import { editSchema } from "./schema-edits.js";
import { asLists, editData, editEntries, editItems, type Views } from "./views.js";

type Field = SkillField | (typeof CAPABILITY_FIELDS)[number];

// A format leaves out an empty list or object, and the carried one may hold more than was shown.
function editList({ carried = [], written = [], shown = [] }: Views): unknown {
  const lists = asLists({ carried, written, shown });
  return lists && unlessEmpty(editItems(lists));
}

function editObject({ carried, written, shown }: Views): unknown {
  const objects = { carried: asData(carried) ?? {}, written: asData(written) ?? {}, shown: asData(shown) ?? {} };
  return unlessEmpty(editEntries(objects, editData));
}

/** Of joined capabilities, only the first paragraph of each summary is read back as the summary. */
function editSummary({ carried, written, shown }: Views): unknown {
  if (typeof carried !== "string" || typeof written !== "string" || typeof shown !== "string") return shown;
  return carried.startsWith(`${written}\n\n`) ? shown + carried.slice(written.length) : shown;
}

/** The fields that have parts. Any other is replaced whole. */
const EDITORS: Partial<Record<Field, (views: Views) => unknown>> = {
  summary: editSummary,
  inputs: editSchema,
  outputs: editSchema,
  examples: editList,
  tags: editList,
  metadata: editObject,
  hints: editObject,
};

/** The fields whose content the edits change, with their new values. */
export function editFields<F extends Field>(
  fields: readonly F[],
  { carried, written, shown }: Views<Partial<Record<F, unknown>> | undefined>,
): [F, unknown][] {
  return fields.flatMap((field): [F, unknown][] => {
    const edit = EDITORS[field];
    if (!edit || !written) return [[field, shown?.[field]]];
    const value = edit({ carried: carried?.[field], written: written[field], shown: shown?.[field] });
    return equal(value, carried?.[field]) ? [] : [[field, value]];
  });
}
