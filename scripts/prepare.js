// Builds for `npm pack` and for an install from git.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { root, runTask } from "./workspace.js";

/** `npm install -g git+…` leaves the package as a link into a temporary clone, which a cache clean breaks. */
function replaceLinkIntoClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inClone } = process.env;
  if (global !== "true" || !prefix || !inClone) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "skillshift");
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// pnpm runs this script too, in the middle of the install that the build starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  runTask("build");
  replaceLinkIntoClone();
}
