import type { Opened } from "../read/opened.js";
import { parentOf, valueAt } from "../syntax/pointer.js";

/** Finds where in a document a part of the model came from. Parts that it does not spell out have no pointer. */
export type Trace = (part: string) => string[];

/** The trace for one document. A part with no origin of its own lies below its nearest ancestor's. */
export function traceIn({ reading, data }: Opened): Trace {
  const origins = new Map(reading.origins().map(([part, ...pointers]) => [part, pointers]));
  return (part) => {
    let known = part;
    while (known && !origins.has(known)) known = parentOf(known);
    const pointers = (origins.get(known) ?? []).map((pointer) => pointer + part.slice(known.length));
    return pointers.filter((pointer) => valueAt(data, pointer) !== undefined);
  };
}
