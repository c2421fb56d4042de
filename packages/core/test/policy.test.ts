import { expect, test } from "vitest";
import { decide } from "../src/index.js";
import { aisa, capability, contract, permissions, policy, skillMd, v1 } from "./samples.js";

const using = (effect, permission, more) =>
  contract({
    permissions: permissions({ [effect]: permission }),
    capabilities: [capability({ effects: [effect], ...more })],
  });
const allowing = (effect, scope) => policy({ rules: [{ effect, scope, decision: "allow" }] });
const OPEN = policy({ defaults: Object.fromEntries(Object.keys(permissions()).map((effect) => [effect, "allow"])) });

test.each([
  ["write", "a/*", "a/b", "allow"],
  ["write", "a/*", "a/b/c", "ask"],
  ["write", "a/**", "a", "allow"],
  ["write", "a/*", "a/**", "ask"],
  ["write", "a/?", "a/*", "ask"],
  ["write", "a/**/c", "a/b/b/c", "allow"],
  ["write", "[ab]", "a", "ask"],
  ["write", "**", "a/../b", "deny"],
  ["network", "api-*.example.com", "API-1.example.com.", "allow"],
  ["network", "api-*.example.com", "api-1.x.example.com", "ask"],
  ["network", "*.example.com", "example.com", "ask"],
  ["network", "*.example.com", "**.example.com", "ask"],
  ["network", "**.example.com", "example.com", "allow"],
  ["network", "@local", "192.168.1.1", "allow"],
  ["network", "@local", "localhost.example.com", "ask"],
  ["write", `${"*a".repeat(200)}b`, "a".repeat(400), "ask"],
])("a rule for %s on %.30s, against the scope %.30s, gives %s", (effect, rule, scope, decision) => {
  expect(decide(using(effect, { level: "scoped", scope: [scope] }), allowing(effect, [rule])).decision).toBe(decision);
});

test.each([
  ["send of any scope", using("send", { level: "any" })],
  ["a confirmation each time", using("read", { level: "any", confirm: "each" })],
  ["a destructive capability", using("write", { level: "any" }, { destructive: true })],
])("%s turns allow into ask, unless the allow list overrides that", (_, skill) => {
  expect(decide(skill, OPEN).decision).toBe("ask");
  expect(decide(skill, { ...OPEN, allowlist_overrides_ask: true, skills: { allow: ["weather"] } })).toMatchObject({
    decision: "allow",
    capabilities: [{ decision: "ask" }],
  });
});

test("a conditional effect counts in the worst case alone", () => {
  const skill = using(
    "spend",
    { level: "any" },
    { effects: [], conditional_effects: [{ effect: "spend", when: "asked" }] },
  );
  expect(decide(skill, policy())).toMatchObject({ decision: "allow", decision_worst_case: "deny" });
});

test.each([
  [{ skills: { deny: ["weather"] } }],
  [{ min_contract_version: "0.10" }],
  [{ require_signature: true, trusted_keys: ["ed25519:a"] }],
])("%j denies the whole skill", (more) => {
  expect(decide(contract(), policy(more), { signers: ["ed25519:b"] })).toMatchObject({
    decision: "deny",
    capabilities: [],
  });
});

test("where permissions are a guess, the answer is never allow", () => {
  const listed = { ...OPEN, allowlist_overrides_ask: true, skills: { allow: ["weather", "support-look-up"] } };
  const skills = [
    v1(),
    v1({ permissions: ["db.query"] }),
    aisa(),
    skillMd(),
    { tools: [{ name: "a", inputSchema: {} }] },
  ];
  expect(skills.map((skill) => decide(skill, listed).decision)).toEqual(["allow", "ask", "ask", "ask", "ask"]);
});

test("an invalid policy is refused", () => {
  expect(() => decide(contract(), policy({ rule: [] }))).toThrow(/unknown key "rule"/);
});

const LISTED = { ...OPEN, allowlist_overrides_ask: true, skills: { allow: ["weather"] } };
const NO_NETWORK = policy({ defaults: { ...OPEN.defaults, network: "deny" } });
const reaching = (host, more) => using("network", { level: "scoped", scope: [host] }, more);
const BANNING = { ...OPEN, rules: [{ effect: "network", scope: ["ads.test"], decision: "deny" }] };

test.each([
  ["an imported draft", { x: { import: { uncertain: ["/permissions/network"] } } }],
  ["an early draft", { contract_version: "0.5", x: { init: { uncertain: ["/capabilities/0"] } } }],
  ["an early marker", { contract_version: "0.5", capabilities: [capability({ summary: "TODO(init) say what" })] }],
  ["an unknown permission", { permissions: permissions({ camera: { level: "any" } }) }],
  ["an effect without its permission", { capabilities: [capability({ effects: ["network"] })] }],
  ["a misspelt key", { capabilities: [capability({ conditional_efects: [] })] }],
])("a contract with %s gets ask, even from the allow list", (_, more) => {
  expect(decide(contract(more), LISTED)).toMatchObject({ decision: "ask", decision_worst_case: "ask" });
});

test("a permission that no capability lists counts", () => {
  const skill = contract({ permissions: permissions({ network: { level: "any" } }) });
  expect(decide(skill, NO_NETWORK)).toMatchObject({ decision: "deny", reason: expect.stringContaining("network") });
  expect(decide(skill, OPEN).decision).toBe("allow");
});

test("a conditional effect with an empty scope has its permission's", () => {
  const conditional_effects = [{ effect: "network", when: "asked", scope: [] }];
  expect(decide(reaching("ads.test", { effects: [], conditional_effects }), BANNING).decision_worst_case).toBe("deny");
});

test.each(["https://ads.test/a.example.com", "ads.test,a.example.com", "ads.test#.example.com"])(
  "the scope %s is allowed by no glob, and slips past no ban",
  (scope) => {
    const under = (hosts) => ({ ...NO_NETWORK, rules: allowing("network", hosts).rules });
    const policies = [under(["*.example.com", "*"]), BANNING, under([scope])];
    expect(policies.map((rules) => decide(reaching(scope), rules).decision)).toEqual(["deny", "ask", "allow"]);
  },
);

test.each([
  ["ads.test", "ads.test:443"],
  ["ads.test", "ads.test."],
  ["*.ads.test", "A.ADS.test:*"],
  ["ads.test:443", "ads.test"],
  ["::1", "[0::1]:80"],
  ["bücher.test", "xn--bcher-kva.test"],
  ["xn--bcher-kva.test", "BÜCHER.test:443"],
  ["**.bücher.test", "*.xn--bcher-kva.test"],
  ["bü*.test", "bücher.test:443"],
  ["ads.test", "ａｄｓ。test"],
  ["@local", "0.0.0.0"],
  ["@local", "[::]"],
  ["@local", "app.localhost"],
  ["@local", "*.localhost"],
  ["@local", "192.168.*.*"],
  ["@local", "10.*"],
  ["@local", "172.2?.*.*"],
])("a ban on %s holds for %s", (banned, scope) => {
  const ban = { effect: "network", scope: [banned], decision: "deny" };
  const rules = [ban, ...allowing("network", [scope]).rules];
  expect(decide(reaching(scope), { ...OPEN, rules }).decision).toBe("deny");
  expect(decide(reaching(scope), { ...OPEN, rules: rules.toReversed() }).decision).toBe("allow");
  expect(decide(reaching("other.test"), { ...OPEN, rules: [ban] }).decision).toBe("allow");
});

test.each(["0.0.0.0", "app.localhost", "192.168.*.*"])("a rule that allows @local does not allow %s", (scope) => {
  expect(decide(reaching(scope), allowing("network", ["@local"])).decision).toBe("ask");
});

test.each(["192.169.*.*", "172.32.*", "10.*.test", "localhost.test"])("a ban on @local leaves %s alone", (scope) => {
  const rules = [{ effect: "network", scope: ["@local"], decision: "deny" }];
  expect(decide(reaching(scope), { ...OPEN, rules }).decision).toBe("allow");
});

test.each([
  ["network", "ads.test", "ok.test", "**.test"],
  ["exec", "rm", "ls", "*"],
  ["write", "a/keys", "a/notes", "a/**"],
])("a ban on %s of %s holds beside another entry", (effect, banned, other, both) => {
  const ban = { effect, scope: [banned], decision: "deny" };
  const grant = { effect, scope: [both], decision: "allow" };
  const under = (...rules) => decide(using(effect, { level: "scoped", scope: [other, banned] }), { ...OPEN, rules });
  expect(under(ban, grant).capabilities).toMatchObject([
    { decision: "deny", reason: `${effect}: rules[0], for "${banned}"` },
  ]);
  expect([under(ban).decision, under(grant, ban).decision]).toEqual(["deny", "allow"]);
});

test("a ban on one port of every host holds for a skill without a limit", () => {
  const rules = [{ effect: "network", scope: ["*:443"], decision: "deny" }];
  expect(decide(using("network", { level: "any" }), { ...OPEN, rules }).decision).toBe("deny");
});

test("a ban turns a wider pattern into ask, and a default of deny stops it", () => {
  const rules = [...BANNING.rules, ...allowing("network", ["ok.test"]).rules];
  const decisions = [OPEN, NO_NETWORK].map((base) => decide(reaching("*.test"), { ...base, rules }).decision);
  expect(decisions).toEqual(["ask", "deny"]);
});

test("the lists match a name as it is spelt", () => {
  const skill = v1({ name: "My_Weather", permissions: ["net.http"] });
  const under = (skills) => decide(skill, policy({ skills, allowlist_overrides_ask: true })).decision;
  const lists = [{ deny: ["My_Weather"] }, { allow: ["My_Weather"] }, { allow: ["my-weather"] }];
  expect(lists.map(under)).toEqual(["deny", "allow", "ask"]);
  expect(decide(aisa(), { ...OPEN, skills: { deny: ["support.look_up"] } }).decision).toBe("deny");
});
