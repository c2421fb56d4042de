// The input that a capability's command is shown with.
import type { Capability, Test } from "../../model/skill.js";
import { sampleOf } from "../../schema/sample.js";
import { someSchema } from "../../schema/walk.js";
import { asData, asList, type Data, equal } from "../../syntax/json.js";

/** The rules that a made-up value may break. */
const HARD_RULES = [
  ...["pattern", "format", "minLength", "maxLength", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf"],
  ...["minItems", "contains", "minProperties", "dependentRequired", "allOf", "anyOf", "oneOf", "not", "if"],
];
const MAX_LENGTH = 300;

/** The input of a case that runs this command and expects it to succeed, if that is short and stands by itself. */
function inputOf({ command: words, expect }: Test, command: readonly string[]): Data | undefined {
  if ((expect.exit_code ?? 0) !== 0 || command.some((word, i) => words[i] !== word)) return undefined;
  const json = words.slice(command.length).find((word) => !word.startsWith("-")) ?? "";
  if (json.length > MAX_LENGTH || /\$(WORKDIR|SKILL_DIR)/.test(json)) return undefined;
  try {
    return asData(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** The first example, else the input of a test case, else a made-up one, which is a placeholder if it may not fit. */
export function sampleInput(
  { id, command = [], inputs, examples }: Capability,
  tests: readonly Test[] = [],
): { input: unknown; isPlaceholder: boolean } {
  const example = examples?.[0]?.input ?? asList(inputs?.examples)[0];
  if (example !== undefined) return { input: example, isPlaceholder: false };
  const madeUp = sampleOf(inputs);
  const tested = tests
    .filter(({ capability = id }) => capability === id)
    .map((test) => inputOf(test, command))
    // The case that create-skill writes for a capability with no example has the made-up input too.
    .find((input) => input !== undefined && !equal(input, madeUp));
  if (tested) return { input: tested, isPlaceholder: false };
  const hasHardRule = someSchema(inputs, (part) => HARD_RULES.some((rule) => rule in part));
  return { input: madeUp, isPlaceholder: hasHardRule && !equal(madeUp, {}) };
}
