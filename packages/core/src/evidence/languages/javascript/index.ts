// The reader of JavaScript and TypeScript: what their runtimes' names mean, and how a script tells its usage.

import { keptByName } from "../../../syntax/kept.js";
import { RESULTS } from "../../catalog/results.js";
import { readerFor } from "../../flow/read.js";
import type { Reading } from "../../flow/reading.js";
import { sourceOf } from "../../flow/tree.js";
import { readByHand, readsArguments } from "../../usage/by-hand.js";
import { type Drafts, usageFrom } from "../../usage/drafts.js";
import type { Usage } from "../../usage/usage.js";
import { readDeclared } from "./declared.js";
import { fileOf, libraryOf, packageOf } from "./imports.js";
import { readModule } from "./module.js";
import { recordSettings } from "./settings.js";
import { memberValue, parameterValue } from "./values.js";

function canonical(name: string): string {
  return name
    .replace(
      /^(globalThis|global|window|self)\.|^zx\.(?=(fs|path|fetch|minimist)$)|\.(default|promises)$|Sync$(?<=\.\w+Sync)/,
      "",
    )
    .replace(/^bun$/, "Bun")
    .replace(/^(process|Bun|Deno|import\.meta)\.env$/, "environment");
}

function usageOf(reading: Reading): Usage {
  const { module } = reading;
  const drafts: Drafts = new Map();
  const asksIfMain =
    /\.(main|parent)\b/.test(module.text) &&
    module.members.some((read) => /^((require|import\.meta)\.main|module\.parent)$/.test(sourceOf(read)));
  const isProgram = readDeclared(drafts, reading) || readsArguments(reading) || asksIfMain;
  if (isProgram) readByHand(drafts, reading);
  const kind = !module.acts ? "library" : isProgram ? "program" : "statements";
  return usageFrom(drafts, kind, module.text, module.spaces[0]?.doc);
}

export const readJavaScript = readerFor({
  ecosystem: "npm",
  read: readModule,
  fileOf,
  libraryOf,
  packageOf,
  canonical: keptByName(canonical),
  globals: "",
  commandLines: new Map([
    ["process.argv", -2],
    ["Bun.argv", -2],
    ["Deno.args", 0],
  ]),
  results: RESULTS.npm,
  throwsIfMissing: false,
  memberOf: memberValue,
  parameterOf: parameterValue,
  recordOwn: recordSettings,
  usageOf,
});
