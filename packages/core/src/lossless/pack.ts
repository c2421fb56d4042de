import type { CarriedOriginal } from "@skillshift/schemas";
import { type Opened, presented } from "../read/opened.js";
import type { Source } from "../read/source.js";
import { compact } from "../syntax/json.js";
import { digestOf, type Witnesses } from "./witnesses.js";

/** The source as an original to carry. `whole` is the document that a restore has to give back. */
export function asOriginal(source: Source, witnesses: Witnesses, whole = source.whole.data): CarriedOriginal {
  const textOf = (companion?: Opened) => companion && String(presented(companion));
  return compact({
    format: source.format.name,
    document: presented(source) as CarriedOriginal["document"],
    companion: textOf(source.companion),
    digest: digestOf(whole),
    witnesses,
  });
}
