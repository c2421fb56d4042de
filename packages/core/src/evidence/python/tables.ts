// Tables are written as text, and built when a script first needs them.

/** A function that builds its result once. */
export function lazily<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}

/** With `a.{b,c}` written out as `a.b` and `a.c`. */
export function words(text: string): string[] {
  function expand(word: string): string[] {
    const [group, choices = ""] = /\{([^{}]*)\}/.exec(word) ?? [];
    return group ? [...new Set(choices.split(",").flatMap((choice) => expand(word.replace(group, choice))))] : [word];
  }
  return text.trim().split(/\s+/).flatMap(expand);
}
