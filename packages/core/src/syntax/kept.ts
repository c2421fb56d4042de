// Results that are worked out once, and asked for again and again.

/** A function that makes its result when it is first called, and keeps it. */
export function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** The function, which gives its latest result again while it is handed the same text. No caller may change that result. */
export function keepingLatest<Result>(work: (text: string) => Result): (text: string) => Result {
  let latest: { readonly text: string; readonly result: Result } | undefined;
  return (text) => {
    if (latest?.text !== text) latest = { text, result: work(text) };
    return latest.result;
  };
}

const MAX_NAMES = 10_000;
const MAX_LENGTH = 200;

/** A function that keeps its result for each name. The same few recur, and the limits are for input in which they do not. */
export function keptByName<T>(make: (name: string) => T): (name: string) => T {
  const kept = new Map<string, T>();
  return (name) => {
    const known = kept.get(name);
    if (known !== undefined || kept.has(name)) return known as T;
    if (name.length > MAX_LENGTH) return make(name);
    if (kept.size >= MAX_NAMES) kept.clear();
    // A name that is cut from a file's text would keep all of that in memory.
    const copy = name.split("").join("");
    const made = make(copy);
    kept.set(copy, made);
    return made;
  };
}

/** A function that keeps its result for as long as its first argument lives. Only the first call's `context` counts. */
export function keptFor<Key extends object, T extends object, Context = void>(
  make: (key: Key, context: Context) => T,
): (key: Key, context: Context) => T {
  const kept = new WeakMap<Key, T>();
  return (key, context) => {
    let made = kept.get(key);
    if (!made) {
      made = make(key, context);
      kept.set(key, made);
    }
    return made;
  };
}
