// From evidence to permissions. Each is the least that the evidence supports, and a guess.
import { counted, listed } from "../../messages/wording.js";
import { doing, nounOf } from "../../model/effect-words.js";
import type { Effect, Permission, Site } from "../../model/permissions.js";
import { takesPaths } from "../../model/scope.js";
import { compact, firstsBy, unique, unlessEmpty } from "../../syntax/json.js";
import { isBuiltIntoShells } from "../catalog/index.js";
import type { Deed, Evidence, Gap, SurveyedFile } from "../recorder.js";
import type { SkillScript } from "../survey.js";
import { scopeOf } from "./deeds.js";
import { destroysData, tidied } from "./paths.js";
import { valuesIn } from "./shown.js";

const SCOPED_BY = { network: "host", exec: "program" } as const;
const MAX_GROUNDS = 6;
const VARIABLES = new Map([
  ["$INPUT", "the caller's input path"],
  ["$OUTPUT", "the caller's output path"],
  ["$WORKDIR", "the current folder"],
]);

/** What a skill's files show together. `launchers` are the programs that start its scripts. */
export interface Shown {
  readonly files: readonly SurveyedFile[];
  readonly scripts: readonly SkillScript[];
  readonly deeds: readonly Deed[];
  readonly launchers: readonly string[];
}

type Reach = { readonly scope?: readonly string[]; readonly grounds: readonly string[] };

/** `-` is a document that has no file. */
function placeOf({ file, line }: Evidence | Gap | Deed): string {
  if (line === undefined) return file;
  return file === "-" ? `line ${line}` : `${file}:${line}`;
}

/** An entry of a scope, with the meaning of its variable: `$WORKDIR/** (the current folder)`. */
function explained(entry: string): string {
  const meaning = VARIABLES.get(entry.replace("/**", ""));
  return meaning ? `${entry} (${meaning})` : entry;
}

/** The hosts or programs of all the files, and why: `contacts api.example.com, seen at scripts/get.py:12`. */
function reachByName(effect: keyof typeof SCOPED_BY, { files }: Shown): Reach {
  const kind = SCOPED_BY[effect];
  const gap = files.flatMap(({ gaps }) => gaps).find((found) => found.kind === kind);
  const pieces = files.flatMap(({ evidence }) => evidence.filter((piece) => piece.kind === kind));
  const named = firstsBy(pieces, ({ value }) => value);
  return {
    scope: gap ? undefined : named.map(({ value }) => value),
    grounds: [
      ...(gap ? [`${doing(effect)}, as the ${kind} at ${placeOf(gap)} is unknown`] : []),
      ...(!gap && named.length === 0 && effect === "network"
        ? [`${doing(effect)}, as the instructions only name placeholders`]
        : []),
      ...named.slice(0, MAX_GROUNDS).map((piece) => `${doing(effect, piece.value)}, seen at ${placeOf(piece)}`),
      ...(named.length > MAX_GROUNDS ? [counted(named.length - MAX_GROUNDS, `more ${kind}`)] : []),
    ],
  };
}

/** The first code that was not followed, which may use any path. */
function unreadFor(effect: Effect, { scripts }: Shown): Gap | undefined {
  return takesPaths(effect) ? scripts.flatMap(({ gaps }) => gaps).find(({ kind }) => kind !== "host") : undefined;
}

function deedsWith(effect: Effect, { files, deeds }: Shown): Deed[] {
  // An effect may only show in a function that no script calls.
  const all = deeds.some(({ kind }) => kind === effect) ? deeds : files.flatMap((file) => file.deeds);
  return all.filter(({ kind }) => kind === effect);
}

/** The paths or services of all that the skill does. */
function reachByDeed(effect: Effect, shown: Shown): Reach {
  const unread = unreadFor(effect, shown);
  const all = deedsWith(effect, shown);
  const { scope, lost } = scopeOf(effect, all);
  const what = takesPaths(effect) ? "path" : "service";
  if (lost) return { grounds: [`${doing(effect)}, as the ${what} at ${placeOf(lost)} cannot be followed`] };
  if (unread) return { grounds: [`${doing(effect)}, as what runs at ${placeOf(unread)} is not known`] };
  const places = firstsBy(all, ({ file }) => file).map(placeOf);
  const use = scope?.length ? doing(effect, scope.map(explained).join(", ")) : nounOf(effect);
  return { scope, grounds: [`${use}, seen at ${listed(places)}`] };
}

/** Each protocol other than HTTPS at its first place: `plain HTTP (scripts/get.py:12)`. */
function protocolsIn(files: readonly SurveyedFile[]): string[] {
  const uses = files.flatMap(({ path, protocols }) => [...protocols].map(([name, line]) => ({ name, path, line })));
  return firstsBy(uses, ({ name }) => name).map(({ name, path, line }) => `${name} (${path}:${line})`);
}

const keyOf = ({ target, destroys }: Site | Deed) => `${target} ${destroys}`;

/** Where the files have an effect: the first place of each target, and of one that cannot be told. */
function sitesOf(effect: Effect, shown: Shown): Site[] {
  const all = effect === "network" || effect === "exec" ? sitesByName(effect, shown) : sitesByDeed(effect, shown);
  return firstsBy(all, keyOf).map((site) => compact(site));
}

function sitesByName(effect: keyof typeof SCOPED_BY, { files, scripts, launchers }: Shown): Site[] {
  const kind = SCOPED_BY[effect];
  const evidence = files.flatMap((file) => file.evidence);
  const tools = scripts.flatMap(({ everyday }) =>
    [...everyday.values()].filter(({ value }) => launchers.includes(value)),
  );
  const named = [...evidence, ...tools].filter((piece) => piece.kind === kind);
  const gaps = files.flatMap((file) => file.gaps).filter((gap) => gap.kind === kind);
  const started = scripts.map(({ path, launcher }) => ({ target: launcher.words[0], file: path, line: 1 }));
  const sites = [
    ...named.map(({ value, file, line }) => ({ target: value, file, line })),
    ...gaps.map(({ file, line }) => ({ file, line })),
    ...started.filter(({ target = "" }) => launchers.includes(target)),
  ];
  // A command that only names a placeholder shows the effect, and no host.
  const bare = evidence.filter((piece) => piece.kind === "effect" && piece.value === effect);
  return sites.length > 0 ? sites : bare.map(({ file, line }) => ({ file, line }));
}

function sitesByDeed(effect: Effect, shown: Shown): Site[] {
  const sites = firstsBy(deedsWith(effect, shown), keyOf).flatMap((deed) => {
    const { scope = [undefined] } = scopeOf(effect, [deed]);
    const { file, line } = deed;
    return scope.map((target) => ({ target, file, line, destroys: destroysData(deed) || undefined }));
  });
  const unread = unreadFor(effect, shown);
  return unread ? [...sites, { file: unread.file, line: unread.line }] : sites;
}

/** The paths that a pre-approved tool adds. Its hosts and programs are evidence, and have their own places. */
function preApproved(effect: Effect, { level, scope = [] }: Permission): string[] {
  if (!takesPaths(effect) || level === "none") return [];
  if (level === "any") return [`${doing(effect)}, as a pre-approved tool has no limit`];
  return [`${doing(effect, scope.map(explained).join(", "))} with a pre-approved tool`];
}

/** The permission that the format itself suggested, widened by what the files show. */
export function permissionFrom(effect: Effect, suggested: Permission, shown: Shown): Permission {
  const { files, scripts } = shown;
  // Everyday tools are no evidence of an effect, but a runner that traces programs sees them start.
  const tools = scripts.flatMap(({ everyday }) => [...everyday.keys()]).filter((name) => !isBuiltIntoShells(name));
  const launchers = effect === "exec" ? unique([...shown.launchers, ...tools.sort()]) : [];
  const sites = sitesOf(effect, { ...shown, launchers });
  const unread = scripts.find(({ read, role }) => read === "no" && role === "entry");
  if (unread && !["spend", "send"].includes(effect))
    return {
      level: "any",
      guessed: true,
      grounds: `${doing(effect)}, as ${unread.path} is meant to be run, and was not read`,
      sites: [{ file: unread.path }, ...sites.filter(({ target }) => target !== undefined)],
    };
  if (!valuesIn(files, "effect").includes(effect) && launchers.length === 0) {
    const read = scripts.filter((script) => script.read !== "no").length;
    const isSilent = suggested.level === "none" && read > 0;
    const open = scripts.some((script) => script.read !== "whole") ? ", but not all code was read" : "";
    return isSilent
      ? { ...suggested, grounds: `no ${nounOf(effect)} found in ${counted(read, "script")}${open}` }
      : suggested;
  }
  const reach = effect === "network" || effect === "exec" ? reachByName(effect, shown) : reachByDeed(effect, shown);
  const entries = unique([...(suggested.scope ?? []), ...(reach.scope ?? []), ...launchers]);
  const isScoped = suggested.level !== "any" && reach.scope !== undefined && entries.length > 0;
  const unexplained = launchers.filter((name) => !reach.scope?.includes(name));
  const grounds = [
    ...(reach.scope ? preApproved(effect, suggested) : []),
    ...reach.grounds,
    ...(unexplained.length > 0 ? [`${doing(effect, listed(unexplained))} to run the scripts`] : []),
  ];
  return compact({
    level: isScoped ? "scoped" : "any",
    scope: isScoped ? (takesPaths(effect) ? tidied(entries) : entries) : undefined,
    guessed: true,
    grounds: grounds.join("; "),
    sites: unlessEmpty(sites),
    protocols: effect === "network" ? unlessEmpty(protocolsIn(files)) : undefined,
  });
}
