import type { CarriedOriginal } from "@skillshift/schemas";
import { compact } from "../document/json.js";
import { type Opened, presented } from "../source/opened.js";
import type { Source } from "../source/source.js";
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
