import parseSpdx from "spdx-expression-parse";

const MAX_NAME = 64;
const VERSION = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:-([0-9A-Za-z.-]+))?(?:\+([0-9A-Za-z.-]+))?$/i;

/** True for a name that every format but AISA takes as it is. */
export function isSlug(name: string): boolean {
  return name.length <= MAX_NAME && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);
}

/** The nearest slug to a name, without its publisher. Undefined if the name has no Latin letter or digit. */
export function slugOf(name: string | undefined): string | undefined {
  if (name === undefined || isSlug(name)) return name;
  const bare = name
    .replace(/^@?[\w.-]+\/(?=[\w.-]+$)/, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  const words = bare.toLowerCase().match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, MAX_NAME).replace(/-$/, "");
}

/** Makes valid capability ids from names, one at a time, numbering any that would repeat. */
export function idMaker(): (name: string | undefined) => string {
  const uses = new Map<string, number>();
  return (name = "") => {
    const isValid = /^[a-z0-9]+([._-][a-z0-9]+)*$/.test(name);
    const base = isValid ? name : (slugOf(name.replace(/([a-z])([A-Z])|\//g, "$1-$2")) ?? "run");
    let [id, count] = [base, uses.get(base) ?? 1];
    while (uses.has(id)) id = `${base}-${++count}`;
    uses.set(base, count).set(id, id === base ? count : 1);
    return id;
  };
}

/** A version as strict semver: `v1.2` is 1.2.0. Undefined for text that is no version. */
export function semverOf(version: unknown): string | undefined {
  const match = typeof version === "string" || typeof version === "number" ? VERSION.exec(`${version}`.trim()) : null;
  if (!match) return undefined;
  const [, major = "0", minor = "0", patch = "0", prerelease, build] = match;
  const identifiers = (text = "") => text.split(".").filter(Boolean);
  const unpadded = (part: string) => part.replace(/^0+(?=\d+$)/, "");
  const [pre, meta] = [identifiers(prerelease).map(unpadded).join("."), identifiers(build).join(".")];
  return [major, minor, patch].map(unpadded).join(".") + (pre && `-${pre}`) + (meta && `+${meta}`);
}

/** True for an SPDX identifier or expression. */
export function isSpdx(license: string): boolean {
  try {
    return license.length <= 200 && Boolean(parseSpdx(license));
  } catch {
    return false;
  }
}

/** `MIT license` becomes `MIT`. Anything else stays as it is: prose is never guessed at. */
export function spdxOf(license: string | undefined): string | undefined {
  const [, id] = /^(?:the )?(\S+) licen[cs]e\.?$/i.exec(license?.trim() ?? "") ?? [];
  return id !== undefined && isSpdx(id) ? id : license;
}
