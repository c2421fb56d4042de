import { asData, type Data } from "./json.js";
import { keysOf, parentOf, valueAt, withValue } from "./pointer.js";

/** One change to a document, as data, so that it can be made to the text as well. Missing objects are made on the way. */
export type Edit =
  | { readonly op: "set"; readonly at: string; readonly value: unknown }
  | { readonly op: "add"; readonly at: string; readonly entries: Data }
  | { readonly op: "move"; readonly at: string; readonly to: string };

/** The data with the edit made. A key that moves within its object keeps its position. */
export function editData(data: Data, edit: Edit): Data {
  switch (edit.op) {
    case "set":
      return withValue(data, edit.at, edit.value);
    case "add":
      return withValue(data, edit.at, { ...asData(valueAt(data, edit.at)), ...edit.entries });
    case "move": {
      const holder = parentOf(edit.at);
      if (holder !== parentOf(edit.to))
        return withValue(withValue(data, edit.at, undefined), edit.to, valueAt(data, edit.at));
      const [from, to] = [edit.at, edit.to].map((pointer) => keysOf(pointer).at(-1));
      const entries = Object.entries(asData(valueAt(data, holder)) ?? {});
      return withValue(
        data,
        holder,
        Object.fromEntries(entries.map(([key, value]) => [key === from ? to : key, value])),
      );
    }
  }
}
