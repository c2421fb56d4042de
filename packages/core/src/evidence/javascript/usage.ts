// How a script is called.
import type { Usage } from "../script.js";
import type { Context } from "./context.js";

/** From the file's own code. */
export function usageOf({ module }: Context): Usage {
  const runs = module.file.program.body.some(({ type }) =>
    /^(Expression|If|Try|For\w*|While|Switch)Statement$/.test(type),
  );
  return { kind: /\bargv\b/.test(module.text) ? "program" : runs ? "statements" : "library", arguments: [] };
}
