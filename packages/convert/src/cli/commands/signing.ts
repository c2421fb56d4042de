// hash, keygen and sign.
import { type Found, findSkills } from "../../files/find.js";
import type { Sealing } from "../../integrity/contract-file.js";
import { findingLines } from "../../report/findings.js";
import { safe, stderr, stdout } from "../../report/terminal.js";
import { chosen, UsageError } from "../../usage.js";
import { fail, inTurn, printResult } from "../batch.js";
import { command, jsonFlag, onlyInput } from "../command.js";
import { textOption } from "../program.js";

async function forEachContract(
  inputs: readonly string[],
  json: boolean | undefined,
  work: (found: Found) => Sealing,
): Promise<void> {
  // A skill's hashes cover all below it, so nothing there is a skill to seal by itself.
  const { found } = await findSkills(inputs, { shallow: true });
  const contracts = found.filter(({ manifests }) => !manifests || manifests[0]?.format.name === "skillpact");
  await inTurn(contracts.length > 0 ? contracts : found.slice(0, 1), work, ({ summary, ...result }) => {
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
  async run({ json }, inputs) {
    await forEachContract(inputs, json, (await import("../../integrity/hash.js")).hashSkill);
  },
});

export const keygen = command({
  usage: "keygen <file>",
  summary: "Make an ed25519 private key, and print its public key",
  flags: {},
  examples: [["skill keygen ~/.keys/skills.pem", "Keep the key outside every skill"]],
  async run(_, inputs) {
    const [file] = onlyInput(inputs);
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
  async run({ key: keyFile, role = "author", signer, json }, inputs) {
    const options = { keyFile, signer, role: chosen("role", role, ["author", "reviewer", "scanner"]) };
    const [{ readKey }, { signSkill }] = await Promise.all([
      import("../../integrity/keys.js"),
      import("../../integrity/sign.js"),
    ]);
    const key = readKey(keyFile);
    await forEachContract(inputs, json, (found) => signSkill(found, { ...options, key }));
  },
});
