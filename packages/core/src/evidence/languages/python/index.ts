// The reader of Python: what its runtime's names mean, and how a script tells its usage.

import { keptByName } from "../../../syntax/kept.js";
import { packageOnPypi } from "../../catalog/index.js";
import { RESULTS } from "../../catalog/results.js";
import { readerFor } from "../../flow/read.js";
import type { Reading } from "../../flow/reading.js";
import { sourceOf } from "../../flow/tree.js";
import { HOLE } from "../../script.js";
import { readByHand, readsArguments } from "../../usage/by-hand.js";
import { type Drafts, usageFrom } from "../../usage/drafts.js";
import { summaryOf } from "../../usage/summary.js";
import type { Usage } from "../../usage/usage.js";
import { readArgparse } from "./argparse.js";
import { readClick } from "./click.js";
import { readsOwnFile, recordOpenedFiles } from "./files.js";
import { readGetopt } from "./getopt.js";
import { fileOf } from "./imports.js";
import { optionValue, parameterValue } from "./options.js";
import { recordSettings } from "./settings.js";
import { readModule } from "./statements.js";

function usageOf(reading: Reading): Usage {
  const { module } = reading;
  const drafts: Drafts = new Map();
  readArgparse(drafts, reading);
  readClick(drafts, reading);
  if (drafts.size === 0) readGetopt(drafts, reading);
  if (drafts.size === 0 && readsArguments(reading)) readByHand(drafts, reading);
  const asksIfMain = module.comparisons.some(
    (test) => /__name__/.test(sourceOf(test)) && /__main__/.test(sourceOf(test)),
  );
  const isProgram = asksIfMain || drafts.size > 0 || module.path.endsWith("__main__.py");
  const kind = isProgram ? "program" : module.acts ? "statements" : "library";
  return usageFrom(drafts, kind, module.text, summaryOf(module.spaces[0]?.doc));
}

export const readPython = readerFor({
  ecosystem: "pypi",
  read: readModule,
  fileOf,
  submoduleOf: (module, member) => `${module}${module.endsWith(".") ? "" : "."}${member}`,
  libraryOf: (module) => (module.startsWith(".") || module.includes(HOLE) ? undefined : module),
  packageOf: packageOnPypi,
  canonical: keptByName((name) =>
    name.replace(/^os\.environb?$/, "environment").replace(/^(os\.getenvb?|decouple\.config)$/, "environment.get"),
  ),
  globals: "builtins.",
  commandLines: new Map([["sys.argv", -1]]),
  results: RESULTS.pypi,
  throwsIfMissing: true,
  memberOf: optionValue,
  parameterOf: parameterValue,
  readsOwnFile,
  recordOwn(reading) {
    recordOpenedFiles(reading);
    recordSettings(reading);
  },
  usageOf,
});
