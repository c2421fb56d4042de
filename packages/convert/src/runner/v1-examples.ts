import { type Call, caseWord, type RecordedCase, shellLine } from "@skillshift/core/internal";
import { asTexts, type Data, equal, listed, own, type Skill } from "@skillshift/core/kit";
import type { V1Manifest } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import { checkAgainst } from "../validate/user-schema.js";
import { chosenBy, exampleCall, recordedCases, type Starter } from "./example-calls.js";
import { endingFailure, notJson } from "./expectations.js";
import { jsonIn, mismatch, valueAtPath } from "./json-output.js";
import { DEFAULT_TIMEOUT_S, type Trial } from "./trial.js";
import { enforcementOf } from "./v1-limits.js";
import { variesOf, withoutVarying } from "./varying.js";
import type { Workspace } from "./workspace.js";

export interface ExampleOptions extends Starter {
  readonly ignore: readonly string[];
  readonly passEnv: readonly string[];
}

/** A command after `--` gets JSON, which is of no use to a script that takes flags. */
function whyNotStarted({ inputs }: V1Manifest): string {
  const next = JSON.stringify(inputs).includes('"x-cli":')
    ? "it takes flags, so it needs its contract beside it, as `skill convert --to v1 --with-files` gives"
    : "put its command after --";
  return `nothing says how to start the skill: ${next}`;
}

/** What is left out of an example's output: what the command line, the manifest and the contract beside it name. */
function variesIn(manifest: V1Manifest, input: Data, { ignore, contract, skill }: ExampleOptions): string[] {
  const id = skill && chosenBy(input, skill)?.capability.id;
  const capability = contract?.capabilities.find((one) => one.id === id);
  return [...ignore, ...(asTexts(own(manifest, "x-varies")) ?? []), ...variesOf(capability)];
}

/** A recorded example has to match only where its case demands a value, as the others vary. */
function differences(expected: unknown, actual: unknown, recorded: RecordedCase | undefined): string[] {
  const rules = recorded?.test.expect.stdout_json ?? [{ path: "$", equals: expected }];
  return rules.flatMap((rule) => {
    const [wanted, got] = [valueAtPath(expected, rule.path), valueAtPath(actual, rule.path)];
    const name = rule.path === "$" ? "the output" : `${rule.path} of the output`;
    if ("equals" in rule) return equal(wanted, got) ? [] : `${name} ${mismatch(wanted, got)}`;
    return wanted !== undefined && got === undefined ? `${name} is missing` : [];
  });
}

/** Gives the example fresh copies of its case's files, in `folder`. Tells why it could not, if so. */
async function stage(script: string, folder: string, workspace: Workspace): Promise<string | undefined> {
  const command = ["sh", "-c", `mkdir ${folder} && cd ${folder} && ${script}`];
  const failure = endingFailure(await workspace.run(command, { timeoutS: DEFAULT_TIMEOUT_S }));
  return failure && `its files could not be set up: ${failure}`;
}

/** The workspace runs a command in `$WORKDIR`, and replaces variables in all its words. A shell gets round both. */
function commandFor({ words }: Call, program: string, folder: string | undefined): string[] {
  const started = words.map((word, i) => (i === 0 ? { ...word, text: program } : word));
  const hasDollar = started.some(({ text, isValue }) => isValue && text.includes("$"));
  if (folder === undefined && !hasDollar) return started.map(({ text }) => text);
  return ["sh", "-c", `cd ${caseWord(folder ?? ".")} && ${shellLine({ words: started })}`];
}

/** A v1 manifest's examples: each input goes to the skill, and the output has to match. */
export function exampleTrials(manifest: V1Manifest, { permissions }: Skill, options: ExampleOptions): Trial[] {
  const { examples = [] } = manifest;
  const memoryMb = Number(own(manifest.runtime, "memory_mb")) || undefined;
  const cases = recordedCases(
    examples.map(({ input }): Data => input),
    options,
  );
  return examples.map(({ name, input: given, output }, i): Trial => {
    const [id, filled, recorded] = [name ?? `example ${i + 1}`, structuredClone(given), cases[i]];
    const { skip_unless_env = [], timeout_s = DEFAULT_TIMEOUT_S } = recorded?.test ?? {};
    const timeoutS = Number(own(manifest.runtime, "timeout_ms")) / 1000 || timeout_s;
    const network = permissions.network.level !== "none" && (!recorded || recorded.test.network === true);
    checkAgainst(manifest.inputs, [["", filled]], "SCHEMA", true);
    const lacking = skip_unless_env.filter((variable) => !options.passEnv.includes(variable) || !process.env[variable]);
    if (lacking.length > 0) return { id, network, run: `it needs ${listed(lacking)} set, and passed with --pass-env` };
    let call: Call | undefined;
    try {
      call = exampleCall(given, filled, recorded !== undefined, options);
    } catch (thrown) {
      return { id, network, run: async () => failureOf(thrown).map(({ message }) => message) };
    }
    if (!call) return { id, network, run: whyNotStarted(manifest) };
    const { words, stdin } = call;
    return {
      id,
      network,
      async run(workspace, unenforced) {
        const ownFolder = `example-${i + 1}`;
        const unstaged = recorded?.script && (await stage(recorded.script, ownFolder, workspace));
        if (unstaged) return [unstaged];
        const programs = words.slice(0, 1).map(({ text }) => text);
        const enforcement = await enforcementOf(programs, { permissions, memoryMb }, workspace);
        for (const limit of enforcement.unenforced) unenforced(limit);
        const folder = recorded?.script ? `${ownFolder}/${recorded.folder}` : undefined;
        const outcome = await workspace.run(commandFor({ words }, enforcement.command[0] ?? "", folder), {
          limits: enforcement.limits,
          programs: [...programs, ...enforcement.command],
          timeoutS,
          network,
          input: stdin,
          passed: options.passEnv,
        });
        const [ending, json] = [endingFailure(outcome), jsonIn(outcome.stdout)];
        if (ending && enforcement.enforced.length > 0)
          return [`${ending}\nIt ran within its manifest's limits: ${enforcement.enforced.join(", ")}.`];
        if (ending || !json) return [ending ?? notJson(outcome)];
        const varies = variesIn(manifest, given, options);
        return differences(withoutVarying(output, varies), withoutVarying(json.value, varies), recorded);
      },
    };
  });
}
