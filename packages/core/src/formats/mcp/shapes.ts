// A tool list as people save it: the whole reply of a server, the array alone, or one tool.
import { error, type Finding } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";
import { type Data, isData, own } from "../../syntax/json.js";
import type { Unwrapped } from "../kit/format.js";

/** No tool has these. A manifest of a whole skill does, even one that calls its schema `inputSchema`. */
const MANIFEST_KEYS = ["tools", "version", "inputs", "outputs", "permissions", "runtime", "capabilities"];

function isTool(value: unknown): boolean {
  if (!isData(value) || MANIFEST_KEYS.some((key) => key in value)) return false;
  return typeof value.name === "string" && "inputSchema" in value;
}

/** The list that a reply, a bare array or a single tool stands for. */
export function unwrap(content: unknown): Unwrapped | undefined {
  if (Array.isArray(content))
    return content.some(isTool) ? { data: { tools: content }, part: "/tools", at: "" } : undefined;
  if (isTool(content)) return { data: { tools: [content] }, part: "/tools/0", at: "" };
  const result = own(content, "result");
  const isReply = isData(result) && Array.isArray(result.tools) && own(content, "tools") === undefined;
  return isReply ? { data: result, part: "", at: "/result" } : undefined;
}

/** Why a JSON-RPC message that was saved in place of a list holds none. */
export function faultOfMessage(data: Data): Finding | undefined {
  if (!("jsonrpc" in data) || "tools" in data) return undefined;
  const hint = "save the server's reply to a `tools/list` request that succeeded";
  if (!data.error) return error("UNREADABLE", "this JSON-RPC message holds no list of tools", "", hint);
  const [code, said] = [own(data.error, "code"), own(data.error, "message") ?? data.error];
  const name = typeof code === "number" ? `the error ${code}` : "an error";
  return error("UNREADABLE", `the server replied with ${name}, and no tools: ${quote(said, 200)}`, "/error", hint);
}
