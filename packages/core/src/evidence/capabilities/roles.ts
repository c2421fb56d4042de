// What each script is to its skill.
import { nameOfPath } from "../../model/paths.js";
import { entriesIn } from "../package-lists.js";
import type { SurveyedScript } from "../recorder.js";

/**
 * An `entry` is meant to be run, and a `module` is any other code of the skill. `development` is a test or a build script
 * that nothing of the skill names, imports or starts.
 */
export type Role = "entry" | "module" | "development";

export const TEST =
  /(^|\/)(tests?|__tests__|spec|evals?)\/|(^|\/)(test[_-][^/]*|conftest\.py)$|[._-](test|spec)\.\w+$/i;
const EXAMPLE =
  /(^|\/)(examples?|samples?|demos?|templates?|assets|references?|fixtures)\/|(^|\/|[_-])(example|sample|demo)s?[_.-][^/]*$/i;
const SUPPORT = /(^|\/)(__init__|setup)\.py$|\.config\.\w+$/;

/** The names of the files that a text mentions. */
function namesIn(text: string): Set<string> {
  return new Set(text.match(/[\w.+-]*\w/g) ?? []);
}

/** The scripts that these lead to, by importing or starting them, and these themselves. */
export function reachedFrom<T extends SurveyedScript>(roots: readonly T[], byPath: ReadonlyMap<string, T>): Set<T> {
  const reached = new Set(roots);
  for (const { imports, starts } of reached) {
    for (const path of [...imports, ...starts.keys()]) {
      const next = byPath.get(path);
      if (next) reached.add(next);
    }
  }
  return reached;
}

/** npm runs its install hooks on the user's machine, and `start` is the skill itself. */
function buildCommandsIn(packageJson: string | undefined): string {
  const commands = entriesIn(packageJson, "scripts").filter(([name]) =>
    /^(pre|post)?(build|test|lint|format|types|sync)/.test(name),
  );
  return commands.map(([, command]) => command).join("\n");
}

/** By path. `told` is the text of the instructions and the manifests. */
export function rolesOf(scripts: readonly SurveyedScript[], told: string, packageJson?: string): Map<string, Role> {
  if (scripts.length === 0) return new Map();
  const [toldNames, buildNames] = [namesIn(told), namesIn(buildCommandsIn(packageJson))];
  const isNamed = ({ path }: SurveyedScript) => toldNames.has(nameOfPath(path));
  const isForDevelopment = (script: SurveyedScript) =>
    !isNamed(script) && (TEST.test(script.path) || buildNames.has(nameOfPath(script.path)));
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const shipped = reachedFrom(
    scripts.filter((script) => !isForDevelopment(script)),
    byPath,
  );
  const imported = new Set([...shipped].flatMap(({ imports }) => [...imports]));

  function isEntry(script: SurveyedScript): boolean {
    const { path, usage, language } = script;
    if (!language.interpreter || usage?.kind === "library" || SUPPORT.test(path) || EXAMPLE.test(path)) return false;
    if (TEST.test(path)) return isNamed(script) && /^(scripts|bin)\//.test(path) && (usage?.arguments.length ?? 0) > 0;
    if (usage?.kind === "program") return !imported.has(path) || isNamed(script) || usage.arguments.length > 0;
    return !imported.has(path) && (isNamed(script) || /^(scripts|bin)\/[^/]+$|^[^/]+$/.test(path));
  }
  const roleOf = (script: SurveyedScript): Role => {
    if (!shipped.has(script)) return "development";
    return isEntry(script) ? "entry" : "module";
  };
  return new Map(scripts.map((script) => [script.path, roleOf(script)]));
}
