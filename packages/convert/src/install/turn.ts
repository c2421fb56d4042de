// One run at a time changes a record and its copies.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { TEMPORARY_ENDING } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import { refuseWrite, unlessRefused } from "../files/failure.js";
import { isAbandoned, sweep, temporaryBeside } from "../files/temporary.js";

const PURPOSE = "_install";
const PATIENCE_MS = 120_000;

/** Leaves a marker, and gives that of another run if there is one. Of two runs, at least one sees the other. */
function rivalOf(marker: string): string | undefined {
  const folder = dirname(marker);
  mkdirSync(folder, { recursive: true });
  writeFileSync(marker, "");
  const markers = readdirSync(folder).filter((name) => name.endsWith(PURPOSE + TEMPORARY_ENDING));
  return markers
    .map((name) => join(folder, name))
    .find((path) => path !== marker && unlessRefused(() => !isAbandoned(path)));
}

/**
 * Waits until no other run is at work on this file, and gives the function that ends the turn. A marker names its process,
 * so a killed run holds up nobody. Locks that go by their age cannot tell that from a run which is merely busy.
 */
export async function takeTurn(file: string): Promise<() => void> {
  const marker = temporaryBeside(file, PURPOSE);
  const end = () => rmSync(marker, { force: true });
  const started = Date.now();
  for (;;) {
    let rival: string | undefined;
    try {
      rival = rivalOf(marker);
    } catch (thrown) {
      refuseWrite(thrown, file);
    }
    if (rival === undefined) break;
    end();
    if (Date.now() - started > PATIENCE_MS)
      refuse("INSTALL_BUSY", "another run is still installing here", { file, hint: `if none is, delete ${rival}` });
    await setTimeout(10 + Math.random() * 90);
  }
  sweep(dirname(file));
  return end;
}
