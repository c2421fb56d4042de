import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PEAK = fileURLToPath(new URL("peak-memory.cjs", import.meta.url));

/** An inherited variable, NODE_EXTRA_CA_CERTS above all, slows the baseline and flatters a ratio. */
function run({ command: [program, ...args], before, after, ...options }) {
  before?.();
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    env: {},
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed:\n${String(stderr).slice(-2000)}`);
  const ms = performance.now() - started;
  after?.();
  return { ms, stderr };
}

/** The median milliseconds of each job. They take turns, so that a busy moment of the machine falls on all alike. */
export function sideBySide(rounds, jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [i, job] of jobs.entries()) times[i].push(run(job).ms);
  return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
}

/** The most memory that a Node job ever holds, in MiB. */
export function peakMemory({ command: [node, ...args], ...job }) {
  const { stderr } = run({ ...job, command: [node, "--require", PEAK, ...args] });
  return Number(/peak (\d+)$/.exec(stderr)[1]) / 1024;
}
