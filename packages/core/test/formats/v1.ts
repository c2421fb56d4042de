import fc from "fast-check";
import { all, few, joined, MARK, numbered, oneOf, prose, slug, some, text, unknown, version } from "../parts.js";
import { plainSchema } from "../schemas.js";

const example = joined(
  some({ name: text }),
  all({ input: oneOf({}, { query: MARK }), output: oneOf({}, { found: [MARK] }) }),
  unknown,
);

export const documents = joined(
  all({ name: slug, version, description: prose(), inputs: plainSchema, outputs: plainSchema }),
  some({
    author: text,
    license: oneOf("MIT", "see LICENSE"),
    tags: few(oneOf("web", "mail")),
    permissions: few(oneOf("net.http", "fs.read", "fs.write", "process.spawn", "net.dns", "shell.run", "db.query")),
    runtime: joined(some({ timeout_ms: fc.constant(1000) }), unknown),
    examples: fc.array(example, { maxLength: 2 }),
  }),
  unknown,
).map((data) => numbered(data));

export const sets = /^\/(permissions|tags)$/;

const FAMILIES = [
  [/^fs\.read$/, "read"],
  [/^fs\./, "write"],
  [/^net\./, "network"],
  [/^(process|shell)\./, "exec"],
];
const effectOf = (name) => FAMILIES.find(([family]) => family.test(name))?.[1];

export const effects = ({ permissions = [] }) => permissions.flatMap((name) => effectOf(name) ?? []);
export const canShow = ["read", "write", "network", "exec"];
export const deniesByDefault = true;
export const leavesGuesses = ({ permissions = [] }) => permissions.some((name) => !effectOf(name));
export const isDraft = (data) => "x-unconfirmed" in data;
/** An effect that is denied needs no scope. */
export const mayKeep = ({ effect, scope }, data) => scope && !effects(data).includes(effect);

export const harmless = "description";
export const grants = [{ permissions: [] }, { permissions: ["fs.write", "net.http"] }];
export const showsChanges = ["name", "minor version", "major version", "permission", "capability", "required input"];

export const rename = (data, name) => Object.assign(data, { name });
export const licenseHolder = (data) => data;
export const inputs = (data) => [[data, "inputs"]];
export const envelope = (data) => data["x-skillshift"];

export function revoke(data, effect) {
  data.permissions = data.permissions.filter((name) => effectOf(name) !== effect);
}

export function grantAll(data) {
  data.permissions = ["fs.read", "fs.write", "net.http", "process.spawn"];
}
