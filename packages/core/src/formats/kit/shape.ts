// Checks of a value's shape, for what a plug-in gives us. It is JavaScript, so no compiler has held it to our types.
import { listed, quote } from "../../messages/wording.js";
import { isData } from "../../syntax/json.js";

/** What is wrong with the value at a place such as `skill.capabilities[0]`, in words. Undefined if nothing is. */
export type Shape = (value: unknown, at: string) => string | undefined;

function found(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (isData(value)) return "an object";
  return typeof value === "string" ? quote(value, 40) : String(value);
}

/** The shape of the values that pass the test. */
export function shapeOf(wanted: string, test: (value: unknown) => boolean): Shape {
  return (value, at) => {
    if (test(value)) return undefined;
    return at === "" ? `must return ${wanted}` : `must return ${wanted} as \`${at}\`, which is ${found(value)}`;
  };
}

export const text = shapeOf("text", (value) => typeof value === "string");
export const flag = shapeOf("true or false", (value) => typeof value === "boolean");
export const number = shapeOf("a number", (value) => typeof value === "number");
export const callable = shapeOf("a function", (value) => typeof value === "function");
export const object = shapeOf("an object", isData);
export const list = shapeOf("a list", Array.isArray);

export function oneOf(...allowed: readonly string[]): Shape {
  const wanted = listed(
    allowed.map((each) => quote(each)),
    "or",
  );
  return shapeOf(wanted, (value) => allowed.includes(value as string));
}

export function optional(shape: Shape): Shape {
  return (value, at) => (value === undefined ? undefined : shape(value, at));
}

export function listOf(item: Shape): Shape {
  return (value, at) => {
    if (!Array.isArray(value)) return list(value, at);
    for (const [i, each] of value.entries()) {
      const fault = item(each, `${at}[${i}]`);
      if (fault) return fault;
    }
    return undefined;
  };
}

export function nonEmptyListOf(item: Shape): Shape {
  const nonEmpty = shapeOf("a list of one or more", (value) => Array.isArray(value) && value.length > 0);
  return (value, at) => nonEmpty(value, at) ?? listOf(item)(value, at);
}

/** An object with a shape for each field of `T`, so that a new field of ours cannot go unchecked. */
export function objectOf<T>(fields: Record<keyof T, Shape>): Shape {
  return (value, at) => {
    if (!isData(value)) return object(value, at);
    for (const [key, shape] of Object.entries<Shape>(fields)) {
      const fault = shape(value[key], at === "" ? key : `${at}.${key}`);
      if (fault) return fault;
    }
    return undefined;
  };
}

/** An object with any keys. */
export function recordOf(item: Shape): Shape {
  return (value, at) => {
    const keys = isData(value) ? Object.keys(value) : [];
    return objectOf(Object.fromEntries(keys.map((key) => [key, item])))(value, at);
  };
}
