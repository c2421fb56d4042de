import type { Reader } from "../script.js";
import { readJavaScript } from "./javascript/index.js";
import { readPython } from "./python/index.js";
import { readCommand, readShell } from "./shell/index.js";

/** By language. A script in any other is named as not read. */
export const READERS: Readonly<Record<string, Reader>> = {
  python: readPython,
  javascript: readJavaScript,
  typescript: readJavaScript,
  shell: readShell,
  command: readCommand,
};
