// What a skill's scripts need of the machine, with the versions that the skill states.

import type { Requirements } from "../../model/skill.js";
import { asTexts, groupBy, own, unlessEmpty } from "../../syntax/json.js";
import { isAmbient } from "../catalog/variables.js";
import { metadataIn } from "../launchers.js";
import { entriesIn, tomlOf } from "../package-lists.js";
import type { SkillScript, Survey } from "../survey.js";
import { filesAtWork, scriptsAtWork, valuesIn } from "./shown.js";

const SECRET =
  /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|AUTH|COOKIE|DSN|WEBHOOK|DATABASE_URL|CONNECTION_STRING)(_|$)/i;
const NO_SECRET = /_(PATH|FILE|DIR|LIMIT|COUNT|NAME|TYPE)$/i;
/** `name[extra]>=1.2,<2`, as pip takes it. */
const PINNED =
  /(?<![\w.-])([a-z][\w.-]{0,80})(?:\[[\w,-]*\])? ?((?:[=~<>!]=|[<>]) ?\d[\w.*]*(?:, ?(?:[=~<>!]=|[<>]) ?\d[\w.*]*)*)/gi;

/** True for a variable whose name suggests a key or a token. */
export function isSecretName(variable: string): boolean {
  return SECRET.test(variable) && !NO_SECRET.test(variable);
}

/** By ecosystem and name. Of several places, the nearest to the script counts, and that is the last here. */
function versionsIn(scripts: readonly SkillScript[], { textOf }: Survey, instructions: string): Map<string, string> {
  const beside = (name: string) => ["", "scripts/"].map((folder) => textOf(folder + name));
  const projects = [
    ...beside("pyproject.toml").map((text) => own(tomlOf(text), "project")),
    ...scripts.map(({ path }) => tomlOf(metadataIn(textOf(path) ?? ""))),
  ];
  const lines = [
    ...(instructions.match(/\b(pip3? install|uv add|--with) .*/g) ?? []),
    ...beside("requirements.txt").map((text = "") => text.replace(/[#;].*/g, "")),
    ...projects
      .flatMap((project) => asTexts(own(project, "dependencies")) ?? [])
      .map((line) => line.replace(/;.*/s, "")),
  ];
  const versions = new Map<string, string>();
  for (const [, name = "", version = ""] of lines.join("\n").matchAll(PINNED))
    versions.set(`pypi ${name.toLowerCase().replaceAll("_", "-")}`, version.replaceAll(" ", ""));
  for (const [name, range] of beside("package.json").flatMap((text) => entriesIn(text, "dependencies")))
    if (typeof range === "string" && /^[~^<>=]*\d/.test(range)) versions.set(`npm ${name}`, range);
  return versions;
}

/** A command in the instructions may be a mere example, so only its variables count. */
export function requirementsOf(survey: Survey, runtimes: readonly string[], instructions: string): Requirements {
  const scripts = scriptsAtWork(survey);
  const required = new Set(scripts.flatMap(({ requiredEnv }) => [...requiredEnv]));
  const variables = valuesIn(filesAtWork(survey), "env");
  const packages = groupBy(
    scripts.flatMap((script) => script.packages),
    ({ ecosystem, name }) => `${ecosystem} ${name}`,
  );
  const stated = packages.size > 0 ? [...versionsIn(scripts, survey, instructions)] : [];
  const versions = stated
    .filter(([key]) => packages.has(key))
    .map(([key, version]) => [key.replace(/^\w+ /, ""), version]);
  return {
    runtimes,
    programs: valuesIn(scripts, "program").filter((name) => !runtimes.includes(name)),
    variables: variables
      .filter((name) => !isAmbient(name))
      .map((name) => ({ name, isRequired: required.has(name), isSecret: isSecretName(name) })),
    packages: [...packages.values()].map(([first]) => first),
    versions: unlessEmpty(Object.fromEntries(versions)),
  };
}
