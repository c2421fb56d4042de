import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import type { PlannedFile } from "@skillshift/convert/internal";
import type { Finding } from "@skillshift/core";
import { listed, unique, warn } from "@skillshift/core/kit";
import type { SkillpactContract } from "@skillshift/schemas";
import type { Template } from "./templates.js";

/** The texts of the SPDX licence list by lower-case identifier, which the build packs. */
const TEXTS = new URL("../templates/_licenses.br", import.meta.url);

/** Near the top of a text, the line that its user fills in. The ISC text has its own authors there. */
const COPYRIGHT =
  /(?<=^(?:.*\n){0,4}) *(?:Copyright .*(?:[<[](?:year|yyyy)[>\]]|YEAR).*|Copyright .* Internet Systems Consortium.*\n.*)/;

/** The LICENSE of a project that has a licence, unless its template brings one or wants none. */
export function licenseFor(
  { name, license, authors = [] }: SkillpactContract["skill"],
  template: Template,
): { files: PlannedFile[]; findings: Finding[] } {
  const hasOwn = [...template.files.keys()].some((path) => /^LICEN[CS]E(\.|$)/i.test(path));
  if (!license || license === "UNLICENSED" || !template.settings.licenseFile || hasOwn) {
    return { files: [], findings: [] };
  }
  const texts = new Map<string, string>(JSON.parse(brotliDecompressSync(readFileSync(TEXTS)).toString()));
  const textOf = (id: string) => texts.get(id.toLowerCase().replace(/\+$/, ""));
  const ids = unique(license.split(/[()]|\s(?:AND|OR|WITH)\s/i).flatMap((part) => part.trim() || []));
  const unknown = ids.filter((id) => textOf(id) === undefined);
  if (unknown.length > 0) {
    const message = `there is no standard text for ${listed(unknown)}, so the project has no LICENSE file`;
    return { files: [], findings: [warn("LICENSE_UNWRITTEN", message, undefined, "write that file yourself")] };
  }
  const copyright = `Copyright (c) ${new Date().getFullYear()} ${authors.join(", ") || `the authors of ${name}`}`;
  const content = ids
    .map(
      (id) =>
        `${textOf(id)
          ?.replace(COPYRIGHT, () => copyright)
          .trimEnd()}\n`,
    )
    .join("\n---\n\n");
  return { files: [{ path: "LICENSE", content }], findings: [] };
}
