import type { V1Manifest } from "@skillshift/schemas";
import type { Format } from "../kit/format.js";
import { check } from "./check.js";
import { regrant } from "./permission-names.js";
import { read } from "./read.js";
import { write } from "./write.js";

export const v1: Format<"v1", V1Manifest> = {
  name: "v1",
  label: "v1",
  fileName: "skill.json",
  deniesByDefault: true,
  permissionAt: () => ({ target: "/permissions" }),
  arrays: { "/permissions": "set", "/tags": "set" },
  exempt: ["/$schema"],
  carry: { at: "/x-skillshift", regrant },
  detect: (data, syntax) =>
    syntax !== "markdown" && !("skill_key" in data) && "name" in data && ("inputs" in data || "outputs" in data),
  check,
  read,
  write,
  present: (data) => data as V1Manifest,
};
