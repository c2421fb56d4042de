import type { Document } from "../read/document.js";
import type { Source } from "../read/source.js";
import { asText } from "../syntax/json.js";
import { parentOf, valueAt } from "../syntax/pointer.js";

/** Finds where in a document a part of the model came from. Parts that it does not spell out have no pointer. */
export type Trace = (part: string) => string[];

/** The skill's name as its main file spells it, before it is made a slug. */
export function nameAsSpelt({ main }: Source): string | undefined {
  const [pointer] = traceIn(main)("/name");
  return pointer === undefined ? undefined : asText(valueAt(main.data, pointer));
}

/** The trace for one document. A part with no origin of its own lies below its nearest ancestor's. */
export function traceIn(document: Document): Trace {
  const { data } = document;
  const origins = document.origins();
  return (part) => {
    let above = part;
    while (above && !origins.has(above)) above = parentOf(above);
    const pointers = (origins.get(above) ?? []).map((pointer) => pointer + part.slice(above.length));
    return pointers.filter((pointer) => valueAt(data, pointer) !== undefined);
  };
}
