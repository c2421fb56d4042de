import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Runs the pinned pnpm through npx, so that Node and npm are all a machine needs. Speaks only on failure. */
function pnpm(args) {
  const { status, stdout, stderr } = spawnSync(`npx -y ${packageManager} ${args}`, {
    cwd: root,
    shell: true,
    encoding: "utf8",
    env: {
      ...process.env,
      // `npm install -g` and `npm pack --dry-run` leak their flags into the scripts that they run.
      npm_config_global: "false",
      npm_config_force: "false",
      npm_config_dry_run: "false",
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}`);
  process.exit(1);
}

/** Installs the workspace and runs a turbo task over it. Both are quick when nothing changed. */
export function runTask(task) {
  if (!existsSync(new URL("../node_modules", import.meta.url)))
    process.stderr.write("Installing and building, which takes about a minute the first time.\n");
  pnpm("install --frozen-lockfile --prod=false");
  pnpm(`exec turbo run ${task} --output-logs=errors-only`);
}
