import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test } from "vitest";
import { codesOf, folderOf } from "../packages/convert/test/support.js";
import { FORMAT_NAMES } from "../packages/core/src/formats/index.js";
import { signingInput } from "../packages/core/src/formats/skillpact/integrity/signing-input.js";
import { convert, migrate } from "../packages/core/src/index.js";
import { isLocalHost } from "../packages/core/src/model/scope.js";
import { dataOf } from "../packages/core/test/inspect.js";
import { CORPUS, corpusFiles, hasCorpus, readJson } from "./support.js";

const textOf = (file) => readFileSync(file, "utf8");
const manifests = [...corpusFiles("contracts"), ...corpusFiles("manifests")];
const named = (files) => files.map((file) => [file.slice(CORPUS.length + 1), file]);

describe.runIf(hasCorpus())("the corpus", () => {
  test("every skill converts to a valid document of each other format", () => {
    const folder = folderOf();
    const inputs = [...manifests, join(CORPUS, "skill-md/real")];
    const converted = folder.skill(["convert", ...inputs, "--to", FORMAT_NAMES.join(), "--confirm", "--json"]);
    const composed = converted.lines.filter(({ from, to }) => from !== to);
    expect(converted.status).toBe(0);
    expect(composed).toHaveLength((manifests.length + corpusFiles("skill-md/real", "SKILL.md").length) * 4);

    for (const [i, { document }] of composed.entries()) folder.write(`${i}`, document);
    const results = folder.skill(["validate", "--json", ...composed.keys()].map(String)).lines;
    expect(results.map(({ formats }) => formats[0])).toEqual(composed.map(({ to }) => to));
    expect(
      results.flatMap((result) => codesOf(result, "error")).filter((code) => code !== "UNCONFIRMED_DRAFT"),
    ).toEqual([]);
    for (const { document } of composed.filter(({ to }) => to === "mcp"))
      expect(ListToolsResultSchema.safeParse(document).error).toBeUndefined();
  });

  test.each(named([...manifests, ...corpusFiles("skill-md/real", "SKILL.md")]))(
    "%s returns whole through every other format",
    (_, file) => {
      const text = textOf(file);
      const { from } = convert(text, { to: "v1" });
      const original = convert(text, { to: from }).document;
      for (const to of FORMAT_NAMES.filter((format) => format !== from)) {
        expect(convert(convert(text, { to, lossless: true }).document, { to: from }).document).toEqual(original);
      }
      if (from === "skill-md") expect(original).toBe(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
    },
  );

  test("both signed contracts verify, before and after a chain of formats", () => {
    const signed = corpusFiles("contracts").filter((file) => readJson(file).integrity?.signatures?.length);
    const chained = (file) =>
      ["v1", "aisa", "skill-md", "mcp", "skillpact"].reduce(
        (document, to) => convert(document, { to, lossless: true }).document,
        textOf(file),
      );
    const tampered = (file) => ({ ...readJson(file), x: { changed: true } });
    const folder = folderOf(
      Object.fromEntries(
        signed.flatMap((file, i) => [
          [`back-${i}.json`, chained(file)],
          [`bad-${i}.json`, tampered(file)],
        ]),
      ),
    );
    const isInvalid = (...files) =>
      folder
        .skill(["validate", "--json", ...files])
        .lines.map((result) => codesOf(result).includes("SIGNATURE_INVALID"));
    expect(isInvalid(...signed, "back-0.json", "back-1.json")).toEqual([false, false, false, false]);
    expect(isInvalid("bad-0.json", "bad-1.json")).toEqual([true, true]);
  });

  test("v1's example has no finding, and comes back from a contract that is no draft", () => {
    const file = join(CORPUS, "manifests/web-search.v1.json");
    expect(folderOf().skill(["validate", file, "--json"]).lines[0].findings).toEqual([]);
    const source = convert(textOf(file), { to: "v1" }).document;
    const { document } = convert(source, { to: "skillpact" });
    expect(JSON.stringify(document)).not.toMatch(/TODO\(|uncertain/);
    const { tags, runtime, examples, ...kept } = source;
    expect(convert(document, { to: "v1" }).document).toMatchObject({
      ...kept,
      examples: examples.map(({ name, ...data }) => data),
    });
  });

  test("github-solo-skill loses its host list in v1, and --fail-on stops on that", () => {
    const { status, lines } = folderOf().skill([
      "convert",
      join(CORPUS, "contracts/github-solo-skill.contract.json"),
      "--to=v1",
      "--fail-on=widened",
      "--json",
    ]);
    expect(lines[0].losses).toContainEqual(
      expect.objectContaining({ kind: "widened", pointer: "/permissions/network/scope" }),
    );
    expect(status).toBe(3);
  });

  test("the typed SKILL.md files are read as their authors meant", () => {
    for (const [name, { warns, loss, permissions, ...fields }] of Object.entries(
      readJson(CORPUS, "skill-md/typed/expected.json"),
    )) {
      const [{ ok, document, findings, losses }] = folderOf().skill([
        "convert",
        join(CORPUS, "skill-md/typed", name),
        "--to",
        "v1",
        "--json",
      ]).lines;
      expect({ ok, ...document }, name).toMatchObject({ ok: true, ...fields });
      if (permissions) expect(document.permissions.toSorted(), name).toEqual(permissions.toSorted());
      if (warns) expect(findings, name).not.toEqual([]);
      if (loss)
        expect(
          losses.map(({ kind }) => kind),
          name,
        ).toContain(loss);
    }
  });

  test("every conformance case gets its verdict and its codes", () => {
    const { cases } = readJson(CORPUS, "conformance/expected.json");
    const results = folderOf().skill([
      "validate",
      "--json",
      ...cases.map(({ id }) => join(CORPUS, "conformance/cases", id)),
    ]).lines;
    for (const [i, { id, valid, errors = [], errors_any, warnings_include = [] }] of cases.entries()) {
      expect(results[i].ok, id).toBe(valid);
      expect(codesOf(results[i], "error"), id).toEqual(expect.arrayContaining(errors));
      expect(codesOf(results[i], "warn"), id).toEqual(expect.arrayContaining(warnings_include));
      if (errors_any)
        expect(
          errors_any.some((code) => codesOf(results[i], "error").includes(code)),
          id,
        ).toBe(true);
    }
  });

  test("the signing and @local vectors hold", () => {
    const { vectors, test_public_key } = readJson(CORPUS, "conformance/vectors/jcs-ed25519.json");
    const x = Buffer.from(test_public_key.replace("ed25519:", ""), "base64").toString("base64url");
    const key = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" });
    for (const { id, contract, canonical_utf8, canonical_sha256, ed25519_sig } of vectors) {
      const input = signingInput(contract);
      expect(input, id).toBe(canonical_utf8);
      expect(createHash("sha256").update(input).digest("hex"), id).toBe(canonical_sha256);
      expect(verify(null, Buffer.from(input), key, Buffer.from(ed25519_sig, "base64")), id).toBe(true);
    }
    const { cases } = readJson(CORPUS, "conformance/vectors/local-hosts.json");
    expect(cases.map(([host]) => [host, Number(isLocalHost(host))])).toEqual(cases);
  });

  test("every old contract with no broken signature migrates, and the only errors left are those listed for a person", () => {
    const old = [...corpusFiles("contracts"), ...corpusFiles("conformance/cases", "contract.json")].filter((file) =>
      /"contract_version": ?"0\.[1-7]"/.test(textOf(file)),
    );
    const folder = folderOf(
      Object.fromEntries(old.map((file, i) => [`${String(i).padStart(2, "0")}.contract.json`, textOf(file)])),
    );
    const isBroken = folder
      .skill("validate --json")
      .lines.map((result) => codesOf(result).includes("SIGNATURE_INVALID"));
    const migrations = folder.skill("migrate --write --json").lines;
    expect(migrations.map(({ ok, to }) => [ok, to])).toEqual(isBroken.map((broken) => [!broken, "0.8"]));
    for (const [i, { ok, findings }] of folder.skill("validate --json").lines.entries()) {
      if (isBroken[i]) continue;
      expect(migrations[i].valid, old[i]).toBe(ok);
      const errors = findings.filter(({ level }) => level === "error").map(({ level, ...remark }) => remark);
      expect(migrations[i].manual, basename(old[i])).toEqual(expect.arrayContaining(errors));
    }
    expect(folder.skill("migrate --check --json").lines.map(({ ok }) => !ok)).toEqual(isBroken);
  });

  test("migrating github-solo-skill changes one line", () => {
    const before = textOf(join(CORPUS, "contracts/github-solo-skill.contract.json"));
    const lines = before.split("\n");
    expect(
      migrate(before)
        .text.split("\n")
        .filter((line, i) => line !== lines[i]),
    ).toEqual(['  "contract_version": "0.8",']);
  });

  test("the SKILL.md that goes with each contract has the contract's name", () => {
    for (const file of corpusFiles("skill-md/real", "SKILL.md")) {
      const { document, companions } = convert(textOf(file), { to: "skillpact" });
      expect(dataOf(companions["SKILL.md"]).name).toBe(document.skill.name);
    }
  });
});
