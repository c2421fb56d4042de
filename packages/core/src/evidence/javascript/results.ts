// What a call gives back.
import { resolvedUrls } from "../hosts.js";
import { HOLE } from "../script.js";
import { type Context, evaluate, textsOf } from "./context.js";
import { elementsOf, importOf, memberOf, wholeExportOf } from "./members.js";
import { moduleOf } from "./module.js";
import { argumentsOf, type Call, calleeOf, isFunction, isMember, literalOf, type Node, nameOf } from "./tree.js";
import { redirectionsOf } from "./url-changes.js";
import { type Api, api, joined, UNKNOWN, type Value, type Values } from "./values.js";

const MAX_FRAMES = 3;
const GIVES_ITS_ARGUMENT =
  /^(util\.promisify|String|Request|encodeURI|url\.(parse|pathToFileURL|fileURLToPath)|Object\.(freeze|values)|Array\.from|Set|Promise\.resolve|yargs\.hideBin|which(\.sync)?|Bun\.which|_*(importDefault|importStar|toESM|interopRequire\w+))$/;
const KEEPS_ITS_OWNER = /^(trim\w*|toString|toLowerCase|replace|replaceAll|bind|catch|filter|concat)$/;

/** Whether a call of this loads a module. */
export function isRequire({ library, path }: Api): boolean {
  return library + path === "require" || (library === "module" && path === ".createRequire");
}

function methodResult(owner: Value, method: string, call: Call, context: Context): Values | undefined {
  const first = literalOf(argumentsOf(call)[0]);
  if (owner.kind === "words") {
    if (method === "slice" || method === "splice")
      return [{ kind: "words", from: owner.from + (typeof first === "number" ? first : Number.NaN) }];
    if (method === "at") return memberOf([owner], String(first), context);
    return /^(shift|find|pop)$/.test(method) ? [{ kind: "word" }] : method === "filter" ? [owner] : UNKNOWN;
  }
  if (owner.kind === "word" && /^(slice|substring|substr|replace)$/.test(method))
    return [{ kind: "word", isCut: true }];
  if (owner.kind === "word" && method === "split") return [{ ...owner, at: undefined }];
  if (owner.kind === "node" && owner.node.type === "ArrayExpression") {
    if (method === "find") return elementsOf([owner], context);
    if (method === "join")
      return joined(
        owner.node.elements.map((item) => evaluate(item, context)),
        String(first ?? ","),
      );
    return KEEPS_ITS_OWNER.test(method) ? [owner] : UNKNOWN;
  }
  // Replacing a pattern mostly trims a slash, while a replaced word may be part of the host.
  if (owner.kind === "text" && method.startsWith("replace") && typeof first === "string")
    return [{ ...owner, text: owner.text.replaceAll(first, HOLE) }];
  const isPlain =
    owner.kind === "text" || owner.kind === "word" || (owner.kind === "api" && owner.library === "process");
  return KEEPS_ITS_OWNER.test(method) && (isPlain || method === "bind" || method === "catch") ? [owner] : undefined;
}

function joinedUrls(base: Node | undefined, reference: Node | undefined, context: Context): Values {
  const paths = textsOf(reference, context);
  const urls = textsOf(base, context).flatMap((start) => paths.flatMap((path) => resolvedUrls(start, path)));
  return urls.map((text) => ({ kind: "text", text }));
}

function apiResult(callee: Api, call: Call, context: Context): Values {
  const name = callee.library + callee.path;
  const given = argumentsOf(call);
  const of = (index: number) => evaluate(given[index], context);
  if (isRequire(callee) && (name === "require" || callee.calls.length > 0)) return imported(call, context);
  if (GIVES_ITS_ARGUMENT.test(name)) return of(0);
  if (name === "path.join" || name === "path.resolve")
    return joined(
      given.map((_, index) => of(index)),
      "/",
    );
  if (name === "Deno.env.get") return memberOf(api("process", ".env"), textsOf(given[0], context)[0] ?? HOLE, context);
  if (/^(url\.)?URL(\.parse)?$/.test(name)) {
    const made = given.length < 2 ? of(0) : joinedUrls(given[1], given[0], context);
    return [...made, ...redirectionsOf(call, context)];
  }
  if (name === "url.resolve") return joinedUrls(given[0], given[1], context);
  return api(callee.library, callee.path, [...callee.calls, call]);
}

function imported(call: Call, context: Context): Values {
  return textsOf(argumentsOf(call)[0], context).flatMap((text) => {
    const installed = /node_modules\/([^\0]+)$/.exec(text)?.[1];
    return text.includes(HOLE) && !installed ? UNKNOWN : importOf(installed ?? text, call, context);
  });
}

function called(callee: Value, call: Call, context: Context): Values {
  if (callee.kind === "api") return apiResult(callee, call, context);
  if (callee.kind === "module")
    return wholeExportOf(callee.module, context).flatMap((value) =>
      value.kind === "module" ? UNKNOWN : called(value, call, context),
    );
  if (callee.kind !== "node") return UNKNOWN;
  if (!isFunction(callee.node)) return [callee];
  const returned = moduleOf(callee.node).returns.get(callee.node);
  if (!returned) return UNKNOWN;
  const depth = (context.frame?.depth ?? 0) + 1;
  let inner = context;
  if (depth > MAX_FRAMES || argumentsOf(call).length === 0) while (inner.frame) inner = inner.frame.outer;
  else inner = { ...context, known: new Map(), frame: { callee: callee.node, call, outer: context, depth } };
  return returned.flatMap((node) => evaluate(node, inner));
}

/** The values of a call, a `new` or a tagged template. */
export function resultOf(call: Call, context: Context): Values {
  const callee = calleeOf(call);
  if (callee.type === "Import") return imported(call, context);
  const method = isMember(callee) ? nameOf(callee) : undefined;
  if (!isMember(callee) || method === undefined)
    return evaluate(callee, context).flatMap((value) => called(value, call, context));
  return evaluate(callee.object, context).flatMap(
    (owner) =>
      methodResult(owner, method, call, context) ??
      memberOf([owner], method, context).flatMap((value) => called(value, call, context)),
  );
}
