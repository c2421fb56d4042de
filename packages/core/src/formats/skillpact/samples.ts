import { asData, asList, type Data, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import type { Samples } from "../kit/format.js";

/** The `examples` of each capability's two schemas, which SKILL.md shows to agents. */
export function samples(contract: Data): Samples[] {
  return asList(contract.capabilities).flatMap((capability, i) =>
    ["inputs", "outputs"].flatMap((side) => {
      const schema = asData(own(capability, side));
      const at = below("/capabilities", i, side, "examples");
      const values = asList(schema?.examples).map((value, index) => [below(at, index), value] as const);
      return schema && values.length > 0 ? { schema, values, fillsDefaults: side === "inputs" } : [];
    }),
  );
}
