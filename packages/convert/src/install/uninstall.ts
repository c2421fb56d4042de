import { basename } from "node:path";
import { compact, didYouMean, error, hasErrors, listed } from "@skillshift/core/kit";
import type { UninstallOutput } from "@skillshift/schemas";
import { chosen, UsageError } from "../usage.js";
import { removeCopy } from "./copy.js";
import { INSTALL_SCOPES, type InstallScope } from "./folders.js";
import { changeInstalls, type Installs, readInstalls } from "./installs.js";

export interface UninstallOptions {
  /** Whose copies to remove. Unless given, the project's, or the user's where the project has none of that name. */
  readonly scope?: InstallScope;
  /** Removes the installed files that were edited too. */
  readonly force?: boolean;
}

const copiesNamed = (name: string, installs: Installs) => installs.all().filter(({ dir }) => basename(dir) === name);

function notInstalled(name: string, records: readonly Installs[]): UninstallOutput {
  const stray = records.flatMap((installs) => installs.strays()).find((dir) => basename(dir) === name);
  const names = records.flatMap((installs) => installs.all().map(({ dir }) => basename(dir)));
  const finding = stray
    ? error(
        "NOT_INSTALLED",
        `it is recorded in ${stray}, where no host looks now`,
        undefined,
        "set the host's variables as they were",
      )
    : error(
        "NOT_INSTALLED",
        `${listed(
          records.map(({ file }) => file),
          "or",
        )} has no skill of this name`,
        undefined,
        didYouMean(name, names),
      );
  return { name, ok: false, removed: [], findings: [compact(finding)] };
}

/** Removes the installed copies of these skills, for every host. One result for each copy, and for each unknown name. */
export async function uninstallSkills(
  names: readonly string[],
  options: UninstallOptions = {},
): Promise<UninstallOutput[]> {
  if (!Array.isArray(names) || names.length === 0) throw new UsageError("name the skills to uninstall");
  const scopes = options.scope === undefined ? INSTALL_SCOPES : [chosen("scope", options.scope, INSTALL_SCOPES)];
  // Every name is settled first, so that giving one twice does not reach on from the project to the user's copy.
  const scopeOf = (name: string) => scopes.find((scope) => copiesNamed(name, readInstalls(scope)).length > 0);
  const results: UninstallOutput[] = [];
  for (const [name, scope] of new Map(names.map((name) => [name, scopeOf(name)]))) {
    if (scope === undefined) {
      results.push(notInstalled(name, scopes.map(readInstalls)));
      continue;
    }
    await changeInstalls(scope, async (installs) => {
      for (const copy of copiesNamed(name, installs)) {
        const { removed, findings } = removeCopy(copy, installs, options.force);
        results.push({ name, path: copy.dir, ok: !hasErrors(findings), removed, findings: findings.map(compact) });
      }
    });
  }
  return results;
}
