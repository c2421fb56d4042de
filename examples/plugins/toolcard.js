// A company's own format: one YAML file, with scoped permissions and a list of actions.
// Usage: skill convert status-page --to skillpact --plugin toolcard.js

const KEYS = ["toolcard", "name", "version", "about", "access", "actions", "x-skillshift"];

/** The command hands the kit to this function, so the file needs nothing installed beside it. */
export default function toolcard(kit) {
  const { EFFECTS, below, byEffect, compact, granted, ifGiven, partOf } = kit;
  const { needData, needList, needOneOf, needText, needTexts } = kit;

  /** An effect is `any`, or a list of what it may reach. One that a card leaves out is denied. */
  function readPermission(value, at) {
    if (value === undefined) return { level: "none" };
    if (!Array.isArray(value)) return { level: needOneOf(value, at, ["any"]) };
    return value.length > 0 ? { level: "scoped", scope: needTexts(value, at) } : { level: "none" };
  }

  function readAction(value, at) {
    const { id, about, run, takes, gives } = needData(value, at);
    return {
      id: needText(id, `${at}/id`),
      summary: ifGiven(about, `${at}/about`, needText),
      command: ifGiven(run, `${at}/run`, needTexts),
      inputs: ifGiven(takes, `${at}/takes`, needData),
      outputs: ifGiven(gives, `${at}/gives`, needData),
    };
  }

  function read(card) {
    const access = ifGiven(card.access, "/access", needData) ?? {};
    // To pass over a misspelt effect would be to deny it in silence.
    for (const key of Object.keys(access)) needOneOf(key, below("/access", key), EFFECTS);
    const permissions = byEffect((effect) => readPermission(access[effect], `/access/${effect}`));
    const actions = needList(card.actions, "/actions").map((action, i) => readAction(action, `/actions/${i}`));
    if (actions.length === 0 || kit.unique(actions.map(({ id }) => id)).length < actions.length)
      kit.refuse("X_ACTIONS", "a card needs one or more actions, each with an id of its own", { pointer: "/actions" });
    return {
      skill: {
        name: kit.slugOf(needText(card.name, "/name")),
        version: kit.semverOf(card.version),
        description: ifGiven(card.about, "/about", needText),
        kind: "tool",
        permissions,
        capabilities: actions.map((action) => ({ ...action, effects: granted(permissions) })),
      },
      // Where each part of the skill came from, so that a loss has its line.
      origins: () => [
        ["/name", "/name"],
        ["/version", "/version"],
        ["/description", "/about"],
        ["/permissions", "/access"],
        ...EFFECTS.flatMap((effect) => [
          [`/permissions/${effect}`, `/access/${effect}`],
          [`/permissions/${effect}/scope`, `/access/${effect}`],
        ]),
        ...actions.flatMap((action, i) => [
          [partOf(action), `/actions/${i}`],
          [partOf(action, "summary"), `/actions/${i}/about`],
          [partOf(action, "command"), `/actions/${i}/run`],
          [partOf(action, "inputs"), `/actions/${i}/takes`],
          [partOf(action, "outputs"), `/actions/${i}/gives`],
        ]),
      ],
    };
  }

  /** It writes what a card can hold. The audit finds and reports the rest. */
  function write(skill, draft) {
    const reach = (effect) => (skill.permissions[effect].level === "any" ? "any" : skill.permissions[effect].scope);
    return {
      toolcard: 1,
      name: kit.nameFor(skill, draft, "/name"),
      version: kit.versionFor(skill, draft, "/version"),
      about: kit.descriptionFor(skill, draft, "/about", 500),
      access: Object.fromEntries(granted(skill.permissions).map((effect) => [effect, reach(effect)])),
      actions: skill.capabilities.map(({ id, summary, command, inputs, outputs }, i) =>
        compact({
          id: id ?? kit.fill(draft, `/actions/${i}/id`, skill.name ?? "run"),
          about: summary,
          run: command,
          takes: inputs,
          gives: outputs,
        }),
      ),
    };
  }

  /** A card is valid if it can be read. */
  function check(card) {
    const findings = Object.keys(card)
      .filter((key) => !KEYS.includes(key))
      .map((key) => kit.warn("X_UNKNOWN_KEY", `a card has no key ${kit.quote(key)}`, below("", key)));
    if (card.toolcard !== 1) findings.push(kit.error("X_CARD_VERSION", "`toolcard` must be 1", "/toolcard"));
    try {
      read(card);
      return findings;
    } catch (thrown) {
      if (!thrown.findings) throw thrown;
      return [...findings, ...thrown.findings];
    }
  }

  const format = {
    name: "toolcard",
    label: "a tool card",
    fileName: "toolcard.yaml",
    syntax: "yaml",
    detect: (data) => "toolcard" in data,
    deniesByDefault: true,
    permissionAt: (effect) => ({ target: `/access/${effect}` }),
    arrays: { "/actions": { key: "id" }, ...Object.fromEntries(EFFECTS.map((effect) => [`/access/${effect}`, "set"])) },
    exempt: ["/toolcard"],
    carry: {
      at: "/x-skillshift",
      commands: (card) => kit.asList(card.actions).map((_, i) => `/actions/${i}/run`),
    },
    check,
    read,
    write,
  };
  return { formats: [format] };
}
