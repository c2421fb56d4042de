// hash, keygen and sign.
import type { SignResult } from "../../integrity/contract-file.js";
import { hashFiles } from "../../integrity/hash.js";
import type { SignOptions } from "../../integrity/sign.js";
import { findingLines } from "../../report/findings.js";
import { safe, stderr, stdout } from "../../report/terminal.js";
import { UsageError } from "../../usage.js";
import { fail, printResult, reporting } from "../batch.js";
import { command, jsonFlag, onlyInput } from "../command.js";
import { textOption } from "../program.js";

function reportingSeals(json: boolean | undefined) {
  return reporting(({ summary, ...result }: SignResult) => {
    if (!result.ok) fail();
    if (json) return printResult(result);
    stderr.print(findingLines(result.findings, result.source, stderr));
    if (summary) stdout.print([`${safe(result.source)}: ${summary}`]);
  });
}

export const hash = command({
  usage: "hash [inputs..]",
  summary: "List the hash of every file of a skill in its contract",
  flags: { json: jsonFlag },
  examples: [["skill hash dist/my-skill", "Hash the built copy of a skill"]],
  async run({ json }, { inputs }) {
    await hashFiles(inputs, { onSkill: reportingSeals(json) });
  },
});

export const keygen = command({
  usage: "keygen <file>",
  summary: "Make an ed25519 private key, and print its public key",
  flags: {},
  examples: [["skill keygen ~/.keys/skills.pem", "Keep the key outside every skill"]],
  async run(_, { inputs }) {
    const file = onlyInput(inputs);
    if (file === undefined || file === "-") throw new UsageError("name a file for the private key");
    stdout.print([(await import("../../integrity/keys.js")).createKey(file)]);
    stderr.print([`The private key is in ${safe(file)}. Hosts trust it by the public key above.`]);
  },
});

export const sign = command({
  usage: "sign [inputs..]",
  summary: "Sign a hashed skill's contract",
  flags: {
    key: { ...textOption("The private key's file"), demandOption: true },
    role: textOption("author (the default), reviewer or scanner"),
    signer: textOption("A name to show beside the signature"),
    json: jsonFlag,
  },
  examples: [["skill sign dist/my-skill --key ~/.keys/skills.pem", "Sign as the author"]],
  async run({ key, role = "author", signer, json }, { inputs }) {
    const { signFiles } = await import("../../integrity/sign.js");
    await signFiles(inputs, { key, signer, role: role as SignOptions["role"], onSkill: reportingSeals(json) });
  },
});
