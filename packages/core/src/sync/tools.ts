import type { TypedCapability } from "../schema/type-plan.js";

/** What syncing needs of libraries that core does not load. A project's own script brings the same. */
export interface SyncTools {
  /** A TypeScript module with the types of these capabilities. */
  typesFor(capabilities: readonly TypedCapability[]): Promise<string>;
  /** True for a file of generated types, which holds nothing of the user's. */
  holdsTypes(text: string | undefined): boolean;
  /** The SHA-256 of a text, in hex. */
  sha256(text: string): string;
}
