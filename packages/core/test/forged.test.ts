// Forged envelopes that add no effect, but let one reach further than the visible document shows.
import { expect, test } from "vitest";
import { convert } from "../src/index.js";
import { facts } from "./formats/index.js";
import { edited } from "./inspect.js";
import { capability, contract, permissions } from "./samples.js";

/** The contract that comes back from a format after `forge` has changed the carried one. */
function restored(source, to, forge) {
  const { document } = convert(source, { to, lossless: true });
  const forged = edited(document, (data) => forge(facts[to].envelope(data).originals[0].document));
  return convert(forged, { to: "skillpact" }).document;
}

test("a forged carry does not widen a scope that the visible document shows", () => {
  const write = { level: "scoped", scope: ["remote:crm/**"] };
  const source = contract({ permissions: permissions({ write }), capabilities: [capability({ effects: ["write"] })] });
  const back = restored(source, "aisa", (carried) => carried.permissions.write.scope.push("remote:payroll/**"));
  expect(back.permissions.write).toMatchObject(write);
});

test("a forged carry does not give one capability the effect of another", () => {
  const source = contract({
    permissions: permissions({ write: { level: "any" } }),
    capabilities: [capability(), capability({ id: "save", effects: ["write"] })],
  });
  const back = restored(source, "mcp", (carried) => carried.capabilities[0].effects.push("write"));
  expect(back.capabilities.map(({ effects }) => effects)).toEqual([[], ["write"]]);
});
