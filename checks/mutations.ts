// Seeded changes to one valid skill, which between them reach every rule of the format.
import { createHash } from "node:crypto";
import fc from "fast-check";
import { leaves } from "../packages/core/test/inspect.js";
import { capability, permissions, richContract, skillMd } from "../packages/core/test/samples.js";

const FILES = { "SKILL.md": skillMd(), "scripts/run.py": "print(1)\n", "notes/a.txt": "a\n" };
const hashOf = (text) => createHash("sha256").update(text).digest("hex");

const base = () =>
  JSON.parse(
    JSON.stringify(
      richContract({
        kind: "tool",
        compat: { agents: { "any-agent": { status: "expected" } }, os: ["linux"] },
        requirements: {
          binaries: [{ name: "curl", features_check: { protocol: ["curl", "-V"] } }],
          env: [{ name: "TOKEN", secret: true }],
        },
        permissions: permissions({
          read: { level: "scoped", scope: ["$WORKDIR/**", "$INPUT"] },
          write: { level: "scoped", scope: ["$WORKDIR/out/*"], confirm: "each" },
          network: { level: "scoped", scope: ["*.example.com", "@local"] },
        }),
        capabilities: [
          capability({
            entry: { cli: ["python3", "$SKILL_DIR/scripts/run.py"] },
            effects: ["read", "network"],
            effect_scopes: { read: ["$WORKDIR/in/*"], network: ["api.example.com"] },
            requires: ["curl"],
            requires_features: ["protocol:https"],
            inputs: { type: "object", required: ["city"], properties: { city: { type: "string", pattern: "^a" } } },
          }),
          capability({
            id: "save",
            effects: ["read"],
            destructive: false,
            conditional_effects: [{ effect: "write", when: "asked", scope: ["$WORKDIR/out/a"] }],
          }),
        ],
        tests: {
          setup: [["true"]],
          cases: [
            {
              id: "starts",
              capability: "look-up",
              run: ["true"],
              network: true,
              timeout_s: 5,
              expect: { exit_code: 0, files: [{ path: "a" }] },
            },
          ],
        },
        integrity: {
          algorithm: "sha256",
          exclude: ["cache/**"],
          files: Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, hashOf(text)])),
        },
        x: { vendor: { a: 1 }, import: { uncertain: [] } },
      }),
    ),
  );

const TEXTS = [
  ...[
    "",
    "none",
    "any",
    "scoped",
    "read",
    "spend",
    "send",
    "save",
    "look-up",
    "0.1",
    "0.3",
    "0.6",
    "0.7",
    "0.9",
    "instructions",
    "other-name",
    "TODO(x)",
  ],
  ...[
    "*",
    "**",
    "$WORKDIR/**",
    "$WORKDIR/*",
    "$WORKDIR/in/**",
    "$WORKDIR/../x",
    "a//b",
    "a\\b",
    "/etc/*",
    "$HOME/x",
    "$SKILL_DIR/gone.py",
    "notes/**",
    "scripts/**",
  ],
  ...[
    "example.com",
    "*.example.com",
    "**.example.com",
    "a.b.example.com",
    "API.Example.com.",
    "localhost",
    "10.0.0.1",
    "@local",
    "@other",
    "codec:x",
    "(",
    "0".repeat(64),
  ],
];
const value = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...TEXTS) },
  fc.constantFrom(null, true, false, 0, -1, 1.5, [], {}, ["read"], undefined, undefined),
);
const paths = [
  ...new Map(
    leaves(base()).flatMap(([keys]) => keys.map((_, i) => [keys.slice(0, i + 1).join("\0"), keys.slice(0, i + 1)])),
  ).values(),
];

function setAt(contract, keys, to) {
  const holder = keys.slice(0, -1).reduce((data, key) => data?.[key], contract);
  if (typeof holder !== "object" || holder === null) return;
  if (to !== undefined) holder[keys.at(-1)] = structuredClone(to);
  else if (Array.isArray(holder)) holder.splice(Number(keys.at(-1)), 1);
  else delete holder[keys.at(-1)];
}

const at =
  (...keys) =>
  (to) =>
  (contract) =>
    setAt(contract, keys, to);

const change = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...paths), value).map(([keys, to]) => at(...keys)(to)) },
  {
    weight: 3,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...paths.filter((keys) => /scope/.test(keys) && /\d/.test(keys.at(-1)))),
        fc.constantFrom(...TEXTS),
      )
      .map(([keys, to]) => at(...keys)(to)),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom("0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7").map(at("contract_version")),
  },
  fc
    .tuple(fc.constantFrom(...Object.keys(permissions())), fc.constantFrom("none", "any"))
    .map(([effect, level]) => at("permissions", effect)({ level })),
  fc.tuple(fc.constantFrom(...paths), value).map(([keys, to]) => at(...keys, "Extra")(to)),
  fc
    .constantFrom("../x", "/x", "./SKILL.md", "gone.txt", "notes", "a\u0001")
    .map((path) => at("integrity", "files", path)("0".repeat(64))),
  fc.constantFrom(
    at("capabilities", "1", "id")("look-up"),
    at("x", "import", "uncertain")(["/a"]),
    at("integrity")(undefined),
    at("capabilities", "1", "destructive")(true),
  ),
  fc
    .constantFrom(
      "new.txt",
      "cache/a.bin",
      "cache/a.sh",
      "cache/CLAUDE.md",
      "notes/.DS_Store",
      "a.pyc",
      "scripts/run.py",
    )
    .map((path) => (_, files) => Object.assign(files, { [path]: "new\n" })),
  fc
    .constantFrom(
      skillMd("", "Bad_Name"),
      skillMd("", "other-name"),
      skillMd(`compatibility: ${"a".repeat(501)}\n`),
      "# No frontmatter\n",
      "---\nname: weather\n---\n",
      undefined,
    )
    .map((text) => (_, files) => Object.assign(files, { "SKILL.md": text })),
);

/** The files of `count` skills, each with one to three changes. */
export function mutatedSkills(count, seed) {
  return fc
    .sample(fc.array(change, { minLength: 1, maxLength: 3 }), { numRuns: count, seed, unbiased: true })
    .map((changes) => {
      const [contract, files] = [base(), { ...FILES }];
      for (const make of changes) make(contract, files);
      return Object.entries({ ...files, "skill.contract.json": contract }).filter(
        ([, content]) => content !== undefined,
      );
    });
}
