// Losses that the author knows of, and has listed under `accept:` in skillshift.yaml.
import type { AcceptedLoss } from "@skillshift/schemas";
import { type Finding, type Loss, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import type { Settings } from "../read/settings.js";
import { patternOf } from "../syntax/pointer.js";

/** True when an entry names just this loss: its kind, its place with `*` for any index, and its file if it gives one. */
export function namesLoss(entry: AcceptedLoss, to: string, { kind, pointer, target, file }: Loss): boolean {
  const place = pointer ?? target;
  const isAtPlace = entry.pointer === place || (place !== undefined && entry.pointer === patternOf(place));
  const isInFile = entry.file === undefined || `/${file?.replaceAll("\\", "/")}`.endsWith(`/${entry.file}`);
  return entry.target === to && entry.kind === kind && isAtPlace && isInFile;
}

/** The losses, with those marked that an entry names. */
export function withAccepted(
  losses: readonly Loss[],
  to: string,
  entries: readonly AcceptedLoss[] = [],
): readonly Loss[] {
  if (entries.length === 0) return losses;
  return losses.map((loss) =>
    entries.some((entry) => namesLoss(entry, to, loss)) ? { ...loss, accepted: true } : loss,
  );
}

/** A warning for each entry for this target that names none of these losses. */
export function unusedEntries({ accept = [] }: Settings, to: string, losses: readonly Loss[]): Finding[] {
  const unused = accept.filter((entry) => entry.target === to && !losses.some((loss) => namesLoss(entry, to, loss)));
  return unused.map(({ kind, pointer, file, place }) => {
    const message = `${to} has no ${kind} loss at ${quote(pointer ?? file, 200)}`;
    return { ...warn("ACCEPT_UNUSED", message, undefined, "remove this entry of `accept`"), ...place };
  });
}
