// Which package manager a project uses.

const LOCK_FILES = {
  npm: ["package-lock.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
} as const;

export type PackageManager = keyof typeof LOCK_FILES;

const MANAGERS = Object.keys(LOCK_FILES) as PackageManager[];

/** The one that started this process. Each of them names itself first in this variable. */
export function managerThatStartedUs({
  npm_config_user_agent: agent = "",
}: Readonly<Record<string, string | undefined>>): PackageManager | undefined {
  return MANAGERS.find((name) => agent.startsWith(`${name}/`));
}

/** The one whose lock file the project has. */
export const managerOfProject = (has: (path: string) => boolean): PackageManager | undefined =>
  MANAGERS.find((name) => LOCK_FILES[name].some((file) => has(file)));
