import type { Effect } from "../../model/permissions.js";

/** Something that a document states and the model has no field for. Two documents of one format are compared on it. */
export interface Term {
  /**
   * The skill may use a `grant`, needs a `demand` of its host or its callers, and can do without an `option`. They may
   * rely on an `offer`.
   */
  readonly role: "grant" | "demand" | "option" | "offer";
  /** A noun phrase, which also tells it from the others. */
  readonly text: string;
  /** The text of a term that includes this one. */
  readonly within?: string;
  /** For a step: the names of the sequences that run it. Their order is that of the terms. */
  readonly stepOf?: readonly string[];
  /** The effect that a grant is a part of. */
  readonly effect?: Effect;
  /** The index of the capability that it is about. */
  readonly capability?: number;
  /** Where the document states it. */
  readonly pointer?: string;
}
