import { isDeepStrictEqual } from "node:util";
import { isOutput } from "@skillshift/schemas/validators";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert, folderOf, validate } from "../src/index.js";
import { SOURCES, seeded } from "./generators.js";
import { HOST_NAMES, HOSTS, limitsIn, opened, SIDECAR } from "./host-facts.js";
import { hostSkills, plainSkills } from "./host-generators.js";
import { dataOf, leaves, pointerOf, within } from "./inspect.js";

const HOST_KEYS = new Set(Object.values(HOSTS).flatMap(({ reads }) => reads));
const FLAGS = ["disable-model-invocation", "user-invocable"];

const pointersOf = (losses, ...kinds) =>
  losses.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind)).map(({ pointer }) => pointer);
const valueAt = (data, keys) => keys.reduce((value, key) => value?.[key], data);
const commentsIn = (text = "") => text.match(/# About .*/g) ?? [];

/** A conversion of these files, with the files that the host then has. */
function trip(files, to) {
  const result = convert(folderOf("demo", files), { to });
  const output = { ...files, "SKILL.md": result.document, ...result.companions };
  return { files, result, losses: result.losses, output, before: opened(files), after: opened(output) };
}

/** The limits of the source that the host does not find in these files. */
function ignoredLimits(before, after, host) {
  const honoured = limitsIn(after, host).map(({ limit }) => limit);
  return limitsIn(before).filter(({ limit }) => !honoured.includes(limit));
}

describe.each(HOST_NAMES)("a skill's folder to %s", (to) => {
  const host = HOSTS[to];
  const holds = (law, skills = hostSkills) =>
    fc.assert(
      fc.property(skills, (files) => law(trip(files, to))),
      seeded(20),
    );

  test("law 1: the host loads the output, and the report is valid", () =>
    holds(({ result, after }) => {
      expect(host.loads(after.keys)).toBe(true);
      expect(isOutput({ source: "-", ok: true, ...result })).toBe(true);
    }));

  test("law 2: every value that is gone, altered or without effect is reported", () =>
    holds(({ before, after, losses }) => {
      // A flag may be spelt anew. Law 4 holds its meaning.
      const altered = leaves(before.keys)
        .filter(([keys, value]) => !isDeepStrictEqual(valueAt(after.keys, keys), value))
        .filter(([[key]]) => !(FLAGS.includes(key) && key in after.keys));
      const isRespelt = (key) => FLAGS.includes(key) || (key === "globs" && host.reads.includes("paths"));
      const idle = leaves(before.keys).filter(
        ([[key]]) => HOST_KEYS.has(key) && !host.reads.includes(key) && !isRespelt(key),
      );
      const unread = host.readsSidecar ? [] : leaves(before.sidecar).filter(([[key]]) => key && key !== "policy");
      const missed = [...altered, ...idle, ...unread]
        .map(([keys]) => pointerOf(keys))
        .filter((pointer) => !pointersOf(losses).some((reported) => within(pointer, reported)));
      expect(missed).toEqual([]);
      expect(after.body).toBe(before.body);
      expect({ ...after.sidecar, policy: null }).toEqual({ ...before.sidecar, policy: null });
    }));

  test("law 3: nothing that the output holds is called dropped, and nothing that the host acts on idle", () =>
    holds(({ after, losses }) => {
      const held = Object.keys(after.keys).map((key) => pointerOf([key]));
      expect(pointersOf(losses, "dropped").filter((pointer) => held.includes(pointer))).toEqual([]);
      const idle = pointersOf(losses.filter(({ message }) => message.includes("no effect")));
      expect(host.reads.filter((key) => idle.some((pointer) => within(pointer, `/${key}`)))).toEqual([]);
    }));

  test("law 4: the limits that the host ignores are widened, and no others", () =>
    holds(({ before, after, losses }) => {
      const ignored = ignoredLimits(before, after, to).map(({ pointer }) => pointer);
      expect(pointersOf(losses, "widened").sort()).toEqual(ignored.sort());
    }));

  test("law 4: a limit that the host has holds there, and no limit or pre-approval is added", () =>
    holds(({ before, after }) => {
      const every = {
        keys: {
          "disable-model-invocation": true,
          "user-invocable": false,
          paths: "*",
          "disallowed-tools": "Write",
          hooks: { PreToolUse: [] },
        },
        sidecar: { policy: { allow_implicit_invocation: false } },
      };
      const names = (limits) => new Set(limits.map(({ limit }) => limit));
      const possible = limitsIn(before).filter(({ limit }) => names(limitsIn(every, to)).has(limit));
      expect(names(limitsIn(after, to))).toEqual(names(possible));
      expect(after.keys["allowed-tools"]).toEqual(before.keys["allowed-tools"]);
    }));

  test("law 6: comments and the order of keys stay", () =>
    holds(({ files, output, before, after }) => {
      for (const file of ["SKILL.md", SIDECAR]) expect(commentsIn(output[file])).toEqual(commentsIn(files[file]));
      for (const part of ["keys", "sidecar"]) {
        const shared = (data, other) => Object.keys(data).filter((key) => key in other);
        expect(shared(after[part], before[part])).toEqual(shared(before[part], after[part]));
      }
    }));

  test("law 7: the same input gives the same bytes, and a second conversion changes nothing", () =>
    holds(({ files, result, output }) => {
      expect(JSON.stringify(trip(files, to).result)).toBe(JSON.stringify(result));
      expect(trip(output, to).output).toEqual(output);
    }));

  test("law 9: validate says truly whether the host loads a skill and honours its limits", () =>
    holds(({ files, before, output, after }) => {
      const verdict = (given, { keys }) => validate(folderOf(keys.name, given), { hosts: [to] }).hosts[0];
      expect(verdict(output, after).loads).toBe(true);
      expect(verdict(files, before).loads).toBe(host.loads(before.keys));
      if (ignoredLimits(before, before, to).length > 0) expect(verdict(files, before).honoursLimits).toBe(false);
      expect(verdict(output, after).honoursLimits).toBe(ignoredLimits(after, after, to).length === 0);
    }));

  test("a plain skill keeps its bytes, with no loss", () =>
    holds(({ files, output, losses }) => {
      expect(output).toEqual(files);
      expect(losses).toEqual([]);
    }, plainSkills));
});

describe.each(SOURCES.filter(({ from }) => from !== "skill-md"))("$name to each host", ({ from, skills }) => {
  const holds = (law) => fc.assert(fc.property(skills, fc.constantFrom(...HOST_NAMES), law), seeded(35));

  test("laws 1 and 7: the host loads the output, which is the same each time and converts to itself", () =>
    holds(({ document, skillMd }, to) => {
      const result = convert(document, { to, skillMd });
      const output = { "SKILL.md": result.document, ...result.companions };
      expect(HOSTS[to].loads(opened(output).keys)).toBe(true);
      expect(isOutput({ source: "-", ok: true, ...result })).toBe(true);
      expect(JSON.stringify(convert(document, { to, skillMd }))).toBe(JSON.stringify(result));
      expect(trip(output, to).output).toEqual(output);
    }));

  test("laws 2 and 4: what a SKILL.md loses is reported for the host too, and no pre-approval is added", () =>
    holds(({ document, skillMd }, to) => {
      const [plain, result] = [convert(document, { to: "skill-md", skillMd }), convert(document, { to, skillMd })];
      expect(result.losses).toEqual(expect.arrayContaining(plain.losses));
      expect(dataOf(result.document)["allowed-tools"]).toEqual(skillMd && dataOf(skillMd)["allowed-tools"]);
    }));

  test("law 5: with lossless, the way back gives the source", () =>
    holds(({ document, skillMd }, to) => {
      const there = convert(document, { to, skillMd, lossless: true });
      const { keys } = opened({ "SKILL.md": there.document });
      expect(HOSTS[to].loads(keys)).toBe(true);
      expect(convert(there.document, { to: from }).document).toEqual(document);
    }));
});
