// Valid documents of every format, with unknown keys wherever the format allows them.
import fc from "fast-check";
import { stringify } from "yaml";

export const EFFECTS = ["read", "write", "network", "exec", "spend", "send"];

/** Every property runs with one seed, so a failure shows again. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});

const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const all = (fields) => fc.record(fields, { noNullPrototype: true });
const joined = (...parts) => fc.tuple(...parts).map((objects) => Object.fromEntries(objects.flatMap(Object.entries)));
const entries = (key, value, maxLength) => fc.array(fc.tuple(key, value), { maxLength }).map(Object.fromEntries);
const few = (item, minLength = 0) => fc.uniqueArray(item, { minLength, maxLength: 3 });

/** Stands for a value that appears nowhere else; `numbered` makes it so. */
const MARK = "<mark>";
export const isMark = (value) => typeof value === "string" && /^mark\d+kram$/.test(value);

function numbered(document) {
  let count = 0;
  return JSON.parse(JSON.stringify(document).replaceAll(MARK, () => `mark${++count}kram`));
}

const slug = oneOf("notes", "web-search", "a", "2fa", "pdf2md", "capability");
const text = fc.oneof(
  oneOf(
    "Finds things.",
    "Posts to #ops: now",
    'Says "hi" --- `then` $ARGUMENTS',
    "Ünï 日本語 🎉",
    "a <b> c",
    "Long one. ".repeat(28).trim(),
  ),
  fc.string({ minLength: 1, maxLength: 30 }).filter((value) => value.trim() === value && value !== ""),
);
const version = oneOf("1.0.0", "0.1.0", "2.3.4", "1.0.0-rc.1", "0.0.3");
const awkwardKey = oneOf("__proto__", "constructor", "a/b~c", "x-vendor", "length", "0", "", "日本");
const payload = oneOf(MARK, [MARK, 1], { deep: { er: MARK, no: null } }, {}, [], null, false, 0);
const unknown = entries(awkwardKey, payload, 2);

const { object: schema } = fc.letrec((tie) => ({
  leaf: joined(
    all({ type: oneOf("string", "integer", "boolean") }),
    some({ description: text, default: oneOf(1, "x", { $ref: "#/nowhere" }), enum: fc.constant(["a", "b"]) }),
    unknown,
  ),
  property: fc.oneof(
    { maxDepth: 2 },
    tie("leaf"),
    tie("object"),
    all({ type: fc.constant("array"), items: tie("leaf") }),
  ),
  object: joined(
    all({
      type: fc.constant("object"),
      properties: entries(fc.oneof(oneOf("query", "limit"), awkwardKey), tie("property"), 3),
    }),
    unknown,
  ).chain((made) => fc.subarray(Object.keys(made.properties)).map((required) => ({ ...made, required }))),
}));

/** JSON Schema beyond v1's dialect. */
const fullSchema = fc.oneof(
  schema,
  oneOf(
    { type: "object", properties: { a: { type: ["string", "null"] }, b: true }, required: ["c"] },
    { type: "object", properties: { a: { $ref: "#/$defs/t" } }, $defs: { t: { type: "string", "x-note": MARK } } },
    { type: "object", properties: { next: { $ref: "#" }, list: { type: "array" } } },
    { type: "array", prefixItems: [{ type: "string" }] },
    {},
  ),
);

const SCOPES = {
  read: ["$WORKDIR/**", "$INPUT", "remote:crm/**", "remote:erp/orders/*"],
  write: ["$OUTPUT", "remote:crm/**", "remote:erp/**"],
  network: ["api.example.com", "*.example.org", "@local"],
  exec: ["git", "python3"],
  spend: ["billing"],
  send: ["mail", "chat"],
};

const permission = (effect) =>
  joined(
    fc.oneof(
      fc.constant({ level: "none" }),
      fc.constant({ level: "any" }),
      all({ level: fc.constant("scoped"), scope: few(oneOf(...SCOPES[effect]), 1) }),
    ),
    some({ why: fc.constant(MARK), confirm: oneOf("never", "each", "session") }),
  );

function capability(id, permissions) {
  const allowed = EFFECTS.filter((effect) => permissions[effect].level !== "none");
  return fc.subarray(allowed).chain((effects) => {
    const scoped = effects.filter((effect) => permissions[effect].scope);
    const others = allowed.filter((effect) => !effects.includes(effect));
    return joined(
      all({ id: fc.constant(id), summary: text, effects: fc.constant(effects) }),
      some({
        entry: some({ cli: fc.constant(["tool", MARK]), mcp_tool: fc.constant(`Tool_${id}`) }),
        inputs: fullSchema,
        outputs: fullSchema,
        destructive: fc.boolean(),
        idempotent: fc.boolean(),
        dry_run: joined(some({ supported: fc.boolean() }), unknown),
        effect_scopes: some(
          Object.fromEntries(scoped.map((effect) => [effect, few(oneOf(...permissions[effect].scope), 1)])),
        ),
        conditional_effects: fc.subarray(others).map((list) => list.map((effect) => ({ effect, when: "asked" }))),
        mcp_annotations: some({ readOnlyHint: fc.boolean(), openWorldHint: fc.boolean() }),
        x: unknown,
      }),
    );
  });
}

const skillpact = fc
  .tuple(
    all(Object.fromEntries(EFFECTS.map((effect) => [effect, permission(effect)]))),
    few(oneOf("run", "repo.audit", "capability", "get_item"), 1),
  )
  .chain(([permissions, ids]) =>
    joined(
      all({
        contract_version: oneOf("0.3", "0.7", "0.8"),
        skill: joined(
          all({ name: slug, version }),
          some({ license: oneOf("MIT", "MIT license"), authors: few(text), homepage: fc.constant(MARK) }),
        ),
        permissions: fc.constant(permissions),
        capabilities: fc.tuple(...ids.map((id) => capability(id, permissions))),
      }),
      some({
        kind: oneOf("tool", "instructions"),
        requirements: fc.constant({ binaries: [{ name: MARK }] }),
        tests: fc.constant({
          cases: [{ id: "works", capability: ids[0], run: ["tool", MARK], expect: { exit_code: 0 } }],
        }),
        x: entries(oneOf("vendor", "constructor"), payload, 2),
      }),
    ),
  );

const example = joined(
  some({ name: text }),
  all({ input: oneOf({}, { query: MARK }), output: oneOf({}, { found: [MARK] }) }),
  unknown,
);

const v1 = joined(
  all({ name: slug, version, description: text, inputs: schema, outputs: schema }),
  some({
    author: text,
    license: oneOf("MIT", "see LICENSE"),
    tags: few(oneOf("web", "mail")),
    permissions: few(oneOf("net.http", "fs.read", "fs.write", "process.spawn", "net.dns", "shell.run", "db.query")),
    runtime: joined(some({ timeout_ms: fc.constant(1000) }), unknown),
    examples: fc.array(example, { maxLength: 2 }),
  }),
  unknown,
);

const operation = joined(
  all({ connector: oneOf("crm", "erp", "a/b"), mode: oneOf("read", "dry_run", "write", "send", "ddl") }),
  unknown,
);

const aisa = fc.array(operation, { maxLength: 4 }).chain((operations) => {
  const writes = operations.some(({ mode }) => !["read", "dry_run"].includes(mode));
  return joined(
    all({
      skill_key: oneOf("config.setup", "look_up", "notes"),
      version: fc.integer({ min: 1, max: 9 }),
      module: oneOf("support", "platform"),
      inputs: fullSchema,
      operations: fc.constant(operations.map((item, i) => ({ operation_id: `step-${i}`, ...item }))),
      assertions: fc.constant([{ name: MARK, expect: MARK }]),
    }),
    fc.constant(writes ? { writes, dry_run_default: true, teardown: { operations: ["step-0"] } } : { writes }),
    some({ name: text, entry_tool: fc.constant({ tool_key: MARK, version: 1 }) }),
    unknown,
  );
});

const tool = (name) =>
  joined(
    all({ name: fc.constant(name), inputSchema: schema }),
    some({
      title: text,
      description: text,
      outputSchema: schema,
      annotations: joined(
        some({ readOnlyHint: fc.boolean(), destructiveHint: fc.boolean(), openWorldHint: fc.boolean() }),
        unknown,
      ),
    }),
    unknown,
  );

const mcp = few(oneOf("search", "Get_Item", "files.list"), 1).chain((names) =>
  joined(all({ tools: fc.tuple(...names.map(tool)) }), unknown),
);

const frontmatter = joined(
  all({ name: slug, description: text }),
  some({
    license: oneOf("MIT", "MIT license"),
    compatibility: fc.constant(MARK),
    metadata: some({ version: oneOf("1.0", "2.3.4"), author: text, team: fc.constant(MARK) }),
    "allowed-tools": oneOf("Read Bash(git:*)", "WebFetch(domain:example.com), Write", ["Bash", "Edit(docs/**)"]),
    "disable-model-invocation": fc.boolean(),
  }),
  entries(oneOf("constructor", "a/b~c", "x-vendor"), oneOf(MARK, { deep: [MARK] }), 2),
);

const skillMd = fc
  .tuple(frontmatter.map(numbered), oneOf("", "\n# Title\n\nText.\n\n---\n\nMore.\n", "no newline"))
  .map(([fields, body]) => `---\n${stringify(fields)}---\n${body}`);

/** By format: documents as `convert` takes them. */
export const documents = {
  skillpact: skillpact.map(numbered),
  "skill-md": skillMd,
  v1: v1.map(numbered),
  aisa: aisa.map(numbered),
  mcp: mcp.map(numbered),
};
