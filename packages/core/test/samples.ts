// Small valid documents, for tests to change.
const none = { level: "none" };

export const permissions = (granted = {}) => ({
  read: none,
  write: none,
  network: none,
  exec: none,
  spend: none,
  send: none,
  ...granted,
});

export const capability = (more = {}) => ({
  id: "look-up",
  summary: "Looks up the weather of a city.",
  entry: { cli: ["weather"] },
  effects: [],
  ...more,
});

export const contract = (more = {}) => ({
  contract_version: "0.8",
  skill: { name: "weather", version: "1.2.0" },
  permissions: permissions(),
  capabilities: [capability()],
  tests: { cases: [{ id: "starts", capability: "look-up", run: ["true"], expect: {} }] },
  ...more,
});

/** Two capabilities, with limits that no other format can hold in full. */
export const richContract = (more = {}) =>
  contract({
    permissions: permissions({
      network: { level: "scoped", scope: ["api.example.com"] },
      write: { level: "scoped", scope: ["$OUTPUT", "remote:crm/**"], confirm: "each" },
      spend: { level: "scoped", scope: ["forecasts"] },
    }),
    capabilities: [
      capability({
        effects: ["network", "spend"],
        inputs: { type: "object", properties: { city: { type: "string" } } },
      }),
      capability({ id: "save", summary: "Saves a forecast to a file.", effects: ["write"] }),
    ],
    ...more,
  });

export const v1 = (more = {}) => ({
  name: "weather",
  version: "1.2.0",
  description: "Looks up the weather of a city.",
  inputs: {
    type: "object",
    required: ["city"],
    properties: { city: { type: "string" }, days: { type: "integer", default: 1 } },
  },
  outputs: { type: "object", properties: { sky: { type: "string" } } },
  ...more,
});

export const aisa = (more = {}) => ({
  skill_key: "support.look_up",
  version: 3,
  module: "support",
  inputs: { type: "object" },
  operations: [{ operation_id: "load", connector: "crm", mode: "read" }],
  assertions: [{ name: "found", expect: "one row" }],
  writes: false,
  ...more,
});

export const skillMd = (fields = "", name = "weather") =>
  `---\nname: ${name}\ndescription: Tells the weather. Use when asked about it.\n${fields}---\n\n# Weather\n`;

export const policy = (more = {}) => ({
  policy_version: "0.8",
  defaults: { read: "allow", write: "ask", network: "ask", exec: "ask", spend: "deny", send: "deny" },
  ...more,
});

/** The files of a skill's folder. */
export const skillFiles = (document = contract(), folder = "weather") => ({
  [`${folder}/skill.contract.json`]: document,
  [`${folder}/SKILL.md`]: skillMd(),
});
