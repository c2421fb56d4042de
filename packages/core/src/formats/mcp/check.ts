import { isMcpTools } from "@skillshift/schemas/validators";
import { error, type Finding, warn } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";
import { asList, type Data, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { schemaFindings } from "../../syntax/schema-errors.js";
import { checkSchemas } from "./check-schemas.js";
import { faultOfMessage } from "./shapes.js";

export const MAX_NAME = 128;
export const TOOL_NAME = /^[\w.-]{1,128}$/;

/** The shape that MCP requires of a tool list, and as warnings what it recommends. */
export function check(data: Data): Finding[] {
  const fault = faultOfMessage(data);
  if (fault) return [fault];
  const findings = schemaFindings(isMcpTools, data);
  const reported = new Set(findings.map(({ pointer }) => pointer));
  const names = new Set<string>();
  for (const [i, tool] of asList(data.tools).entries()) {
    for (const finding of checkSchemas(tool, below("/tools", i)))
      if (!reported.has(finding.pointer)) findings.push(finding);
    const [name, at] = [own(tool, "name"), below("/tools", i, "name")];
    if (typeof name !== "string") continue;
    if (!TOOL_NAME.test(name)) {
      findings.push(
        warn("TOOL_NAME", `${quote(name)} should be 1 to ${MAX_NAME} letters, digits, "_", "." or "-"`, at),
      );
    }
    if (names.has(name)) findings.push(error("DUP_TOOL", `the name ${quote(name)} is used twice`, at));
    names.add(name);
  }
  if (typeof data.nextCursor === "string") {
    findings.push(
      warn(
        "LIST_INCOMPLETE",
        "the server has more tools than this page",
        "/nextCursor",
        "ask for `tools/list` again with this as `cursor`, and join the tools of all pages into one list",
      ),
    );
  }
  return findings;
}
