import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { isOutput } from "@skillshift/schemas/validators";
import { describe, expect, test } from "vitest";
import { aisa, capability, contract, richContract, skillFiles, skillMd, v1 } from "../../core/test/samples.js";
import { linkScriptLibraries, SCRIPT_LIBRARIES } from "./script-libraries.js";
import { codesOf, folderOf, run } from "./support.js";

const [START, END] = ["<!-- skill sync: start -->", "<!-- skill sync: end -->"];
const CONTRACT = "weather/skill.contract.json";
const SKILL_MD = "weather/SKILL.md";

const snapshot = (folder, below = "weather") =>
  folder.files(below).map((file) => [file, folder.read(join(below, file))]);

function edit(folder, file, change) {
  const data = folder.json(file);
  change(data);
  folder.write(file, data);
}

function release(data) {
  data.skill.version = "2.0.0";
  const [first] = data.capabilities;
  const entry = { ...first.entry, cli: first.entry.cli.map((word) => (word === first.id ? "another" : word)) };
  data.capabilities.push({ ...first, id: "another", summary: "Does another thing.", entry });
}

/** Syncs, and holds the result to what is true of every sync that succeeds. */
function sync(folder, flags = "") {
  const [result] = folder.skill(`sync weather --json ${flags}`.trim()).lines;
  expect([result, isOutput(result)]).toMatchObject([{ ok: true }, true]);
  const [again] = folder.skill("sync weather --json").lines;
  expect(again.files.filter(({ state }) => state !== "current")).toEqual([]);
  return result;
}

describe("SKILL.md", () => {
  test("only the section and the values that the contract states change, whatever the line ends", () => {
    const text = (name, version, section) =>
      `\uFEFF---\r\n# mine\r\nname:   ${name} # too\r\ndescription: >\r\n  Tells the\r\n  weather.\r\nlicense: See LICENSE.txt\r\nmetadata: { version: '${version}', a: 1.10 }\r\n---\r\nAbove  \n\r\n${section}\r\nBelow, with $& and no line end`;
    const folder = folderOf({
      [CONTRACT]: contract({ skill: { name: "weather", version: "1.2.0", license: "MIT" } }),
      [SKILL_MD]: text("old", "0.1", `${START}\r\nstale\r\n${END}`),
    });
    sync(folder);
    const [section] = /<!-- skill sync: start.*end -->/s.exec(folder.read(SKILL_MD));
    expect(folder.read(SKILL_MD)).toBe(text("weather", "1.2.0", section));
    expect(section).toContain("\r\n## look-up\r\n");
    expect(section).not.toMatch(/stale|[^\r]\n/);
  });

  test.each([
    ["description: D.", "name: weather\ndescription: D."],
    [
      "name:\ndescription: D.\nversion: >\n  1.0\nauthor: # who",
      'name: weather\ndescription: D.\nversion: 1.2.0\nauthor: "A: B, no" # who',
    ],
  ])("the frontmatter %j gets its values", (before, after) => {
    const skill = { name: "weather", version: "1.2.0", authors: ["A: B", "no"] };
    const folder = folderOf({ [CONTRACT]: contract({ skill }), [SKILL_MD]: `---\n${before}\n---\n` });
    sync(folder);
    expect(folder.read(SKILL_MD).split("---\n")[1]).toBe(`${after}\n`);
  });

  test("without markers the section is added at the end, and markers in a code block are only text", () => {
    const mine = `${skillMd()}\n\`\`\`\`md\n\`\`\`\n${START}\n\`\`\`\`\n`;
    const folder = folderOf({ ...skillFiles(), [SKILL_MD]: mine });
    expect(codesOf(sync(folder))).toEqual(["SECTION_ADDED"]);
    expect(folder.read(SKILL_MD).slice(0, mine.length + 23)).toBe(`${mine}\n<!-- skill sync: start`);
  });

  test.each([
    ["an author who wants none", contract(), `${skillMd()}<!-- skill sync: off -->\n`],
    [
      "plain instructions",
      contract({ kind: "instructions", capabilities: [capability({ entry: { doc: "SKILL.md" } })] }),
      skillMd(),
    ],
  ])("there is no section for %s", (_, document, text) => {
    const folder = folderOf({ [CONTRACT]: document, [SKILL_MD]: text });
    expect([sync(folder).findings, folder.read(SKILL_MD)]).toEqual([[], text]);
  });

  test.each([
    [`${skillMd()}${START}\nmine\n`, "SECTION_DAMAGED", 7],
    [`${skillMd()}mine\n${END}\n${START}\n`, "SECTION_DAMAGED", 8],
    [`${skillMd()}${START}\n${END}\nmine\n${START}\n${END}\n`, "SECTION_DAMAGED", 10],
    [`${skillMd()}\`\`\`sh\nmine\n`, "SECTION_DAMAGED", 7],
    [skillMd("license: a: b\n"), "SYNTAX", 4],
    ["# Weather\n", "FRONTMATTER_MISSING", 1],
  ])("%j is refused at its line, and no file is written", (text, code, line) => {
    const folder = folderOf({ ...skillFiles(), [SKILL_MD]: text, "weather/skill.json": v1() });
    const before = snapshot(folder);
    const { status, lines } = folder.skill("sync weather --json");
    expect([status, lines[0].findings, snapshot(folder)]).toMatchObject([
      1,
      [{ code, line, file: join(SKILL_MD) }],
      before,
    ]);
  });

  test("what convert composes is in sync already", () => {
    const folder = folderOf({
      "skill.json": v1({ author: "A", license: "MIT", examples: [{ name: "a", input: { city: "Oslo" }, output: {} }] }),
    });
    folder.skill("convert skill.json --to skillpact --out weather/");
    expect(folder.skill("sync weather --check").said).toBe("1 skill up to date.\n");
  });

  test("a SKILL.md that describes its commands without markers loses no text", () => {
    const unmarked = `${skillMd()}\nMine.\n\n${FIRST_RELEASE}\nMine too.\n`;
    const folder = folderOf({ [CONTRACT]: contract(), [SKILL_MD]: unmarked });
    expect(codesOf(sync(folder))).toEqual(["SECTION_ADDED"]);
    expect(folder.read(SKILL_MD).slice(0, unmarked.length)).toBe(unmarked);
  });
});

describe("the other manifests", () => {
  function withManifests(flags = "", files = {}) {
    const folder = folderOf({ ...skillFiles(richContract()), ...files });
    sync(folder);
    expect(folder.skill(`convert weather --to v1,aisa,mcp --write ${flags}`.trim()).status).toBe(0);
    return folder;
  }

  test("--check names each stale file and writes none; after a sync they are what convert writes", () => {
    const folder = withManifests("", { "weather/skillshift.yaml": "set:\n  aisa:\n    module: support\n" });
    folder.skill("types weather --out weather/types.ts");
    expect(folder.skill("sync weather --check").status).toBe(0);
    edit(folder, CONTRACT, release);
    const before = snapshot(folder);
    const { status, lines } = folder.skill("sync weather --check --json");
    expect([status, codesOf(lines[0]), snapshot(folder)]).toEqual([1, Array(5).fill("OUT_OF_DATE"), before]);
    expect(codesOf(folder.skill("validate weather --json").lines[0])).toContain("MANIFESTS_DISAGREE");

    expect(folder.skill("sync weather").stdout).toMatch(
      /Wrote weather.skill\.json\n.*only api\.example\.com; the output may contact any host/s,
    );
    expect(folder.skill("convert weather --to v1,aisa,mcp --check").status).toBe(0);
    expect(folder.skill("types weather --out weather/types.ts --check").status).toBe(0);
    expect(codesOf(folder.skill("validate weather --json").lines[0])).not.toContain("MANIFESTS_DISAGREE");
  });

  test("a manifest's layout stays, and so do the values that a contract has no place for", () => {
    const folder = withManifests("--set module=support");
    const laidOut = (data) => `// Mine\r\n${JSON.stringify(data, null, "\t").replaceAll("\n", "\r\n")}`;
    folder.write(
      "weather/skill.json",
      laidOut({ runtime: { timeout_ms: 500 }, tags: ["sky"], ...folder.json("weather/skill.json") }),
    );
    edit(folder, "weather/tools.json", ({ tools }) => Object.assign(tools[1], { title: "Save it" }));
    edit(folder, CONTRACT, (data) => {
      release(data);
      data.capabilities.unshift(data.capabilities.pop());
    });
    sync(folder);
    expect(folder.read("weather/skill.json")).toMatch(
      /^\/\/ Mine\r\n\{\r\n\t"runtime".*"sky".*\t"version": "2\.0\.0",\r\n.*another/s,
    );
    expect(folder.json("weather/skill-manifest.json")).toMatchObject({ module: "support", version: 2 });
    expect(folder.json("weather/tools.json").tools.map(({ title }) => title)).toEqual([
      undefined,
      undefined,
      "Save it",
    ]);
  });

  test.each([
    ["skill.json", v1({ permissions: ["fs.write:/tmp"] }), "7.0.0"],
    ["skill-manifest.json", aisa({ skill_key: "weather" }), 7],
  ])("a hand-written %s loses nothing, whether or not the contract carries it", (name, manifest, version) => {
    const file = `weather/${name}`;
    for (const flag of ["", " --lossless"]) {
      const folder = folderOf({ [file]: manifest });
      folder.skill(`convert weather --to skillpact --write --confirm${flag}`);
      edit(folder, CONTRACT, ({ skill }) => Object.assign(skill, { version: "7.0.0" }));
      sync(folder);
      expect(folder.json(file)).toEqual({ ...manifest, version });
    }
  });

  test.each([
    ["before the first sync", false],
    ["after it", true],
  ])("a value under set: wins over an assumed one, %s", (_, isRecorded) => {
    const folder = withManifests();
    edit(folder, CONTRACT, release);
    if (isRecorded) sync(folder);
    folder.write("weather/skillshift.yaml", "set:\n  aisa:\n    module: support\n");
    sync(folder);
    expect(folder.json("weather/skill-manifest.json").module).toBe("support");
  });

  test("each file gets a line, and a loss is told once, even if it changes no byte of the manifest", () => {
    const folder = withManifests();
    const synced = (change) => {
      edit(folder, CONTRACT, change);
      return folder.skill("sync weather").stdout;
    };
    expect(synced(release)).toContain("only api.example.com; the output may contact any host");
    expect(synced(({ skill }) => Object.assign(skill, { version: "2.0.1" }))).toMatch(
      /^((Wrote|Unchanged) \S+\n){5}1 skill synced\.\n$/,
    );
    expect(synced(({ permissions }) => permissions.network.scope.push("b.example.com"))).toMatch(
      /Unchanged weather.skill\.json\nwidened.*b\.example\.com/s,
    );
    expect(synced(() => {})).toMatch(/^(Unchanged \S+\n){5}1 skill up to date\.\n$/);
  });

  test("what the contract no longer has leaves every manifest", () => {
    const folder = withManifests();
    folder.write(CONTRACT, contract());
    sync(folder);
    const { lines } = folder.skill("convert weather --to v1,aisa,mcp --json");
    expect(["skill.json", "skill-manifest.json", "tools.json"].map((file) => folder.json(`weather/${file}`))).toEqual(
      lines.map(({ document }) => document),
    );
  });

  test("a manifest that carries the contract gets the present one, and hashing does not make it stale", () => {
    const folder = withManifests("--lossless");
    edit(folder, CONTRACT, release);
    sync(folder);
    for (const file of ["skill.json", "skill-manifest.json", "tools.json"])
      expect(folder.skill(`convert weather/${file} --to skillpact --json`).lines[0].document).toEqual(
        folder.json(CONTRACT),
      );
    folder.skill("hash weather");
    expect(folder.skill("sync weather --check").status).toBe(0);
  });

  test("so does a SKILL.md that carries it", () => {
    const folder = folderOf({ [CONTRACT]: richContract() });
    folder.skill("convert weather --to skill-md --lossless --write");
    edit(folder, CONTRACT, release);
    sync(folder);
    expect(folder.skill(`convert ${SKILL_MD} --to skillpact --json`).lines[0].document).toEqual(folder.json(CONTRACT));
  });

  test.each([
    ["a manifest that does not parse", { "weather/skill.json": "<<<<<<< ours\n{" }, "SYNTAX"],
    [
      "a contract that is not valid",
      { [CONTRACT]: contract({ capabilities: [capability({ effects: ["write"] })] }) },
      "UNDECLARED_EFFECT",
    ],
    [
      "another source in the settings",
      { "weather/skill.json": v1(), "weather/skillshift.yaml": "from: v1\n" },
      "SOURCE_OVERWRITE",
    ],
    [
      "a project's types that are the user's code",
      { "weather/tools/types.mjs": "", "weather/src/types.ts": "export {};" },
      "FILE_EXISTS",
    ],
  ])("with %s, nothing is written", (_, files, code) => {
    const folder = folderOf({ ...skillFiles(), ...files });
    const before = snapshot(folder);
    expect([codesOf(folder.skill("sync weather --json").lines[0]), snapshot(folder)]).toEqual([[code], before]);
  });

  test("if the last file cannot be written, none is", () => {
    const folder = folderOf({ ...skillFiles(), "elsewhere.json": v1() });
    symlinkSync(folder.path("elsewhere.json"), folder.path("weather/skill.json"));
    const [result] = folder.skill("sync weather --json").lines;
    expect([codesOf(result), folder.read(SKILL_MD), folder.json("elsewhere.json")]).toEqual([
      ["FILE_ERROR"],
      skillMd(),
      v1(),
    ]);
  });
});

test("a tree is synced skill by skill; one without a contract is passed over, and a bad one stops no other", () => {
  const folder = folderOf({
    ...skillFiles(contract(), "a/weather"),
    ...skillFiles("{", "b/weather"),
    "c/SKILL.md": skillMd(),
    "c/tools.json": { hammer: 1 },
    ...skillFiles(contract(), "d/weather"),
    "d/weather/tools.json": { hammer: 1 },
  });
  const { status, stdout } = folder.skill("sync");
  expect([status, stdout.split("\n").at(-2), folder.json("d/weather/tools.json")]).toEqual([
    1,
    "2 skills synced, 1 skill failed.",
    { hammer: 1 },
  ]);
  expect(codesOf(folder.skill("sync c --json").lines[0])).toEqual(["CONTRACT_MISSING"]);
});

test("a signature that holds is broken only with --force, and an edited folder is told to hash again", () => {
  const folder = folderOf(skillFiles());
  for (const line of ["keygen key.pem", "hash weather", "sign weather --key key.pem"]) folder.skill(line);
  expect([codesOf(folder.skill("sync weather --json").lines[0], "error"), folder.read(SKILL_MD)]).toEqual([
    ["SIGNED_FOLDER"],
    skillMd(),
  ]);
  expect(codesOf(sync(folder, "--force"))).toContain("HASHES_STALE");
  for (const line of ["hash weather", "sign weather --key key.pem"]) folder.skill(line);
  expect(sync(folder).findings).toEqual([]);
  edit(folder, CONTRACT, release);
  expect(codesOf(sync(folder))).toEqual(["HASHES_STALE"]);
});

test("a skill that still has the sample's description is not shipped silently", () => {
  const folder = folderOf();
  folder.create("weather --template python");
  edit(folder, CONTRACT, release);
  expect(codesOf(sync(folder))).toEqual(["SAMPLE_DESCRIPTION"]);
  expect(folder.skill("sync weather --check").status).toBe(1);
  for (const line of ["validate weather", "convert weather --to claude-code --install"])
    expect(folder.skill(line).said).toContain("SAMPLE_DESCRIPTION");
  folder.write(SKILL_MD, folder.read(SKILL_MD).replace("description: Counts", "description: Does a thing. Counts"));
  expect(folder.skill("sync weather --check").status).toBe(0);
});

test.skipIf(process.platform === "win32")("a command of the section runs as it stands, in the user's folder", () => {
  const folder = folderOf({
    ...skillFiles(
      contract({
        capabilities: [
          capability({
            entry: { cli: ["node", "$SKILL_DIR/scripts/run.mjs", "it's"] },
            inputs: { type: "object", examples: [{ out: "it's $HOME" }] },
          }),
        ],
      }),
      "my skills/weather",
    ),
    "my skills/weather/scripts/run.mjs":
      'process.getBuiltinModule("fs").writeFileSync(JSON.parse(process.argv[3]).out, process.argv[2]);',
    "work/a": "",
  });
  folder.skill("sync");
  const [, line] = /```sh\n(.*)/.exec(folder.read("my skills/weather/SKILL.md"));
  run("sh", ["-c", line.replace("$SKILL_DIR", folder.path("my skills/weather"))], { cwd: folder.path("work") });
  expect(folder.read("work/it's $HOME")).toBe("it's");
});

describe("a TypeScript project's script", () => {
  /** A project with the script's libraries, as an install would give it. */
  function project(flags = "") {
    const folder = folderOf();
    folder.create(`weather --description Counts. ${flags}`.trim());
    linkScriptLibraries(folder);
    for (const name of Object.keys(SCRIPT_LIBRARIES))
      expect(folder.json("weather/package.json").devDependencies).toHaveProperty(name);
    const script = (file, ...args) =>
      run(process.execPath, [`tools/${file}.mjs`, ...args], { cwd: folder.path("weather") });
    return { folder, script };
  }

  test("names the package manager that started it, or else the one whose lock file is there", () => {
    const { folder } = project();
    edit(folder, CONTRACT, release);
    folder.write("weather/pnpm-lock.yaml", "");
    const said = (env) =>
      run(process.execPath, ["tools/sync.mjs", "--check"], { cwd: folder.path("weather"), env }).said;
    expect(said()).toContain("`pnpm run sync`");
    expect(said({ npm_config_user_agent: "yarn/4.0.0 npm/? node/v20" })).toContain("`yarn run sync`");
  });

  test("writes the same bytes as skill sync, and `npm run types` only the types", () => {
    const { folder, script } = project();
    expect([script("sync", "--check").status, folder.skill("sync weather --check").status]).toEqual([0, 0]);
    edit(folder, CONTRACT, release);
    for (const [file, text] of snapshot(folder)) folder.write(`copy/weather/${file}`, text);
    expect(script("sync", "--check")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/types\.ts.*SKILL\.md.*npm run sync/s),
    });
    expect([script("types").stdout, script("types", "--check").status, script("sync").stdout]).toEqual([
      "Wrote src/types.ts\n",
      0,
      "Wrote SKILL.md\n",
    ]);
    folder.skill("sync copy");
    expect([snapshot(folder), script("sync").stdout]).toEqual([snapshot(folder, "copy/weather"), "Up to date.\n"]);
  });

  test("fails, naming skill sync, for as long as another manifest is stale", () => {
    const { folder, script } = project("--also v1,mcp");
    edit(folder, CONTRACT, ({ tests }) => tests.cases.pop());
    expect([script("sync", "--check").status, folder.skill("sync weather --check").status]).toEqual([0, 0]);
    const changes = [
      () => edit(folder, CONTRACT, release),
      () => folder.write(SKILL_MD, folder.read(SKILL_MD).replace("Counts.", "Counts words.")),
      () => edit(folder, "weather/skill.json", (data) => Object.assign(data, { version: "9.0.0" })),
      () => folder.skill("convert weather --to aisa --lossless --write"),
    ];
    for (const change of changes) {
      change();
      expect(script("sync")).toMatchObject({ status: 1, stderr: expect.stringContaining("`skill sync`") });
      sync(folder);
      expect(script("sync", "--check")).toMatchObject({ status: 0, stderr: "" });
    }
  });

  test("a lock of an earlier release, with digests alone, still holds", () => {
    const { folder, script } = project("--also v1");
    const lock = "weather/tools/manifests.lock";
    const [digest] = /^[\da-f]{16} .*\n/m.exec(folder.read(lock));
    const old = `# Generated by \`skill sync\`: a digest of what each manifest was made from. Commit this file.\n${digest}`;
    folder.write(lock, old);
    const statuses = [script("sync", "--check"), folder.skill("sync weather --check"), folder.skill("sync weather")];
    expect([statuses.map(({ status }) => status), folder.read(lock)]).toEqual([[0, 0, 0], old]);
  });

  test("names the cause of bad input, and writes nothing", () => {
    const { folder, script } = project();
    edit(folder, CONTRACT, release);
    const types = folder.read("weather/src/types.ts");
    folder.write(SKILL_MD, folder.read(SKILL_MD).replace(END, ""));
    expect([script("sync").stderr, folder.read("weather/src/types.ts")]).toEqual([
      expect.stringMatching(/^SKILL\.md:\d+: error: .* no end\n/),
      types,
    ]);
    for (const text of ["{", "[]", '{"capabilities":[{}]}']) {
      folder.write(CONTRACT, text);
      expect(script("sync")).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^(skill\.contract\.json\S*: error: .*\n( {2}> .*\n)?)+$/),
      });
    }
  });
});

const FIRST_RELEASE = `\
Run the commands below from the folder of this file. Each takes its input as one JSON argument, or on standard input,
and prints JSON. Exit code 2 means that the input was wrong: read standard error, correct the input and try again.

## count-words

Counts the words of a text and lists the most frequent.

\`\`\`sh
node scripts/run.mjs '{"text":"To be, or not to be","top":2}'
\`\`\`

Input:

- **text** (string, required): The text to count.
- **top** (integer, optional, default 3): How many frequent words to list.

Output:

- **words** (integer, required): The number of words.
- **frequent** (array, required): Words in lower case, the most frequent first.
`;
