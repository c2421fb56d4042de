// Evidence that no file shows alone: what one script makes another file do by a call.
import { firstsBy } from "../syntax/json.js";
import type { Evidence, SurveyedScript } from "./recorder.js";

const keyOf = ({ kind, value }: Evidence) => `${kind} ${value}`;

/** What it makes the files do that it imports or sources, at its own line that leads there. Each has the rest itself. */
function inOtherFiles({ path, elsewhere }: SurveyedScript, byPath: ReadonlyMap<string, SurveyedScript>) {
  const parts = elsewhere.map(({ file, line, notes }) => {
    const { evidence = [], gaps = [], everyday } = byPath.get(file) ?? {};
    const shown = [...evidence, ...(everyday?.values() ?? [])];
    const isShown = (piece: Evidence) => shown.some(({ kind, value }) => kind === piece.kind && value === piece.value);
    const here = <Piece>(piece: Piece) => ({ ...piece, file: path, line });
    return {
      evidence: notes.evidence.filter((piece) => !isShown(piece)).map(here),
      gaps: notes.gaps.filter((gap) => !gaps.some(({ kind }) => kind === gap.kind)).map(here),
    };
  });
  return { evidence: parts.flatMap(({ evidence }) => evidence), gaps: parts.flatMap(({ gaps }) => gaps) };
}

/** The scripts, each also with the evidence that it gives together with another. */
export function withJointEvidence(scripts: readonly SurveyedScript[]): SurveyedScript[] {
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  return scripts.map((script) => {
    const others = inOtherFiles(script, byPath);
    const gaps = firstsBy([...script.gaps, ...others.gaps], ({ kind }) => kind);
    return {
      ...script,
      evidence: firstsBy([...script.evidence, ...others.evidence], keyOf),
      gaps,
      read: script.read === "whole" && gaps.some(({ kind }) => kind === "code") ? "partly" : script.read,
    };
  });
}
