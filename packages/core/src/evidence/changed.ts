/** `{ ...base, ...changes }` for busy code. V8 gives each copy of a spread's copy a new shape, which slows all that read it. */
export const changed = <T extends object>(base: T, changes: Partial<T>): T => Object.assign({}, base, changes);
