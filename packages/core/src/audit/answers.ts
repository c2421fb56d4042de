// What a person answers is held against the output too: the source, which may say otherwise, cannot stand in for it.
import type { Loss } from "../messages/finding.js";
import { granted, type Permissions } from "../model/permissions.js";
import { compareEffect } from "./permissions.js";
import { skillReadBack, type Trip } from "./trip.js";

/** The effects and limits that were given and that the output lacks, but for those among the `reported` losses. */
export function unmetAnswers(trip: Trip, answers: Partial<Permissions>, reported: readonly Loss[]): Loss[] {
  const { format } = trip.output;
  const asked = { ...trip.skill, permissions: { ...trip.skill.permissions, ...answers } };
  // An effect that only other capabilities have is no part of the chosen one.
  const isLeftOut = (at: string) => trip.draft.notes.some((note) => note.kind === "dropped" && note.at === at);
  return granted(asked.permissions)
    .filter((effect) => answers[effect] && !isLeftOut(`/permissions/${effect}`))
    .flatMap((effect) =>
      [...compareEffect(effect, asked, skillReadBack(trip), format)].map(({ kind, message, hint }) => {
        return { kind, target: format.permissionAt(effect).target, message, hint };
      }),
    )
    .filter(({ kind, message }) => !reported.some((loss) => loss.kind === kind && loss.message === message));
}
