// A schema as logic. Each fact is about one type of value and is false of all others, so `not` needs no special rules.
import { isData, unique } from "../../syntax/json.js";

export const TYPES = ["string", "number", "boolean", "object", "array", "null"] as const;
export type Type = (typeof TYPES)[number];

export type Fact =
  | { op: "type"; type: Type }
  | { op: "among"; type: Type; values: readonly unknown[] }
  | { op: "atLeast" | "above" | "multipleOf"; type: "number"; limit: number }
  | { op: "minSize"; type: "string" | "array" | "object"; limit: number }
  | { op: "pattern"; type: "string"; source: string }
  | { op: "unique"; type: "array" }
  | { op: "item"; type: "array"; index: number; value: Formula }
  | { op: "someItems"; type: "array"; from: number; count: number; value: Formula }
  | { op: "property"; type: "object"; name: string; value: Formula }
  | { op: "someProperty"; type: "object"; key: Formula; value: Formula };

type Shape =
  | Fact
  | { op: "all"; parts: readonly Formula[] }
  | { op: "not"; part: Formula }
  | { op: "later"; get: () => Formula }
  | { op: "opaque" };
export type Formula = Shape & { id: number };
export type Logic = ReturnType<typeof newLogic>;

/** The JSON type of a value. */
export function typeOf(value: unknown): Type {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as Type);
}

/** Makes formulas so that equal ones are the same object: what two schemas share then cancels at no cost. */
export function newLogic() {
  const known = new Map<string, Formula>();
  function shared(key: string, shape: Shape): Formula {
    const formula = known.get(key) ?? { ...shape, id: known.size };
    known.set(key, formula);
    return formula;
  }
  const not = (part: Formula) => (part.op === "not" ? part.part : shared(`!${part.id}`, { op: "not", part }));
  const yes = shared("", { op: "all", parts: [] });
  const no = not(yes);

  function all(...given: Formula[]): Formula {
    const parts = unique(given.flatMap((part) => (part.op === "all" ? part.parts : [part])));
    if (parts.includes(no)) return no;
    if (parts.length === 1 && parts[0]) return parts[0];
    const ids = parts.map(({ id }) => id).sort((a, b) => a - b);
    return shared(ids.join(), { op: "all", parts });
  }
  const any = (...parts: Formula[]) => not(all(...parts.map(not)));

  function fact(shape: Fact): Formula {
    if ("value" in shape && shape.value === no) return no;
    const fields = Object.values(shape).map((field) => (isData(field) ? field.id : field));
    return shared(JSON.stringify(fields), shape);
  }
  const is = (type: Type) => fact({ op: "type", type });
  const property = (name: string, value = yes) => fact({ op: "property", type: "object", name, value });
  const item = (index: number, value: Formula) => fact({ op: "item", type: "array", index, value });
  const someProperty = (key: Formula, value: Formula) => fact({ op: "someProperty", type: "object", key, value });
  const minSize = (type: "string" | "array" | "object", limit: number) => fact({ op: "minSize", type, limit });
  const someItems = (from: number, value: Formula, count = 1) =>
    count > 0 ? fact({ op: "someItems", type: "array", from, count, value }) : is("array");

  function exactly(value: object): Formula {
    const type = Array.isArray(value) ? "array" : "object";
    const parts = Object.entries(value).map(([key, inner], i) =>
      type === "array" ? item(i, among([inner])) : property(key, among([inner])),
    );
    return all(is(type), not(minSize(type, parts.length + 1)), ...parts);
  }
  function among(given: readonly unknown[]): Formula {
    const options = TYPES.flatMap((type) => {
      const values = given.filter((value) => typeOf(value) === type);
      if (type === "object" || type === "array") return (values as object[]).map(exactly);
      return values.length > 0 ? [fact({ op: "among", type, values })] : [];
    });
    return any(...options);
  }

  /** Stands for a formula that is still being made, as in a recursive schema. */
  const later = (get: () => Formula) => shared(`#${known.size}`, { op: "later", get });
  /** Stands for a rule that is not understood, and so may hold or not. */
  const opaque = () => shared(`#${known.size}`, { op: "opaque" });
  return { yes, no, not, all, any, fact, is, property, item, someProperty, someItems, minSize, among, later, opaque };
}
