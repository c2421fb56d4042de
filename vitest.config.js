import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      // `npm test`: needs nothing but Node.
      { test: { name: "tests", include: ["{packages/*,examples,docs}/test/**/*.test.ts"], testTimeout: 120_000 } },
      // `npm run checks`: needs the corpus, other people's tools or a package registry.
      { test: { name: "checks", include: ["checks/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 } },
    ],
  },
});
