import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // By default vitest leaves one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    projects: [
      // `npm test`: needs nothing but Node.
      { test: { name: "tests", include: ["{packages/*,examples,docs}/test/**/*.test.ts"], testTimeout: 120_000 } },
      // `npm run watch`: core, from its source.
      {
        test: {
          name: "core",
          include: ["packages/core/test/**/*.test.ts"],
          setupFiles: ["packages/core/test/few-runs.ts"],
          isolate: false,
          testTimeout: 120_000,
        },
      },
      // `npm run checks`: needs the corpus, other people's tools or a package registry.
      { test: { name: "checks", include: ["checks/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 } },
    ],
  },
});
