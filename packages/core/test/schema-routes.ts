// The ways that a schema takes through the writers, each judged by ajv in the dialect that the output declares.
import { Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { convert } from "../src/index.js";

const OPTIONS = { strict: false, validateFormats: false, ownProperties: true, validateSchema: false, logger: false };

const compiled = new Map();

/** A validator for a schema in its own dialect. It throws if the schema does not compile. */
export function acceptorOf(schema) {
  const text = JSON.stringify(schema);
  if (!compiled.has(text)) compiled.set(text, compile(schema));
  return compiled.get(text);
}

function compile(schema) {
  const dialect = schema.$schema ?? "";
  const Judge = dialect.includes("draft-0") ? Ajv : dialect.includes("2019-09") ? Ajv2019 : Ajv2020;
  const meta = JSON.stringify(schema).includes('"$ref":"http');
  return new Judge({ ...OPTIONS, meta, code: { optimize: false } }).compile(schema);
}

/** A contract with one capability for each of these pairs of schemas. */
export function contractOf(...schemas) {
  const effects = ["read", "write", "network", "exec", "spend", "send"];
  return {
    contract_version: "0.8",
    skill: { name: "garden", version: "1.0.0" },
    permissions: Object.fromEntries(effects.map((effect) => [effect, { level: "none" }])),
    capabilities: schemas.map((pair, i) => ({
      id: `job${i}`,
      summary: "Does a job in the garden.",
      effects: [],
      ...pair,
    })),
  };
}

export const written = (source, to) => convert(JSON.stringify(source), { to }).document;
const alone = (schema) => contractOf({ inputs: schema });
const twice = (schema, side = "inputs") => contractOf({ [side]: schema }, { [side]: schema });
const toolsOf = (inputSchema) => ({ tools: [{ name: "job", description: "Does a job.", inputSchema }] });

function joined({ inputs }) {
  const accepts = acceptorOf(inputs);
  return (data) => ["job0", "job1"].every((id) => accepts({ capability: id, [id]: data }));
}

/** A tool's arguments are an object: any other value is either wrapped, or cannot be sent. */
function asArguments({ tools: [{ inputSchema }] }) {
  const accepts = acceptorOf(inputSchema);
  if (inputSchema.required?.[0] === "input") return (input) => accepts({ input });
  return (data) => typeof data !== "object" || data === null || Array.isArray(data) || accepts(data);
}

const manifests = new Map();
function joinedIn(to, schema) {
  const key = to + JSON.stringify(schema);
  if (!manifests.has(key)) manifests.set(key, written(twice(schema), to));
  return manifests.get(key);
}

const lastInputs = (manifest) => acceptorOf(written(manifest, "skillpact").capabilities[1].inputs);

export const ROUTES = {
  v1: (schema) => acceptorOf(written(alone(schema), "v1").inputs),
  aisa: (schema) => acceptorOf(written(alone(schema), "aisa").inputs),
  "mcp inputs": (schema) => asArguments(written(alone(schema), "mcp")),
  "mcp outputs": (schema) => acceptorOf(written(contractOf({ outputs: schema }), "mcp").tools[0].outputSchema ?? {}),
  skillpact: (schema) => acceptorOf(written(toolsOf(schema), "skillpact").capabilities[0].inputs),
  "v1, joined": (schema) => joined(joinedIn("v1", schema)),
  "v1, joined outputs": (schema) => acceptorOf(written(twice(schema, "outputs"), "v1").outputs),
  "aisa, joined": (schema) => joined(joinedIn("aisa", schema)),
  "v1, split again": (schema) => lastInputs(joinedIn("v1", schema)),
  "aisa, split again": (schema) => lastInputs(joinedIn("aisa", schema)),
};
