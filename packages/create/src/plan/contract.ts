import { LATEST, sampleOf, schemaUrl, splitExamples } from "@skillshift/core/internal";
import { compact, EFFECTS, type Effect, unique } from "@skillshift/core/kit";
import type { ContractCapability, ContractPermission, SkillpactContract, TestCase } from "@skillshift/schemas";
import type { Permissions } from "./answers.js";
import type { TemplateSettings } from "./templates.js";

export interface Identity {
  readonly name: string;
  readonly license?: string;
  readonly author?: string;
  readonly permissions?: Permissions;
}

function permissionFrom(scope: Permissions[Effect] = "none"): ContractPermission {
  return typeof scope === "string" ? { level: scope } : { level: "scoped", scope: [...scope] };
}

/** A case for each example in a capability's schemas, else for a made-up input, and one for an input that it has to refuse. */
function casesFor({ id, entry, inputs, outputs, effects }: ContractCapability, isImported: boolean): TestCase[] {
  // A runner replaces $SKILL_DIR and $WORKDIR, even inside JSON.
  const run = (json: string) => [...(entry?.cli ?? []), json.replaceAll("$", "\\u0024")];
  const { examples = [] } = splitExamples(inputs, outputs);
  const network = (isImported && effects.includes("network")) || undefined;
  const succeeding = (name: string, input: unknown, expect: TestCase["expect"]) =>
    compact({
      id: `${id} ${name}`,
      capability: id,
      run: run(JSON.stringify(input)),
      network,
      expect: { ...expect, validate_outputs: outputs !== undefined },
    });
  return [
    ...examples.map(({ input, output }, i) =>
      succeeding(`gives example ${i + 1}`, input, { stdout_json: [{ path: "$", equals: output }] }),
    ),
    ...(examples.length === 0 ? [succeeding("succeeds", sampleOf(inputs), { exit_code: 0 })] : []),
    {
      id: `${id} refuses a bad input`,
      capability: id,
      run: run(inputs?.type === "object" ? "[]" : "{"),
      expect: { exit_code: 2, stderr_contains: "input" },
    },
  ];
}

function startingCapabilities(name: string, { example }: TemplateSettings): ContractCapability[] {
  return [{ id: name, summary: "Follows the instructions in SKILL.md.", effects: [], ...example }];
}

/** The contract of a new project: the template's example or the imported capabilities, started by the template's command. */
export function contractFor(
  identity: Identity,
  settings: TemplateSettings,
  imported?: SkillpactContract,
): SkillpactContract {
  const { name, license, author, permissions: asked = {} } = identity;
  const { command, runtime, mcp, takesCapability } = settings;
  const added = EFFECTS.filter((effect) => asked[effect] !== undefined);
  const given = imported?.capabilities ?? startingCapabilities(name, settings);
  const capabilities = given.map(({ id, summary, effects, ...rest }): ContractCapability => {
    const entry = command
      ? compact({
          cli: takesCapability || given.length > 1 ? [...command, id] : [...command],
          mcp_tool: mcp ? id : undefined,
        })
      : { doc: "SKILL.md" };
    return {
      id,
      summary,
      entry,
      effects: unique([...effects, ...added]).filter((effect) => asked[effect] !== "none"),
      ...rest,
    };
  });
  const permissions = EFFECTS.map((effect) => [
    effect,
    (added.includes(effect) ? undefined : imported?.permissions[effect]) ?? permissionFrom(asked[effect]),
  ]);
  return compact({
    $schema: schemaUrl(LATEST),
    contract_version: LATEST,
    kind: command ? "tool" : "instructions",
    skill: {
      ...imported?.skill,
      name,
      version: imported?.skill.version ?? "0.1.0",
      ...compact({ license, authors: author === undefined ? undefined : [author] }),
    },
    requirements: runtime && { runtimes: [runtime] },
    permissions: Object.fromEntries(permissions),
    capabilities,
    tests: command && { cases: capabilities.flatMap((capability) => casesFor(capability, imported !== undefined)) },
    x: imported?.x,
  });
}
