import { quote } from "../../messages/wording.js";
import { asText, asTexts, type Data, own } from "../../syntax/json.js";
import type { Term } from "../kit/term.js";
import { effectOf } from "./permission-names.js";

const permission = (name: string) => `the permission ${JSON.stringify(name)}`;

/** The engine, and the permissions by name: `fs.write:/tmp` and `fs.delete` are one effect, but not one grant. */
export function terms(manifest: Data): Term[] {
  const grants = (asTexts(manifest.permissions) ?? []).map((name): Term => {
    return {
      role: "grant",
      text: permission(name),
      within: permission(name.replace(/:.*/s, "")),
      effect: effectOf(name),
    };
  });
  const engine = asText(own(manifest.runtime, "engine"));
  return engine === undefined ? grants : [...grants, { role: "demand", text: `the engine ${quote(engine)}` }];
}
