// A document in another shape than its format's own: the engine works on the usual one, and reports on the user's.
import type { Format, Unwrapped } from "../formats/kit/format.js";
import { type Data, equal, isData } from "../syntax/json.js";
import { isWithin, valueAt, withValue } from "../syntax/pointer.js";

/** How a file holds its document, and the file's whole content. */
export interface Wrapping extends Omit<Unwrapped, "data"> {
  readonly content: unknown;
}

/** A pointer into the document, as a pointer into the file. What the file has no place for is the file as a whole. */
export function pointerInFile(pointer: string, wrapping?: Wrapping): string {
  if (!wrapping) return pointer;
  return isWithin(pointer, wrapping.part) ? wrapping.at + pointer.slice(wrapping.part.length) : "";
}

/** Findings or losses in a document, with their pointers as its file has them. */
export function inFile<T extends { pointer?: string; file?: string; message: string }>(
  items: readonly T[],
  { wrapping, file }: { readonly wrapping?: Wrapping; readonly file?: string },
): readonly T[] {
  if (!wrapping) return items;
  return items.map((item) => {
    if (item.pointer === undefined || item.file !== file) return item;
    const pointer = pointerInFile(item.pointer, wrapping);
    const namesPlace = item.message.startsWith(`${item.pointer} `);
    const message = namesPlace ? (pointer || "the top level") + item.message.slice(item.pointer.length) : item.message;
    return { ...item, pointer, message };
  });
}

/** A document's data in the shape that its file had. Undefined if that cannot hold all of it, as after an edit. */
export function rewrapped(format: Format, data: Data, wrapping?: Wrapping): unknown {
  if (!wrapping) return undefined;
  const { content, at, part } = wrapping;
  const wrapped = isData(content) ? withValue(content, at, valueAt(data, part)) : valueAt(data, part);
  return equal(format.unwrap?.(wrapped)?.data, data) ? wrapped : undefined;
}
