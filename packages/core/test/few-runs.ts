// For `npm run watch`: each property tries the first tenth of the inputs that `npm test` gives it.
import { vi } from "vitest";

vi.mock("fast-check", async (original) => {
  const { default: fc } = await original();
  const assert = (property, { numRuns = 100, ...options } = {}) =>
    fc.assert(property, { ...options, numRuns: Math.ceil(numRuns / 10) });
  return { ...fc, assert, default: { ...fc, assert } };
});
