// `npm run types`: the part of sync.mjs that writes src/types.ts.
process.argv.push("--types");
await import("./sync.mjs");
