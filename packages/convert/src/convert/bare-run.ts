import { resolve } from "node:path";
import type { Found } from "../files/find.js";

/** What a `Run` over these skills starts from: it has done nothing yet, and makes only copies for hosts. */
export function bareRun(found: readonly Found[]) {
  return {
    found,
    paths: found.map(({ path }) => path),
    inputs: new Set(found.map(({ path }) => resolve(path))),
    targets: [],
    failOn: [],
    skipsSurvey: true,
    destination: { kind: "beside" },
    outputFolders: [],
    installedNow: new Map(),
    claimedPaths: new Map(),
    claimedNames: new Map(),
  } as const;
}
