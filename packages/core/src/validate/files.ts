// What `validate` finds in a skill's other files, and in the way that its instructions name them.
import { isScript } from "../evidence/kinds.js";
import { followsInterpreter, howRun, mayBeExample } from "../files/context.js";
import { checkHiddenText } from "../files/hidden-text.js";
import { isMarkdown, type Reference } from "../files/references.js";
import type { SkillFiles } from "../files/skill-files.js";
import { realPlaceOf } from "../files/surroundings.js";
import { FORMATS } from "../formats/index.js";
import { type Finding, unlessRefused, warn } from "../messages/finding.js";
import { didYouMean } from "../messages/wording.js";
import { joinPaths, leadsOut } from "../model/paths.js";
import type { Skill } from "../model/skill.js";
import type { CheckedSkill } from "../read/checked-skill.js";
import { sortedFilesOf } from "../read/files.js";
import { sourceOf } from "../read/source.js";
import { unique } from "../syntax/json.js";

/** The specification's folders. A path that starts otherwise may as well be one of the user's project. */
const OF_A_SKILL = /^(\.\/)?(scripts|references?|assets)\//;

const positionOf = ({ file, line, column }: Reference, { lookout }: SkillFiles) => {
  return { file: lookout.folder.label(file), line, column };
};

const referencesOn = (pages: readonly string[], { atWork, referencesIn }: SkillFiles) =>
  atWork.filter((path) => pages.includes(path)).flatMap(referencesIn);

/** True for a path that the author means to be a file of the skill, or of its plugin. */
function isClaimed(reference: Reference, { lookout, installed }: SkillFiles, pages: readonly string[]): boolean {
  const { start, rest, isLink, file, path = "" } = reference;
  if (installed.some((dir) => path.startsWith(dir))) return false;
  const namesFile = /\w\.[a-z]\w{0,4}$/i.test(rest);
  const isOfSkill = start !== undefined || (file === pages[0] && OF_A_SKILL.test(rest));
  if (!(isLink ? /[./]/.test(rest) : isOfSkill && namesFile)) return false;
  if (mayBeExample(lookout.textOf(file) ?? "", reference)) return false;
  const isOfProject = start === undefined && realPlaceOf(lookout.surroundings(), joinPaths(rest)).kind === "file";
  return !isOfProject;
}

function missingFiles(files: SkillFiles, pages: readonly string[]): Finding[] {
  const missing = referencesOn(pages, files).filter(
    (reference) => reference.leads === "nowhere" && isClaimed(reference, files, pages),
  );
  const firstOfEach = new Map(missing.toReversed().map((reference) => [reference.path, reference]));
  return [...firstOfEach.values()].reverse().map((reference) => {
    const hint = didYouMean(reference.path ?? "", files.own) ?? "add the file, or correct the path";
    return {
      ...warn("FILE_MISSING", `there is no ${reference.text}`, undefined, hint),
      ...positionOf(reference, files),
    };
  });
}

function lacksExecutableBit(path: string, { lookout }: SkillFiles): boolean {
  if (!isScript(path, lookout.textOf) || /\.(ps1|bat|cmd)$/i.test(path)) return false;
  const around = lookout.surroundings();
  const place = realPlaceOf(around, joinPaths(around.at, path));
  return place.kind === "file" && around.isExecutable?.(place.path) === false;
}

function notExecutable(files: SkillFiles, skill: Skill, pages: readonly string[]): Finding[] {
  const { textOf, folder } = files.lookout;
  function isRunDirectly(reference: Reference): boolean {
    const text = textOf(reference.file) ?? "";
    const how = text.includes("chmod +x") || followsInterpreter(text, reference) ? undefined : howRun(text, reference);
    // Told to run a Python file, an agent puts python before it. It starts a shell script as it is.
    return how === "directly" || (how === "as told" && /\.(ba)?sh$|\/[^./]+$/.test(reference.text));
  }
  const places = new Map<string, Partial<Finding>>();
  for (const reference of referencesOn(pages, files).filter(
    ({ leads }) => leads === "inside" || leads === "borrowed",
  )) {
    const { path = "" } = reference;
    // The bit comes first, as telling how a file is run takes a parse of the page.
    if (!places.has(path) && lacksExecutableBit(path, files) && isRunDirectly(reference))
      places.set(path, positionOf(reference, files));
  }
  for (const { command = [] } of skill.capabilities) {
    const [, path] = /^\$\{?SKILL_DIR\}?\/(.+)/.exec(command[0] ?? "") ?? [];
    if (path !== undefined && !places.has(path) && lacksExecutableBit(path, files))
      places.set(path, { file: folder.label(path) });
  }
  return [...places].map(([path, place]) => {
    const hint = "run chmod +x on it, or put its interpreter, such as python3 or sh, before it";
    const finding = warn("NOT_EXECUTABLE", `${path} is run directly, and is not executable`, undefined, hint);
    return { ...finding, ...place };
  });
}

/** The warnings on files that are missing, scripts that will not start, and text that is hidden. */
export function checkSkillFiles({ documents }: CheckedSkill): Finding[] {
  const [main, ...others] = documents;
  const instructions = documents.find(({ format }) => format.recordEvidence);
  const folder = main?.folder;
  const source =
    main &&
    unlessRefused(() =>
      sourceOf(
        main,
        others.filter((other) => other === instructions),
      ),
    );
  const files = source && folder && unlessRefused(() => sortedFilesOf(FORMATS, source, folder));
  if (!source || !files) return documents.flatMap(({ text = "", file = "" }) => checkHiddenText(text, file));

  const { lookout, referencesIn, atWork, borrowed } = files;
  const first = atWork.find((path) => folder?.label(path) === instructions?.file);
  const ledTo = referencesIn(first ?? "").flatMap(({ leads, path = "" }) =>
    leads === "inside" && isMarkdown(path) && !leadsOut(path) ? path : [],
  );
  const pages = first === undefined ? [] : unique([first, ...ledTo]);
  const read = [...atWork, ...borrowed.filter((path) => isMarkdown(path) || isScript(path, lookout.textOf))];
  return [
    ...missingFiles(files, pages),
    ...notExecutable(files, source.skill, pages),
    ...read.flatMap((path) => checkHiddenText(lookout.textOf(path) ?? "", lookout.folder.label(path))),
  ];
}
