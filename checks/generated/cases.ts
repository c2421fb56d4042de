// Cases that `skill test` and the generated test runners have to judge alike. Each id starts with its verdict.
const sh = (script) => ["sh", "-c", script];
const printing = (text) => ["printf", "%s\\n", typeof text === "string" ? text : JSON.stringify(text)];
const DATA = printing({ n: 2, yes: true, nothing: null, list: [{ a: 1 }, { a: 2 }], "a.b": "dot", text: "3" });
const LOGGED = printing('starting\n{"n": 1}\n{\n"n": 2,\n"in": [\n{"n": 3}\n]\n}\n[1] done');
const WRITES = sh("mkdir -p out/deep && echo x >> out/deep/a.txt");

const value = (rule) => ({ run: DATA, expect: { stdout_json: [rule] } });
const file = (rule) => ({ run: WRITES, expect: { files: [rule] } });
const writes = (...places) => ({ run: WRITES, expect: { no_writes_outside: places } });
const fits = (stdout_json_schema) => ({ run: DATA, expect: { stdout_json_schema } });
const outputs = (json) => ({ run: printing(json), capability: "count-words", expect: { validate_outputs: true } });
const last = (equals) => ({ run: LOGGED, expect: { stdout_json_mode: "last", stdout_json: [{ path: "n", equals }] } });

export const SETUP = [sh("echo ready > from-setup && echo same > old && touch -t 200001010000 old")];

/** `connect` is a command that reaches a server of the check's own, which a case without the network cannot. */
export function casesWith(connect) {
  const table = {
    "pass exit_code": { run: sh("exit 3"), expect: { exit_code: 3 } },
    "fail exit_code": { run: sh("exit 3") },
    "fail signal": { run: sh("kill -9 $$") },
    "fail no program": { run: ["no-such-program"] },
    "pass stdout_contains": { run: printing("héllo"), expect: { stdout_contains: "éll" } },
    "fail stdout_contains": { run: sh("echo oh >&2"), expect: { stdout_contains: "oh" } },
    "pass stderr_contains": { run: sh("echo oh >&2"), expect: { stderr_contains: "oh" } },
    "fail stderr_contains": { run: printing("oh"), expect: { stderr_contains: "oh" } },
    "pass equals": value({ path: "$.list[0]", equals: { a: 1 } }),
    "pass equals null": value({ path: "$.nothing", equals: null }),
    "pass equals from the end": value({ path: "list[-1].a", equals: 2 }),
    "pass equals quoted": value({ path: '$["a.b"]', equals: "dot" }),
    "fail equals": value({ path: "$.n", equals: 3 }),
    "fail equals true as 1": value({ path: "$.yes", equals: 1 }),
    "fail equals missing as null": value({ path: "$.gone", equals: null }),
    "pass min and max": value({ path: "$.n", min: 2, max: 2 }),
    "fail min": value({ path: "$.n", min: 3 }),
    "fail max": value({ path: "$.n", max: 1 }),
    "fail min of a text": value({ path: "$.text", min: 0 }),
    "fail min of true": value({ path: "$.yes", min: 0 }),
    "pass exists": value({ path: "$.list[2]", exists: false }),
    "fail exists": value({ path: "$.nothing", exists: false }),
    "fail absent and equals": value({ path: "$.nope", exists: false, equals: 3 }),
    "fail absent and min": value({ path: "$.nope", exists: false, min: 0 }),
    "fail absent by a wildcard": value({ path: "$.list[*].a", exists: false }),
    "fail absent at any depth": value({ path: "$..a", exists: false }),
    "pass absent quoted star": value({ path: '$["*"]', exists: false }),
    "fail path": value({ path: "$.list.length" }),
    "fail not JSON": { run: printing("NaN"), expect: { stdout_json: [] } },
    "pass stdout_json_mode": last(2),
    "fail stdout_json_mode": last(1),
    "fail strict": { run: LOGGED, expect: { stdout_json_mode: "strict", stdout_json: [{ path: "n" }] } },
    "pass stdout_json_schema": fits({ required: ["n"], properties: { text: { format: "date" } } }),
    "fail stdout_json_schema": fits({ anyOf: [{ required: ["m"] }, { type: "array" }] }),
    "fail a default is no value": fits({ required: ["m"], properties: { m: { default: 1 } } }),
    "fail no schema": fits({ properties: { m: { minimum: "3" } } }),
    "pass validate_outputs": outputs({ words: 1, frequent: [] }),
    "fail validate_outputs": outputs({ words: "one", frequent: [] }),
    "fail validate_outputs alone": { run: DATA, expect: { validate_outputs: true } },
    "pass files": file({ path: "$WORKDIR/out/deep/a.txt", min_bytes: 2 }),
    "pass files absent": file({ path: "b.txt", exists: false }),
    "pass files of the skill": file({ path: "$SKILL_DIR/SKILL.md" }),
    "fail files": file({ path: "b.txt" }),
    "fail files absent": file({ path: "out/deep/a.txt", exists: false }),
    "fail min_bytes": file({ path: "out/deep/a.txt", min_bytes: 1000 }),
    "fail min_bytes of a folder": file({ path: "out", min_bytes: 1 }),
    "fail min_bytes of the absent": file({ path: "b.txt", exists: false, min_bytes: 1 }),
    "pass files folder": file({ path: "out" }),
    "fail files absent by a glob": file({ path: "out/deep/*.txt", exists: false }),
    "fail files absent by a variable": file({ path: "$OUTPUT/a.txt", exists: false }),
    "pass files with a star": { run: ["touch", "a*"], expect: { files: [{ path: "a*" }] } },
    "fail files outside": file({ path: "../nothing-here", exists: false }),
    "fail files through a link": { run: sh('ln -s "$SKILL_DIR" link'), expect: { files: [{ path: "link/SKILL.md" }] } },
    "pass no_writes_outside": writes("$WORKDIR/out"),
    "pass no_writes_outside glob": writes("**/?.t*"),
    "pass no_writes_outside at home": { run: sh('touch "$HOME/a" "$TMPDIR/a"'), expect: { no_writes_outside: [] } },
    "fail no_writes_outside": writes(),
    "fail no_writes_outside glob": writes("out/*.txt", "ou"),
    "fail no_writes_outside removal": { run: sh("rm out/deep/a.txt"), expect: { no_writes_outside: [] } },
    "pass no_writes_outside reading": { run: ["cat", "old"], expect: { no_writes_outside: [] } },
    "fail no_writes_outside same bytes": { run: sh("echo same > old"), expect: { no_writes_outside: [] } },
    "fail writing to the skill": { run: sh('touch "$SKILL_DIR/stray"') },
    "pass setup": { run: ["cat", "$WORKDIR/from-setup"], expect: { stdout_contains: "ready" } },
    "pass env": { run: sh('test "$A" = "$(pwd)/a"'), env: { A: "$WORKDIR/a" }, tags: ["smoke"] },
    "fail env of the host": { run: sh('test -n "$GIVEN"') },
    "pass skip_unless_env": { run: sh('test -n "$GIVEN"'), skip_unless_env: ["GIVEN"] },
    "skip skip_unless_env": { run: sh("exit 1"), skip_unless_env: ["GIVEN", "NOT_GIVEN"] },
    "pass no standard input": { run: ["cat"] },
    "pass a process left behind": { run: sh("sleep 600 &") },
    "fail timeout_s": { run: sh("sleep 600"), timeout_s: 0.2 },
    "pass network": { run: connect, network: true },
    "fail network": { run: connect },
  };
  return Object.entries(table).map(([id, fields]) => ({ id, expect: {}, ...fields }));
}
