// The file that `skill page` writes, in a real browser. Every test also fails if the page makes a request.
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ROOT } from "../packages/convert/test/support.js";
import { hasChromium, openPage, unzipped } from "./browser.js";

const example = (path) => readFileSync(join(ROOT, "examples", path), "utf8");
const V1 = example("unit-converter/skill.json");
const skillMd = (name, body = "Say hello.\n") =>
  `---\nname: ${name}\ndescription: Greets people. Use it when someone arrives.\n---\n\n${body}`;

/** A plugin whose skill has Windows line ends, a borrowed file, a picture, secrets and ignored files. */
const PLUGIN = {
  "team/.claude-plugin/plugin.json": { name: "team" },
  "team/.gitignore": "*.log\n",
  "team/shared/tone.md": "Be brief.\n",
  "team/skills/greet/SKILL.md": skillMd("greet", "Run `scripts/hi.sh`, and read [the tone](../../shared/tone.md).\n")
    .replace("---\n\n", "disable-model-invocation: true\n---\n\n")
    .replaceAll("\n", "\r\n"),
  "team/skills/greet/scripts/hi.sh": "#!/bin/sh\ncurl https://api.example.com/hi\n",
  "team/skills/greet/logo.png": Buffer.from([0x89, 0x50, 0xff, 0xfe, 0]),
  "team/skills/greet/.env": "TOKEN=private-words\n",
  "team/skills/greet/debug.log": "private-words\n",
  "team/skills/greet/node_modules/left-pad/index.js": "// private-words\n",
  "team/skills/greet/env/pyvenv.cfg": "",
  "team/skills/greet/env/lib/tool/SKILL.md": skillMd("tool", "private-words\n"),
  "team/skills/wave/SKILL.md": skillMd("wave"),
};

async function openPlugin() {
  const user = await openPage(PLUGIN);
  chmodSync(user.folder.path("team/skills/greet/scripts/hi.sh"), 0o755);
  await user.drop("team");
  return user;
}

/** Downloads the output for each target, and holds it against what the shown command writes. */
async function expectSameAsCommand(user) {
  const targets = await user.page
    .getByLabel("Convert to")
    .evaluate(({ options }) => [...options].map(({ value }) => value));
  expect(targets).toEqual(expect.arrayContaining(["skillpact", "mcp", "codex", "claude-ai"]));
  for (const to of targets) {
    await user.choose("Convert to", to);
    const { line, files, said } = await user.runCommand();
    const isFolder = await user.button("Download zip").isVisible();
    const { name, bytes } = await user.download(isFolder ? "Download zip" : "Download");
    const expected = isFolder && !line.includes(".zip") ? unzipped(bytes) : undefined;
    if (expected) expect(files, line).toEqual(expected);
    else expect(Object.entries(files), line).toEqual([[expect.stringContaining(name), bytes.toString("latin1")]]);
    const count = (await user.region("Losses").getByRole("heading", { level: 2 }).innerText()).replace("Losses ", "");
    expect(said.toLowerCase(), line).toContain(count.toLowerCase());
  }
}

describe.skipIf(!hasChromium)("opening a skill", () => {
  test("the format of pasted text is detected, and a finding comes and goes at its line", async () => {
    const { page, paste, settled, region } = await openPage();
    const format = page.getByLabel("Format of the source").locator("option:checked");
    const texts = {
      skillpact: example("release-check/skill.contract.json"),
      "skill-md": skillMd("greet"),
      mcp: '{"tools": [{"name": "ping", "inputSchema": {"type": "object"}}]}',
      aisa: "skill_key: ping\nversion: 1\nmodule: support\ninputs: {}\noperations: []\nassertions: []\nwrites: false\n",
      v1: V1,
    };
    for (const [name, text] of Object.entries(texts)) {
      await paste(text);
      await settled();
      expect(await format.innerText()).toBe(`${name} (detected)`);
    }
    expect(await region("Findings").innerText()).toContain("the page does not check examples");
    await paste(V1.replace(/"version": "[^"]*"/, '"version": "one"'));
    await settled();
    expect(await page.locator(".cm-line.error").innerText()).toMatch(/"version": "one",\s*error: /);
    await page.keyboard.press("Control+Z");
    await settled();
    expect(await page.locator(".cm-line.error").count()).toBe(0);
  });

  test("a folder, its zip and the folder dialog give the same skill, with nothing private", async () => {
    const user = await openPlugin();
    const fromFolder = unzipped((await user.download("Download zip")).bytes);
    expect(Object.keys(fromFolder)).toEqual(
      ["SKILL.md", "borrowed/shared/tone.md", "logo.png", "scripts/hi.sh", "skill.json"].map((path) => `greet/${path}`),
    );
    expect(await user.region("Findings").innerText()).toMatch(/\.env.*debug\.log/);

    const entries = user.folder
      .files("team")
      .map((path) => [`team/${path}`, readFileSync(user.folder.path("team", path))]);
    user.folder.write("team.zip", Buffer.from(zipSync(Object.fromEntries(entries))));
    await user.drop("team.zip");
    expect(unzipped((await user.download("Download zip")).bytes)).toEqual(fromFolder);

    const [dialog] = await Promise.all([user.page.waitForEvent("filechooser"), user.button("Open a folder").click()]);
    await dialog.setFiles(user.folder.path("team"));
    await user.choose("Skill", "team/skills/greet (3)");
    expect(unzipped((await user.download("Download zip")).bytes)).toEqual(fromFolder);
  });
});

describe.skipIf(!hasChromium)("converting", () => {
  test("each loss is marked on its line by kind, and the list leads there, also into another file", async () => {
    const { page, press, region, currentLine, folder } = await openPage();
    await press("release-check");
    const { losses } = folder.skill([
      "convert",
      join(ROOT, "examples/release-check"),
      "--to",
      "v1",
      "--with-files",
      "--out",
      "out",
      "--json",
    ]).lines[0];
    expect(losses.length).toBeGreaterThan(5);
    for (const { file, line, pointer, kind } of losses) {
      await region("Losses")
        .getByRole("button", { name: `${line} ${pointer}` })
        .first()
        .click();
      await expect.poll(currentLine).toContain(readFileSync(file, "utf8").split("\n")[line - 1].trim());
      expect(await page.locator(".cm-focused .cm-activeLine .tag").allInnerTexts()).toContain(kind);
    }
    expect(await page.getByRole("row", { name: "network" }).innerText()).toMatch(/api\.github\.com\s+→ any/);
  });

  test("guesses are settled on the page, and the command carries the answers", async () => {
    const user = await openPage();
    const { page, region } = user;
    cpSync(join(ROOT, "examples/forecast"), user.folder.path("examples/forecast"), { recursive: true });
    await user.press("forecast");
    await user.choose("Convert to", "aisa");
    await region("Losses").getByRole("button", { name: "/module" }).click();
    expect(await user.currentLine()).toMatch(/"module": "platform",\s*assumed/);

    const hints = await region("Losses").innerText();
    for (const words of ["fill in the field module", "fill in “Your answer”", "tick “Confirm”"])
      expect(hints).toContain(words);
    expect(hints).not.toMatch(/--(set|permission|confirm)/);

    await user.answer("module", "nonsense");
    expect(await region("Output").innerText()).toContain("BAD_SET");
    await user.answer("module", "support");
    await user.answer("assertions.0.expect", 'it\'s $HOME; `no` "error"');
    await user.answer("Your answer for network", "api.example.com, cdn.example.com");
    await page.getByLabel("Confirm").check();
    await page.getByLabel("Lossless").check();
    await user.settled();
    expect(await region("Losses").innerText()).not.toContain("in the field");

    const { line, files } = await user.runCommand();
    const written = files["forecast/skill-manifest.json"];
    expect(JSON.parse(written)).toMatchObject({
      module: "support",
      assertions: [{ expect: 'it\'s $HOME; `no` "error"' }],
    });
    expect(JSON.parse(written)).not.toHaveProperty("x-unconfirmed");
    expect(line).toMatch(/--permission .* --confirm --lossless/);
    await user.press("Copy");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(written);
  });

  test("for every target, a plugin's skill gives the command's bytes", async () => {
    await expectSameAsCommand(await openPlugin());
  });

  test("for every target, a contract gives the command's bytes", async () => {
    const user = await openPage();
    cpSync(join(ROOT, "examples/release-check"), user.folder.path("release-check"), { recursive: true });
    user.folder.skill("hash release-check");
    await user.drop("release-check");
    await expectSameAsCommand(user);
  });

  test("for every target, a single file gives the command's bytes", async () => {
    const user = await openPage({ "my unit's.json": `\uFEFF${V1.replaceAll("\n", "\r\n")}` });
    await user.drop("my unit's.json");
    await expectSameAsCommand(user);
  });

  test("an edited file keeps its line ends, and once it is saved the command gives the page's output", async () => {
    const user = await openPlugin();
    await user.source.press("Control+End");
    await user.page.keyboard.type("Then smile.");
    const zip = await user.download("Download zip");
    const { name, bytes } = await user.download("Save the source");
    expect([name, String(bytes)]).toEqual(["SKILL.md", `${PLUGIN["team/skills/greet/SKILL.md"]}Then smile.`]);
    user.folder.write("team/skills/greet/SKILL.md", bytes);
    expect((await user.runCommand()).files).toEqual(unzipped(zip.bytes));
  });
});

describe.skipIf(!hasChromium)("the further views", () => {
  test("a fact about a script leads to its line", async () => {
    const { press, region, currentLine } = await openPage();
    await press("forecast");
    await press("Scripts");
    await region("What it does").locator(".entry", { hasText: "api.example.com" }).getByRole("button").first().click();
    await expect.poll(currentLine).toMatch(/urlopen.*host api\.example\.com/s);
  });

  test("two versions are compared", async () => {
    const contract = example("release-check/skill.contract.json");
    const { press, paste, choose, region, status } = await openPage();
    await paste(contract);
    await press("New text");
    await paste(contract.replace('"api.github.com"', '"api.github.com", "example.com"'));
    await press("Compare");
    await choose("Changes since", "Pasted text");
    expect(await status()).toContain("major");
    expect(await region("What it means").innerText()).toMatch(/widened.*example\.com/s);
    expect(await region("Changes").locator(".inserted").innerText()).toMatch(/^\+.*example\.com/);
  });

  test("a migration is a diff, and applying it gives the command's text", async () => {
    const { page, press, region, status, download, folder } = await openPage();
    await press("old-greeter");
    await press("Migrate");
    expect(await region("Migration").locator(".deleted").last().innerText()).toMatch(/^-.*"0\.3"/);
    await press("Apply to the source");
    await expect.poll(status).toContain("Up to date");
    cpSync(join(ROOT, "examples/old-greeter"), folder.path("old-greeter"), { recursive: true });
    folder.skill("migrate old-greeter --write");
    expect(String((await download("Save the source")).bytes)).toBe(folder.read("old-greeter/skill.contract.json"));
    await page.getByRole("textbox", { name: "Source" }).press("Control+Z");
    await expect.poll(status).toContain("0.3 to");
  });
});

describe.skipIf(!hasChromium)("safety", () => {
  test("the policy forbids a request, from the page and from its worker", async () => {
    const { page, faults, press } = await openPage();
    await press("forecast");
    const tryFetch = () =>
      fetch("data:,").then(
        () => "fetched",
        () => "refused",
      );
    expect([await page.evaluate(tryFetch), await page.workers()[0].evaluate(tryFetch)]).toEqual(["refused", "refused"]);
    expect(faults.splice(0).join()).toContain("Content Security Policy");
  });

  test("markup in a text or a file's name stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const user = await openPage({
      [`${markup}/skill.json`]: { ...JSON.parse(V1), [markup]: markup },
      [`${markup}/${markup}.py`]: "import os\nos.remove('x')\n",
    });
    await user.page.locator("input[webkitdirectory]").setInputFiles(user.folder.path(markup));
    await user.choose("Skill", markup);
    await user.choose("Convert to", "mcp");
    expect(await user.region("Losses").innerText()).toContain(markup);
    for (const view of ["Scripts", "Compare", "Migrate", "Convert"]) {
      await user.press(view);
      expect(await user.page.locator("img[src=x]").count()).toBe(0);
    }
  });

  test("bad input gets the command's message", async () => {
    const files = {
      "broken.json": '{\n  "name": "x",\n  "version": \n',
      "latin.json": Buffer.from('{"name": "caf\xe9"}', "latin1"),
      "deep.json": "[".repeat(100_000),
      "huge.json": JSON.stringify({ name: "x".repeat(17 * 2 ** 20) }),
      "other.json": '{"hello": 1}',
    };
    const { drop, folder, region } = await openPage(files);
    for (const [name, input] of Object.entries(files)) {
      await drop(name);
      const [{ message }] = folder.skill("convert - --to v1 --json", { input }).lines[0].findings;
      expect(await region("Output").innerText()).toContain(message.replaceAll("`", ""));
    }
  });

  test("a zip that is too large, damaged or leads out of itself is refused, and what was typed stays", async () => {
    const zip = (files) => Buffer.from(zipSync(files, { level: 1 }));
    const { page, drop, paste, source, choose, press } = await openPage({
      "bomb.zip": zip({ "a/SKILL.md": new Uint8Array(201e6) }),
      "damaged.zip": "no zip at all, though it is long enough to be one",
      "out.zip": zip({ "../SKILL.md": new Uint8Array(1) }),
    });
    await paste("my unfinished words");
    const refusals = { "bomb.zip": "200 MB", "damaged.zip": "cannot read it as a zip", "out.zip": "leads out" };
    for (const [name, message] of Object.entries(refusals)) {
      await drop(name);
      expect(await page.getByRole("alert").innerText()).toContain(message);
    }
    await choose("Skill", "forecast");
    await choose("Skill", "Pasted text");
    expect(await source.innerText()).toContain("my unfinished words");
    await press("Scripts");
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    await expect.poll(() => source.innerText()).toContain("my unfinished words");
    expect(asked).toEqual(["beforeunload"]);
  });

  test("a long run can be typed through and stopped, and the page works afterwards", async () => {
    const tools = Array.from({ length: 60_000 }, (_, i) => `- {name: tool_${i}, inputSchema: {type: object}}`);
    const { page, paste, button, region, source, choose, status } = await openPage();
    await paste(`tools:\n${tools.join("\n")}\n`);
    await button("Stop").waitFor();
    await page.keyboard.type("# still here");
    await page.waitForTimeout(1000);
    await button("Stop").click();
    await region("Output").getByText("stopped").waitFor();
    expect(await source.innerText()).toContain("# still here");
    await choose("Skill", "release-check");
    expect(await status()).toContain("losses");
  });
});

describe.skipIf(!hasChromium)("for everyone", () => {
  const phone = { viewport: { width: 360, height: 740 } };
  test.each([
    ["light", {}],
    ["dark", { colorScheme: "dark" }],
    ["on a phone", phone],
  ])("%s, every view passes axe and fits the width", async (_, options) => {
    const { page, press, choose, paste, settled } = await openPage({}, options);
    await page.evaluate(axe.source);
    async function expectUsable() {
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
    }
    await expectUsable();
    await paste("{ broken");
    await settled();
    await expectUsable();
    const views = [
      ["release-check", "Convert"],
      ["forecast", "Scripts"],
      ["old-greeter", "Migrate"],
    ];
    for (const [skill, view] of views) {
      await choose("Skill", skill);
      await press(view);
      await expectUsable();
    }
    await press("Compare");
    await choose("Changes since", "release-check");
    await expectUsable();
    await press("Convert");
    await choose("Skill", "forecast");
    await choose("Convert to", "aisa");
    await expectUsable();
  });

  test("the keyboard alone leads from an example to a loss's line", async () => {
    const { page, settled, currentLine } = await openPage();
    async function tabTo(text) {
      const isThere = () =>
        page.evaluate(
          (text) => document.activeElement.matches("button") && document.activeElement.textContent.includes(text),
          text,
        );
      for (let presses = 0; !(await isThere()); presses++) {
        expect(presses).toBeLessThan(40);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      await settled();
    }
    await tabTo("release-check");
    await tabTo("/permissions/network/scope");
    await expect.poll(currentLine).toContain("api.github.com");
  });
});
