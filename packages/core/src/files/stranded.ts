// The files that an output names, and that will not lie in its folder.
import type { Loss } from "../messages/finding.js";
import { WHY_PRIVATE } from "../model/file-kinds.js";
import { foldersAbove } from "../model/folder.js";
import { leadsOut } from "../model/paths.js";
import { mayBeExample, teachesSkills } from "./context.js";
import { namedIn } from "./named.js";
import { isMarkdown, type Leads, type Reference } from "./references.js";
import type { SkillFiles } from "./skill-files.js";

export interface Output {
  /** The names of the source's manifests and of the output's. */
  readonly manifests: readonly string[];
  outputText(): string;
  /** True for a path from the skill's folder that will lead to the same from the output's. */
  isThere(path: string): boolean;
}

const WITH_FILES = "--with-files copies the skill's other files";

const BEYOND: Readonly<Partial<Record<Leads, readonly [why: string, hint: string]>>> = {
  borrowed: ["which lies outside its folder", WITH_FILES],
  folder: ["a folder outside the skill's own", "refer to each file in it, and those are copied"],
  skill: ["which is another skill", "install that skill too, and refer to it by its name"],
  private: ["which is private, and is never copied", "copy it by hand if it is safe to share"],
  excess: ["but at most 200 files are copied in from outside the skill's folder", "move it into the skill's folder"],
  written: ["which lies outside its folder, and which a script writes to", "hand the script that path as an argument"],
  unanchored: [
    "which lies outside its folder if the script runs there",
    "start the path at the script's own folder, and the file is copied",
  ],
  outside: ["which lies outside the skill's plugin or repository", "move it into the skill's folder"],
};

/** The files of the skill's own folder. The output may name them, and so may the files that go with it. */
function lackingInside(files: SkillFiles, { manifests, outputText, isThere }: Output): Loss[] {
  const { folder, textOf } = files.lookout;
  const deadEnds = new Map(files.deadEnds.map(({ path, reason }) => [path, reason]));
  const all = [...files.own, ...files.private.keys(), ...deadEnds.keys()].sort();
  const lacking = all.filter((path) => !manifests.includes(path) && !files.fixtures.includes(path) && !isThere(path));
  if (lacking.length === 0) return [];
  const along = files.atWork.filter((path) => !manifests.includes(path) && isThere(path));
  const filled = new Set(files.own.filter(isThere).flatMap(foldersAbove));
  const named = namedIn([outputText(), ...along.map(textOf)].join("\n"), lacking, folder.name);
  return named.flatMap((path): Loss[] => {
    if (filled.has(path.replace(/\/$/, ""))) return [];
    const inside = path.endsWith("/") ? lacking.filter((other) => other.startsWith(path)) : [path];
    const privacy = inside.every((other) => files.private.has(other)) ? files.private.get(inside[0] ?? "") : undefined;
    const cause = privacy ? `it ${WHY_PRIVATE[privacy]}` : deadEnds.get(path);
    const message = `the output refers to ${path}, and its folder lacks it${cause ? `: ${cause}` : ""}`;
    const hint = cause ? "copy it by hand if it is safe to share" : WITH_FILES;
    return [{ kind: "dropped", file: folder.label(path), message, hint }];
  });
}

/** A relative path that cannot be followed may be one of the user's, unless it is a link or names a file. */
function isMeant(reference: Reference, { lookout }: SkillFiles, manifests: readonly string[]): boolean {
  const { leads, start, isLink, file, rest } = reference;
  const text = lookout.textOf(file) ?? "";
  if (start === "plugin" && rest === "") return !manifests.some((path) => teachesSkills(lookout.textOf(path) ?? ""));
  if (leads === "borrowed" || start === "plugin" || isLink) return true;
  if (leads === "outside" && !/\.\w+$/.test(rest)) return false;
  if (!isMarkdown(file) || leads === "skill" || leads === "private") return true;
  // A pattern whose folder exists is not made up.
  return !mayBeExample(text, leads === "folder" ? { ...reference, isPattern: false } : reference);
}

/** The references that lead out of the skill's folder. */
function lackingOutside(files: SkillFiles, { manifests, outputText, isThere }: Output): Loss[] {
  const { ofConcern, lookout } = files;
  const leaving = ofConcern.filter(
    ({ leads, path }) => BEYOND[leads] && !isThere(path !== undefined && leadsOut(path) ? path : ".."),
  );
  const text = leaving.length > 0 ? outputText() : "";
  const losses = leaving.flatMap((reference): Loss[] => {
    const { file, line, leads } = reference;
    const isInOutput = manifests.includes(file) ? text.includes(reference.text) : !leadsOut(file) && isThere(file);
    if (!isInOutput || !isMeant(reference, files, manifests)) return [];
    const [why, hint] = BEYOND[leads] ?? [];
    const message = `the output refers to ${reference.text}, ${why}`;
    return [{ kind: "dropped", file: lookout.folder.label(file), pointer: "", line, message, hint }];
  });
  return [...new Map(losses.toReversed().map((loss) => [`${loss.file} ${loss.message}`, loss])).values()].reverse();
}

/** A loss for each file or folder that the output names and lacks. */
export function strandedLosses(files: SkillFiles, output: Output): Loss[] {
  return [...lackingInside(files, output), ...lackingOutside(files, output)];
}
