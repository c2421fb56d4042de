// What a request or a command does at the other end: it changes something, deletes it, sends a message or costs money.
import { slugOf } from "../../model/identity.js";
import { connectorScope, isLocalHost } from "../../model/scope.js";
import { hostOf } from "../addresses.js";
import type { CallSite } from "../call-site.js";
import { serviceAt } from "../catalog/index.js";
import { CHANGES, DESTROYS, MESSAGES, ONLY_ASKS } from "../catalog/services.js";
import { HOLE, type Recorder } from "../script.js";
import { trace } from "../traces.js";
import { isNone, textsIfAny, textsOf } from "../values.js";

export type Change = "change" | "destroy" | "send";

/** What the words of a method or a subcommand say, as `issues.createComment` or `s3 rm` do. */
export function changeIn(name: string): Change | undefined {
  const words = name.toLowerCase() === name ? name.split(/[^a-z]+/) : name.split(/[^a-zA-Z]+|(?=[A-Z])/);
  const verb = words
    .map((word) => word.toLowerCase())
    .find((word) => [DESTROYS, CHANGES, ONLY_ASKS].some((verbs) => verbs.includes(word)));
  if (verb && ONLY_ASKS.includes(verb)) return undefined;
  if (verb && DESTROYS.includes(verb)) return "destroy";
  if (/(^|[^a-z])(comment|review|reply)$|send/i.test(name) || (verb && /comment|reply/i.test(name))) return "send";
  return verb ? "change" : undefined;
}

/** The name under which a policy knows the service at a host. */
export const serviceName = (host: string | undefined) => slugOf(serviceAt(host)?.name) ?? host;

export function recordChange(change: Change, host: string | undefined, line: number, record: Recorder): void {
  if (change === "send") record.effect("send", line, serviceName(host));
  else record.effect("write", line, host ? connectorScope(host) : "remote:*/**", change === "destroy");
}

/** Takes down a request by its method. One whose method is not known may be any. */
export function recordMethod(method: string, address: string, line: number, record: Recorder): void {
  const host = hostOf(address);
  const path = address.replace(/^[^/]*\/\/[^/]*|[?#].*/gs, "");
  const isPost = /^post/i.test(method);
  const isChat = isPost && /\/(chat\/completions|embeddings|images\/generations)$|:generateContent$/.test(path);
  const isMetered = serviceAt(host)?.isMetered || (isChat && !isLocalHost(host ?? ""));
  if (isMetered) record.effect("spend", line, serviceName(host));
  if (/^delete$/i.test(method) || method.includes(HOLE)) recordChange("destroy", host, line, record);
  else if (!/^(post|put|patch)/i.test(method) || (isPost && (isMetered || isChat))) return;
  else if (isPost && MESSAGES.test(address)) recordChange("send", host, line, record);
  else {
    // A POST often only asks, and its path then says so.
    const last = path.replace(/^.*\/(?=.)/s, "");
    const asks = isPost && last.split(/[^a-z]+/i).some((word) => ONLY_ASKS.includes(word.toLowerCase()));
    if (!asks) recordChange(changeIn(last) === "destroy" ? "destroy" : "change", host, line, record);
  }
}

/** The methods that a call of an HTTP client may use. */
export function methodsOf(site: CallSite, position: number | undefined): string[] {
  const verb = /\.(post|put|patch|delete)(Form)?$/.exec(site.name)?.[1];
  if (verb) return [verb];
  if (site.name.endsWith(HOLE)) return [HOLE];
  const named = textsIfAny(site.argument({ position: position === 1 ? 0 : undefined, names: ["method"] }));
  if (named.length > 0) return named;
  const hasBody = site.name.startsWith("urllib") && !site.argument({ position: 1, names: ["data"] }).every(isNone);
  return [hasBody ? "post" : "get"];
}

/** GraphQL sends everything by POST. This is the method that its query amounts to. */
export function methodOfQuery(site: CallSite): string {
  const bodies = site
    .argument({ names: ["json", "data", "body"] })
    .flatMap((body) => (body.kind === "text" && body.json) || body);
  const queries = textsOf(bodies.flatMap((body) => (body.kind === "record" ? body.get("query") : body)));
  const mutations = queries.filter((query) => !/^\s*(query\b|\{\s*\w)/.test(query));
  if (mutations.some((query) => /delete|remove|destroy/i.test(query))) return "delete";
  return mutations.length > 0 ? "post" : "get";
}

/** Takes down a statement of SQL. The file of a local database is taken down where that is opened. */
export function recordStatement(site: CallSite, record: Recorder): void {
  const isLocal = site.package === undefined || /sqlite|duckdb/.test(site.name);
  for (const statement of textsOf(site.argument({ position: 0 }))) {
    const destroys = /^\s*(delete\s+from|drop\s+(table|database|schema)|truncate)\b/i.test(statement);
    if (isLocal && destroys) record.effect("write", site.line, trace("open"), true);
    if (!isLocal && (destroys || /^\s*(insert\s+into|update|create\s+table|alter\s+table)\s/i.test(statement)))
      recordChange(destroys ? "destroy" : "change", undefined, site.line, record);
  }
}
