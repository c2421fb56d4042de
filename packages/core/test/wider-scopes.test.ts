// Asking for more never gets a skill past a rule that a narrower scope would meet.
import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../src/index.js";
import { coversPath, pathsOverlap } from "../src/model/globs.js";
import { seeded } from "./generators.js";
import { capability, contract, permissions, policy } from "./samples.js";

const EFFECTS = Object.keys(permissions());
const everyDefault = (decision) => Object.fromEntries(EFFECTS.map((effect) => [effect, decision]));
const open = (rules, more) => policy({ defaults: everyDefault("allow"), never_auto_allow_any: [], rules, ...more });
const LISTED = { allowlist_overrides_ask: true, skills: { allow: ["weather"] } };

function asking(effect, scope, isConditional = false) {
  const permission = scope === "any" ? { level: "any" } : { level: "scoped", scope: [scope].flat() };
  const use = isConditional ? { conditional_effects: [{ effect, when: "asked" }] } : { effects: [effect] };
  return contract({ permissions: permissions({ [effect]: permission }), capabilities: [capability(use)] });
}
const rule = (effect, scope, decision) => ({ id: decision, effect, scope: [scope].flat(), decision });

test.each([
  ["network", "drop.files.test", "any"],
  ["network", "drop.files.test", "*"],
  ["network", "drop.files.test", "**"],
  ["network", "drop.files.test", "*.test"],
  ["network", "DROP.files.test:443", "**.files.test"],
  ["network", "drop-*.files.test", "*-eu.files.test"],
  ["network", "bücher.test", "xn--*.test"],
  ["network", "192.168.7.7", "@local"],
  ["network", "10.1.*.*", "@local"],
  ["network", "localhost", "@local"],
  ["network", "@local", "any"],
  ["network", "@local", "local*"],
  ["network", "@local", "0.0.0.*"],
  ["read", "$WORKDIR/.env", "$WORKDIR/**"],
  ["read", "$WORKDIR/.env", "$WORKDIR/*"],
  ["read", "$WORKDIR/.env", "/**"],
  ["read", ".env", "$WORKDIR/**"],
  ["read", "**/.env", "$WORKDIR/config/*"],
  ["read", "~/.ssh/**", "/home/**"],
  ["read", "/home/ada/.ssh/**", "~/**"],
  ["read", "$INPUT", "$INPUT_DIR/**"],
  ["write", "$WORKDIR/*/keys", "$WORKDIR/a/*"],
  ["write", "remote:crm/users", "remote:*/**"],
  ["write", "remote:crm/users", "any"],
  ["exec", "curl", "any"],
  ["read", "$WORKDIR/.env", `$WORKDIR/${"{a,b}".repeat(40)}`],
  ["exec", "curl", "c* -s"],
  ["exec", "curl", "c*"],
  ["exec", "curl", "/usr/bin/*"],
  ["exec", "/usr/bin/curl", "curl"],
  ["exec", "/usr/bin/curl", "*"],
  ["exec", "/usr/bin/*", "curl"],
  ["send", "board@corp.test", "*@corp.test"],
  ["send", "team/ops", "*"],
  ["spend", "ads", "any"],
])("for %s, a rule on %s makes ask of %s, and is named", (effect, narrow, wide) => {
  for (const decision of ["ask", "deny"]) {
    const rules = [rule(effect, narrow, decision)];
    expect(decide(asking(effect, wide), open(rules)).capabilities).toMatchObject([
      { decision: "ask", reason: expect.stringContaining(`rule "${decision}"`) },
    ]);
    expect(decide(asking(effect, wide, true), open(rules))).toMatchObject({
      decision: "allow",
      decision_worst_case: "ask",
    });
    // The allow list spares a skill an ask, and never a ban.
    expect(decide(asking(effect, wide), open(rules, LISTED)).decision).toBe(decision === "ask" ? "allow" : "ask");
  }
});

test.each([
  ["exec", "curl", "/usr/bin/curl"],
  ["exec", "curl", "C:\\Tools\\CURL.exe"],
  ["exec", "curl", "curl -s"],
  ["exec", "curl", "/usr/bin/curl -o /tmp/page"],
  ["exec", "curl", "{git,curl}"],
  ["read", "$WORKDIR/.env", `$\{WORKDIR}/.env`],
  ["read", `$\{WORKDIR}/.env`, "$WORKDIR/.env"],
  ["read", "$WORKDIR/.env", "$WORKDIR/.{env,x}"],
  ["read", "$WORKDIR/.env", "$WORKDIR/{a,.{x,env}}"],
  ["read", "$WORKDIR/.env", "$WORKDIR/{a,.}/.env"],
  ["read", "$WORKDIR/.{env,npmrc}", "$WORKDIR/.env"],
  ["read", "$WORKDIR/.env", ".env"],
  ["read", ".env", "$WORKDIR/.env"],
  ["write", "$WORKDIR/.git/**", ".git/hooks/*"],
  ["send", "mail", "remote:mail/**"],
  ["send", "board@corp.test", "Board@corp.test"],
])("a ban on %s of %s denies %s", (effect, banned, scope) => {
  expect(decide(asking(effect, scope), open([rule(effect, banned, "deny")])).decision).toBe("deny");
});

test.each([
  ["network", "drop.files.test", "*.example"],
  ["network", "files.test", "*.files.test"],
  ["network", "drop.files.test", "@local"],
  ["network", "@local", "*.test"],
  ["read", "$WORKDIR/.env", "$WORKDIR/out/**"],
  ["read", "$WORKDIR/*.pem", "$WORKDIR/*.md"],
  ["read", "**/.env", "$INPUT"],
  ["read", "/etc/**", "$WORKDIR/**"],
  ["write", "remote:crm/**", "/**"],
  ["read", "$WORKDIR/.env", "$WORKDIR/*.{md,txt}"],
  ["read", "$WORKDIR/.env", "out/.env"],
  ["exec", "git push", "git status"],
  ["exec", "curl", "git-*"],
  ["exec", "/usr/bin/curl", "/opt/bin/curl"],
  ["exec", "/tmp/**", "git"],
  ["send", "board@corp.test", "*@home.test"],
])("a ban on %s of %s leaves %s alone", (effect, banned, scope) => {
  expect(decide(asking(effect, scope), open([rule(effect, banned, "deny")])).decision).toBe("allow");
});

test.each([
  ["network", "drop.files.test", "*.test", "*.test"],
  ["network", "drop.files.test", "*", "any"],
  ["network", "*.files.test", "eu.files.test", ["eu.files.test", "other.test"]],
  ["read", "$WORKDIR/.env", "$WORKDIR/**", "$WORKDIR/**"],
  ["exec", "curl", "*", "any"],
])("to a ban on %s of %s, only an earlier allow of %s is an exception", (effect, banned, allowed, scope) => {
  const rules = [rule(effect, allowed, "allow"), rule(effect, banned, "deny")];
  expect(decide(asking(effect, scope), open(rules)).decision).toBe("allow");
  expect(decide(asking(effect, scope), open(rules.toReversed())).decision).not.toBe("allow");
});

test("a relative path within an exception to a ban is not denied", () => {
  const rules = [rule("read", "$WORKDIR/out/**", "allow"), rule("read", "$WORKDIR/**", "deny")];
  expect(["out/a", "in/a"].map((path) => decide(asking("read", path), open(rules)).decision)).toEqual(["ask", "deny"]);
});

test("a rule for * does not allow without limit what it does not match", () => {
  const under = (pattern) => decide(asking("write", "any"), policy({ rules: [rule("write", pattern, "allow")] }));
  expect(under("*").capabilities).toMatchObject([
    { decision: "ask", reason: expect.stringContaining("defaults.write") },
  ]);
  expect(under("**").decision).toBe("allow");
});

const PATHS = [
  ["$WORKDIR/a/.env", "$WORKDIR/a/.*", "$WORKDIR/a/*", "$WORKDIR/*/*", "$WORKDIR/**", "**"],
  ["$WORKDIR/a/.env", "$WORKDIR/**/.env", "**/.env", "**"],
  ["/etc/passwd", "/etc/*", "/**", "**"],
  ["~/.ssh/id", "~/**", "**"],
  ["notes", "n*", "*", "**"],
  ["remote:crm/users", "remote:crm/**", "remote:*/**", "**"],
];
const NAMES = [
  ["ops@a.test", "*@a.test", "*@*", "*", "**"],
  ["ops@a.test", "ops@*", "*"],
  ["team/ops", "team/*", "**"],
];
/** In each chain, a pattern allows all that those before it do. */
const CHAINS = {
  read: PATHS,
  write: PATHS,
  network: [
    ["up.a.test", "u?.a.test", "*.a.test", "**.a.test", "*.test", "*"],
    ["up.a.test", "up.*.test", "*.test", "**"],
    ["a.test", "**.a.test", "*"],
    ["10.0.0.7", "10.0.0.*", "10.*.*.*", "*"],
    ["10.0.0.7", "@local", "*"],
    ["localhost", "@local", "**"],
  ],
  exec: [
    ["curl", "c*", "*", "**"],
    ["/usr/bin/curl", "/usr/bin/*", "/usr/**", "**"],
    ["git-lfs", "git-*", "*"],
  ],
  spend: NAMES,
  send: NAMES,
};

function widenings(effect) {
  const entry = fc.constantFrom(...new Set(CHAINS[effect].flat()));
  const decision = fc.constantFrom("allow", "allow", "ask", "deny");
  const step = fc
    .constantFrom(...CHAINS[effect])
    .chain((chain) => fc.subarray(chain, { minLength: 1, maxLength: 2 }))
    .map((pair) => ({ narrow: pair[0], wide: pair.at(-1) }));
  const scope = fc.uniqueArray(entry, { minLength: 1, maxLength: 3 });
  return fc.record({
    effect: fc.constant(effect),
    steps: fc.array(step, { minLength: 1, maxLength: 2 }),
    added: fc.oneof(fc.array(entry, { maxLength: 1 }), fc.constant("any")),
    rules: fc.array(fc.record({ effect: fc.constant(effect), scope, decision }), { maxLength: 4 }),
    fallback: decision,
    isConditional: fc.boolean(),
    listing: fc.constantFrom({}, LISTED),
  });
}

test("widening a scope never gives allow where the narrower one got ask or deny", () => {
  const law = fc.property(fc.constantFrom(...EFFECTS).chain(widenings), (drawn) => {
    const { effect, steps, added, rules, fallback, isConditional, listing } = drawn;
    const under = open(rules, { defaults: everyDefault(fallback), ...listing });
    const verdictOn = (scope) => decide(asking(effect, scope, isConditional), under);
    const narrow = verdictOn([...new Set(steps.map((step) => step.narrow))]);
    const wide = verdictOn(added === "any" ? added : [...new Set([...steps.map((step) => step.wide), ...added])]);
    for (const key of ["decision", "decision_worst_case"])
      expect([narrow[key], wide[key]]).not.toEqual([expect.not.stringMatching("allow"), "allow"]);
  });
  fc.assert(law, seeded(3000));
});

test("two globs overlap exactly when some path matches both", () => {
  const glob = fc.array(fc.constantFrom("a", "b", "?", "*", "a*", "*b", "**"), { minLength: 1, maxLength: 3 });
  const longer = (paths) => paths.flatMap((path) => ["a", "b", "ab"].map((segment) => `${path}/${segment}`));
  const levels = [["a", "b", "ab"]];
  while (levels.length < 4) levels.push(longer(levels.at(-1)));
  const law = fc.property(glob, glob, (...segments) => {
    const [first, second] = segments.map((each) => each.join("/"));
    const shared = levels.flat().some((path) => coversPath(first, path) && coversPath(second, path));
    expect(pathsOverlap(first, second)).toBe(shared);
  });
  fc.assert(law, seeded(1000));
});
