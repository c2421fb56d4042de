import { asData, compact, type Data, own } from "./json.js";

/** The JSON Pointer (RFC 6901) that lies `keys` below `pointer`. */
export function below(pointer: string, ...keys: readonly (string | number)[]): string {
  let result = pointer;
  for (const key of keys) {
    const escapes = typeof key === "string" && (key.includes("~") || key.includes("/"));
    result += `/${escapes ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key}`;
  }
  return result;
}

/** The keys that a pointer is made of. */
export function keysOf(pointer: string): string[] {
  // `split` takes several times as long on short texts, and the audit follows hundreds of pointers for each skill.
  const keys: string[] = [];
  for (let start = 0; start < pointer.length; ) {
    const end = pointer.indexOf("/", start + 1);
    keys.push(pointer.slice(start + 1, end < 0 ? undefined : end));
    start = end < 0 ? pointer.length : end;
  }
  return pointer.includes("~") ? keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")) : keys;
}

/** The pointer one level up; the root is its own parent. */
export function parentOf(pointer: string): string {
  return pointer.slice(0, pointer.lastIndexOf("/"));
}

/** True when `pointer` is `ancestor` or lies below it. */
export function isWithin(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

/** The pointer with `*` for each index: how tables of rules name a place. */
export function patternOf(pointer: string): string {
  return pointer.replace(/\/\d+(?=\/|$)/g, "/*");
}

/** The value at a pointer, or undefined. */
export function valueAt(data: unknown, pointer: string): unknown {
  let value = data;
  for (const key of keysOf(pointer)) value = own(value, key);
  return value;
}

/** A copy with `value` at a pointer, making objects on the way. An undefined value removes the key or item. */
export function withValue(data: Data, pointer: string, value: unknown): Data {
  if (value === undefined && valueAt(data, pointer) === undefined) return data;
  return replaced(data, keysOf(pointer), value) as Data;
}

/** A copy without the values at these pointers. */
export function without(data: Data, pointers: readonly string[]): Data {
  return pointers.reduce((rest, pointer) => withValue(rest, pointer, undefined), data);
}

function replaced(container: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(own(container, key), rest, value);
  if (!Array.isArray(container)) return compact({ ...asData(container), [key]: child });
  return child === undefined ? container.toSpliced(Number(key), 1) : container.toSpliced(Number(key), 1, child);
}
