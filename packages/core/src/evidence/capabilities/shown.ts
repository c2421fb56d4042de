// What the files of a survey show of a skill at work, apart from how it is built and started.
import { unique } from "../../syntax/json.js";
import type { Evidence, SurveyedFile } from "../recorder.js";
import type { Survey } from "../survey.js";

export const scriptsAtWork = ({ scripts }: Survey) => scripts.filter(({ role }) => role !== "development");

/** The files of a survey that are part of the skill when it runs. */
export function filesAtWork(survey: Survey): SurveyedFile[] {
  return [...scriptsAtWork(survey), ...(survey.instructions ? [survey.instructions] : [])];
}

/** Each effect, host or other thing of one kind that these files show. */
export function valuesIn(files: readonly SurveyedFile[], kind: Evidence["kind"]): string[] {
  return unique(files.flatMap(({ evidence }) => evidence.flatMap((piece) => (piece.kind === kind ? piece.value : []))));
}

/** Instructions that only say how to start the skill's own scripts ask for nothing more. */
export function beyondStarting({ evidence, gaps }: SurveyedFile, interpreters: readonly string[]): Evidence[] {
  const isInterpreter = (name: string) =>
    interpreters.some((known) => known.replace(/\d+$/, "") === name.replace(/[\d.]+$/, ""));
  const rest = evidence.filter(({ kind, value }) => kind !== "program" || !isInterpreter(value));
  const startsMore = [...rest, ...gaps].some(({ kind }) => kind === "program") || rest.length === evidence.length;
  return rest.filter(({ kind, value }) => startsMore || kind !== "effect" || value !== "exec");
}

/** The words that run the skill's own scripts. */
export const interpretersIn = ({ scripts }: Pick<Survey, "scripts">) =>
  unique(scripts.flatMap(({ language, launcher }) => [language.interpreter ?? "", ...launcher.words])).filter(Boolean);
