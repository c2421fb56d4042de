// What makes a file invalid, by each hook of its format that checks something.
import type { Format, Samples } from "../formats/kit/format.js";
import type { Finding } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { accepts } from "../schema/compare/accepts.js";
import { newPatterns } from "../schema/compare/patterns.js";
import { type Data, hasKey } from "../syntax/json.js";
import { isWithin } from "../syntax/pointer.js";

const isError = ({ level }: Finding) => level === "error";

function misfits({ schema, values, fillsDefaults }: Samples): string[] {
  // Core's validator fills in no defaults, so it could only misjudge these.
  if (fillsDefaults && hasKey(schema, "default")) return [];
  const patterns = newPatterns();
  return values.flatMap(([at, value]) =>
    accepts(schema, value, patterns) === false ? `${at} does not fit its schema` : [],
  );
}

/** The errors of a document, but for those that only call it a draft: its marked guesses and its open values. */
export function errorsIn(format: Format, data: Data, folder?: Folder): string[] {
  const confirmed = format.withoutGuesses?.(data) ?? data;
  const open = format.openValues?.(confirmed) ?? [];
  const isAboutDraft = ({ code, pointer = "" }: Finding) =>
    code === "UNCONFIRMED_DRAFT" || open.some(({ target }) => isWithin(pointer, target));
  const ofFolder = folder ? (format.checkFolder?.(confirmed, folder) ?? []) : [];
  const errors = [...format.check(confirmed), ...ofFolder].filter(isError);
  return [
    ...errors.filter((finding) => !isAboutDraft(finding)).map(({ message }) => message),
    ...(format.samples?.(data) ?? []).flatMap(misfits),
  ];
}

/** The errors in how a main file and a file that it includes fit together. */
export function errorsBetween(format: Format, main: Data, other: { format: Format; data: Data }): string[] {
  const included = format.includes?.find((file) => file.format === other.format);
  return (included?.check?.(main, other.data) ?? []).filter(isError).map(({ message }) => message);
}
