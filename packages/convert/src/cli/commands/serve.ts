import { STDIN } from "../../files/read.js";
import { findingLines } from "../../report/findings.js";
import { stderr } from "../../report/terminal.js";
import { serveSkills } from "../../runner/index.js";
import { UsageError } from "../../usage.js";
import { command } from "../command.js";
import { sandboxFlag } from "../consent.js";
import { pluginFlag } from "../plugins.js";
import { EXIT, listOption, textOption } from "../program.js";

export const serve = command({
  usage: "serve [inputs..]",
  summary: "Offer skills to an agent as an MCP server, each call in the sandbox of `skill run`",
  flags: {
    policy: textOption("Hold every call to this skillpact policy"),
    "pass-env": listOption("Pass this variable to the skills that declare it"),
    timeout: textOption("Stop a command after this many seconds (default: 120)"),
    sandbox: sandboxFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill serve my-skill", "Serve one skill on standard input and output"],
    ["skill serve skills --policy policy.json", "Serve all that the policy allows"],
  ],
  prepare(inputs) {
    if (inputs.includes(STDIN)) throw new UsageError("standard input is for the client here, so it cannot be a skill");
    // What a plug-in logs must not get into the protocol.
    globalThis.console = new console.Console(process.stderr);
  },
  async run(flags, { inputs, engine }) {
    const ending = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => ending.abort());
    await serveSkills(inputs, {
      engine,
      policy: flags.policy,
      passEnv: flags["pass-env"],
      timeout: flags.timeout === undefined ? undefined : Number(flags.timeout),
      sandbox: flags.sandbox,
      signal: ending.signal,
      // Unlike `stderr.print`, this does not wait for a client that leaves standard error unread.
      onFinding: (finding) => console.error("%s", findingLines([finding], undefined, stderr).join("\n")),
    });
    // Leaving through `exit` also ends what cannot be cancelled, such as a policy's hook.
    process.exit(ending.signal.aborted ? EXIT.cancelled : 0);
  },
});
