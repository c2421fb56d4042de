// All that a skill's scripts, instructions and manifest show, each fact with its place.

import type { Fact } from "@skillshift/schemas";
import { traceIn } from "../audit/origins.js";
import { HIDDEN_LIMITS, lineHidingLimits } from "../diff/invocation.js";
import { HASH_DIGITS, termsOf } from "../diff/widening.js";
import { deedsOf, deedsTold, scopeOf } from "../evidence/capabilities/deeds.js";
import { EFFECT_OF } from "../evidence/capabilities/undeclared.js";
import { isBuiltIntoShells } from "../evidence/catalog/index.js";
import { isAmbient } from "../evidence/catalog/variables.js";
import type { SurveyedFile } from "../evidence/recorder.js";
import type { SkillScript, Survey } from "../evidence/survey.js";
import { limitsOf } from "../model/invocation.js";
import { leadsOut, nameOfPath } from "../model/paths.js";
import { granted, type Permissions } from "../model/permissions.js";
import { partOf } from "../model/skill.js";
import type { Document } from "../read/document.js";
import { fileNameOf } from "../read/files.js";
import type { Grant, Source } from "../read/source.js";
import { ANY, factAt, type Place } from "./facts.js";
import type { Hashes } from "./reviewed-files.js";

const KIND_OF = { env: "variables", package: "packages", mcp: "mcp" } as const;

/** `hash` is given for a script: a change to code that was not read may do anything. */
function inFile({ path, evidence, gaps, everyday, installs }: SurveyedFile, hash?: string): Fact[] {
  const tools = [...everyday.values()].filter(({ value }) => !isBuiltIntoShells(value));
  const named = [...evidence, ...tools, ...installs.values()].flatMap((piece) => {
    const { kind, value } = piece;
    if (kind === "host" || kind === "program") return factAt(piece, EFFECT_OF[kind], value);
    return kind === "effect" || (kind === "env" && isAmbient(value)) ? [] : factAt(piece, KIND_OF[kind], value);
  });
  const unknown = gaps.flatMap((gap) => {
    // Having no limit in one file does not cover another. A copy may hold a borrowed script at another path.
    const where = `${gap.kind} in ${leadsOut(path) ? nameOfPath(path) : path}`;
    if (gap.kind !== "code") return [factAt(gap, EFFECT_OF[gap.kind], ANY), factAt(gap, "unknown", where, gap.kind)];
    return factAt(gap, "unread", hash ? `${gap.file} ${hash.slice(0, HASH_DIGITS)}` : gap.file, gap.reason);
  });
  return [...named, ...unknown];
}

/** What a test or a build script contacts, starts or installs. No policy judges that, but the file is installed. */
function inDevelopment(script: SkillScript, hash?: string): Fact[] {
  const isShown = ({ kind }: Fact) =>
    /^(network|exec|packages)$/.test(kind) || (kind === "unread" && script.read === "no");
  return inFile(script, hash)
    .filter(isShown)
    .map((fact) => factAt(fact, "development", `${fact.kind} ${fact.value}`, fact.message));
}

/** The paths and services. Where the permission has a scope, that is the limit for a target that cannot be told. */
function inDeeds({ scripts, instructions, entries }: Survey, permissions: Permissions): Fact[] {
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const included = new Set(scripts.flatMap(({ includes }) => [...includes]));
  const started = scripts.filter(({ path, role }) => role === "entry" || !included.has(path));
  const deeds = [
    ...started.flatMap((script) => deedsOf(script, byPath)),
    ...(instructions ? deedsTold(instructions) : []),
    ...(entries?.deeds ?? []),
  ];
  return deeds.flatMap((deed) => {
    const { kind } = deed;
    if (kind !== "read" && kind !== "write" && kind !== "spend" && kind !== "send") return [];
    const { scope = permissions[kind].level === "scoped" ? [] : [ANY] } = scopeOf(kind, [deed]);
    return scope.map((entry) => factAt(deed, kind, entry));
  });
}

function placeIn(document: Document, pointer: string | undefined): Place {
  return { file: fileNameOf(document), line: pointer === undefined ? undefined : document.locate(pointer)?.line };
}

function inManifest({ skill, main }: Source): Fact[] {
  const at = (part: string) => placeIn(main, traceIn(main)(part)[0]);
  const permissions = granted(skill.permissions).flatMap((effect) => {
    const { level, scope = [], confirm = "never" } = skill.permissions[effect];
    const place = at(`/permissions/${effect}`);
    const limits = confirm === "never" ? [] : [factAt(place, "limits", `confirm ${effect}: ${confirm}`)];
    return [...(level === "any" ? [ANY] : scope).map((entry) => factAt(place, effect, entry)), ...limits];
  });
  const capabilities = skill.capabilities.flatMap((capability) => {
    const { id = skill.name ?? "", command: [program] = [], destructive } = capability;
    const place = at(partOf(capability));
    return [
      ...(program === undefined ? [] : [factAt(place, "exec", nameOfPath(program))]),
      ...(destructive ? [factAt(place, "destroys", id)] : []),
      // A manifest that stops saying so is no longer asked about at a call.
      ...(destructive && !main.format.recordEvidence ? [factAt(place, "limits", `confirm ${id}: destructive`)] : []),
    ];
  });
  const { variables = [], packages = [] } = skill.requirements ?? {};
  const place = at("/requirements");
  return [
    ...permissions,
    ...capabilities,
    ...variables.map(({ name }) => factAt(place, "variables", name)),
    ...packages.map(({ name }) => factAt(place, "packages", name)),
  ];
}

/** What the instructions' frontmatter asks of a host. */
function inFrontmatter(told: Document): Fact[] {
  return (told.reading().invocation ?? []).flatMap((setting) => {
    const { feature, items, pointer, sidecar } = setting;
    const place = sidecar ? { file: sidecar.path, line: sidecar.line } : placeIn(told, pointer);
    if (feature === "approvedTools") return items.map((item) => factAt(place, "tools", item));
    if (feature === "hooks") return items.map((item) => factAt(place, "hooks", item));
    return limitsOf(setting).map((limit) => factAt(place, "limits", limit));
  });
}

function inHiddenLimits(told: Document): Fact[] {
  const line = lineHidingLimits(told);
  return line ? [{ kind: "unknown", value: "limits", message: HIDDEN_LIMITS, file: fileNameOf(told), line }] : [];
}

const inGrant = (grant: Grant) => termsOf(grant).map(({ kind, value, detail }) => factAt(grant, kind, value, detail));

/** Facts may repeat, and the one with the most telling place comes first. */
export function shownBy(source: Source, survey: Survey, told: Document | undefined, hashes: Hashes): Fact[] {
  const scripts = survey.scripts.filter(({ role }) => role !== "development");
  return [
    ...scripts.flatMap((script) => inFile(script, hashes.get(script.path))),
    ...[survey.instructions, survey.entries].flatMap((file) => (file ? inFile(file) : [])),
    ...inDeeds({ ...survey, scripts }, source.skill.permissions),
    ...survey.scripts.flatMap((script) =>
      script.role === "development" ? inDevelopment(script, hashes.get(script.path)) : [],
    ),
    ...inManifest(source),
    ...(source.plugin?.grants ?? []).flatMap(inGrant),
    ...(told ? [...inFrontmatter(told), ...inHiddenLimits(told)] : []),
  ];
}
