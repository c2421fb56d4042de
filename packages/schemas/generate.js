// Turns schemas/ into types and standalone validators, so that no command compiles a schema at start-up.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

const schemas = readdirSync("schemas")
  .sort()
  .map((file) => ({ name: file.replace(".json", ""), schema: JSON.parse(readFileSync(`schemas/${file}`, "utf8")) }));

// ajv's own comparison calls `valueOf` and `toString`, which in a user's data are keys like any other.
const SAME_JSON = "((a, b) => JSON.stringify(a) === JSON.stringify(b))";

/** A code is any text to a validator, so that an older one accepts a newer release's output. The type is closed. */
function withCodeType(output) {
  const typed = structuredClone(output);
  const { description } = typed.$defs.Finding.properties.code;
  typed.$defs.Finding.properties.code = { description, tsType: 'import("./codes.js").FindingCode' };
  return typed;
}

/** A copy of a schema in which `describe` gives each description anew, or nothing to leave it out. */
function redescribed(schema, describe) {
  const text = JSON.stringify(schema, (_key, node) => {
    // Where `description` is an object, it is the schema of a property with that name.
    const hasWords = typeof node?.description === "string" || typeof node?.$comment === "string";
    return hasWords ? { ...node, description: describe(node), $comment: undefined } : node;
  });
  return JSON.parse(text);
}

/**
 * Two descriptions would change the types, and are left out: one beside a `$ref` makes a second type of its target,
 * such as `Command1`, and one that stands alone turns "any value" into "any object".
 */
const forTypes = (schema) =>
  redescribed(schema, (node) => (node.$ref || Object.keys(node).length === 1 ? undefined : node.description));

/**
 * A validator holds its schema, and the commands hold the validators, so the descriptions stay out. An error message
 * explains a pattern by its description: that is the short phrase in the `$comment` beside the pattern.
 */
const forValidator = (schema) => redescribed(schema, (node) => (node.pattern ? node.$comment : undefined));

async function writeTypes() {
  for (const { name, schema } of schemas) {
    const typed = name === "output" ? withCodeType(schema) : schema;
    const types = await compile(forTypes(typed), schema.title, { bannerComment: "", ignoreMinAndMaxItems: true });
    writeFileSync(`dist/${name}.d.ts`, types);
  }
  writeFileSync("dist/codes.d.ts", readFileSync("codes.d.ts"));
  const exports = [...schemas, { name: "codes" }].map(({ name }) => `export type * from "./${name}.js";\n`);
  // The policy and the output both define Decision.
  writeFileSync("dist/index.d.ts", `${exports.join("")}export type { Decision } from "./output.js";\n`);
  writeFileSync("dist/index.js", "export {};\n");
}

async function writeValidator(exported, source) {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    verbose: true,
    messages: false,
    ownProperties: true,
    inlineRefs: false,
    validateFormats: false,
    strictTypes: false,
  });
  const validate = typeof source === "string" ? ajv.getSchema(source) : ajv.compile(source);
  // ajv's code requires its run-time helpers; bundling them in leaves this package without dependencies.
  await build({
    stdin: {
      contents: standalone(ajv, validate).replaceAll('require("ajv/dist/runtime/equal").default', SAME_JSON),
      resolveDir: ".",
    },
    bundle: true,
    format: "esm",
    outfile: `dist/${exported}.js`,
  });
  return `export { validate as ${exported} } from "./${exported}.js";\n`;
}

async function writeValidators() {
  const sources = [
    ...schemas.map(({ schema }) => [`is${schema.title}`, forValidator(schema)]),
    ["isJsonSchema", "https://json-schema.org/draft/2020-12/schema"],
  ];
  const exports = await Promise.all(sources.map(([exported, source]) => writeValidator(exported, source)));
  const contract = schemas.find(({ name }) => name === "skillpact-contract").schema;
  const versions = `export const contractVersions = ${JSON.stringify(contract.properties.contract_version.enum)};\n`;
  writeFileSync("dist/validators.js", exports.join("") + versions);
  const declarations = schemas.map(
    ({ name, schema: { title } }) => `export const is${title}: Validator<import("./${name}.js").${title}>;\n`,
  );
  writeFileSync("dist/validators.d.ts", readFileSync("validator.d.ts", "utf8") + declarations.join(""));
}

mkdirSync("dist", { recursive: true });
await writeTypes();
await writeValidators();
