// The entry of tools/sync.mjs, which create-skill puts in each TypeScript project.
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Finding, SkillError } from "@skillshift/core";
import { CONTRACT_FILE, managerOfProject, managerThatStartedUs, syncProject } from "@skillshift/core/internal";
import { error, refuse } from "@skillshift/core/kit";
import { SYNC_TOOLS } from "./tools.js";

function read(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const text = bytes.toString();
  return bytes.equals(Buffer.from(text)) ? text : refuse("ENCODING", "this is not UTF-8 text", { file });
}

/** No file is replaced before all the new ones are on the disk. */
function writeAll(files: readonly { path: string; text: string }[]): void {
  const staged = files.map(({ path, text }) => {
    const target = existsSync(path) ? realpathSync(path) : path;
    return { target, temporary: `${target}.${process.pid}.tmp`, text };
  });
  try {
    for (const { temporary, text } of staged) writeFileSync(temporary, text);
    for (const { temporary, target } of staged) renameSync(temporary, target);
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
}

async function sync(): Promise<readonly Finding[]> {
  const { values } = parseArgs({ options: { check: { type: "boolean" }, types: { type: "boolean" } } });
  const manager = managerThatStartedUs(process.env) ?? managerOfProject(existsSync) ?? "npm";
  const { writes, isCurrent, findings } = await syncProject({ read, has: existsSync, manager }, SYNC_TOOLS, values);
  writeAll(writes);
  for (const { path } of writes) console.log(`Wrote ${path}`);
  if (isCurrent && !values.check) console.log("Up to date.");
  return findings;
}

const findings = await sync().catch((thrown) =>
  thrown instanceof SkillError ? thrown.findings : [error("FILE_ERROR", thrown.message)],
);
for (const { level, file, line, pointer, message, hint } of findings) {
  const place = [file, file === CONTRACT_FILE ? pointer : line].filter(Boolean).join(":");
  console.error(
    `${place && `${place}: `}${level === "error" ? "error" : "warning"}: ${message}${hint ? `\n  > ${hint}` : ""}`,
  );
  if (level === "error") process.exitCode = 1;
}
