import type { Requirements } from "../../model/skill.js";
import { asList, asText, compact, type Data, isData, own, spelled, unlessEmpty } from "../../syntax/json.js";

const entriesOf = (requirements: unknown, key: string) =>
  asList(own(requirements, key))
    .filter(isData)
    .filter(({ name }) => typeof name === "string");

/** A contract's `requirements`. Their checks are the contract's alone. */
export function readRequirements(requirements: unknown): Requirements | undefined {
  if (!isData(requirements)) return undefined;
  const namesOf = (key: string) => entriesOf(requirements, key).map(({ name }) => String(name));
  const all = ["runtimes", "binaries", "packages"].flatMap((key) => entriesOf(requirements, key));
  return {
    runtimes: namesOf("runtimes"),
    programs: namesOf("binaries"),
    variables: [
      ...entriesOf(requirements, "env").map(({ name, required, secret, description }) => {
        const flags = { isRequired: required === true, isSecret: secret === true };
        return compact({ name: String(name), ...flags, description: asText(description) });
      }),
      // The variable that locates another skill.
      ...entriesOf(requirements, "skills").flatMap(({ env }) =>
        typeof env === "string" ? { name: env, isRequired: false, isSecret: false } : [],
      ),
    ],
    packages: entriesOf(requirements, "packages").map(({ ecosystem, name }) => ({
      ecosystem: spelled(ecosystem),
      name: String(name),
    })),
    versions: Object.fromEntries(
      all.flatMap(({ name, version }) => (typeof version === "string" ? [[name, version]] : [])),
    ),
    optional: all.filter(({ optional }) => optional === true).map(({ name }) => String(name)),
  };
}

export function writeRequirements({
  runtimes,
  programs,
  variables,
  packages,
  optional = [],
  versions,
}: Requirements): Data | undefined {
  const entry = (name: string) =>
    compact({ name, version: own(versions, name), optional: optional.includes(name) || undefined });
  return unlessEmpty(
    compact({
      runtimes: unlessEmpty(runtimes.map(entry)),
      binaries: unlessEmpty(programs.map(entry)),
      env: unlessEmpty(
        variables.map(({ name, isRequired, isSecret }) =>
          compact({ name, required: isRequired, secret: isSecret || undefined }),
        ),
      ),
      packages: unlessEmpty(packages.map(({ ecosystem, name }) => ({ ecosystem, ...entry(name) }))),
    }),
  );
}
