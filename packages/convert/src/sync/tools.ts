import type { SyncTools } from "@skillshift/core/internal";
import { holdsTypes, typesFor } from "../types/generate.js";

export const SYNC_TOOLS: SyncTools = {
  typesFor,
  holdsTypes,
  sha256: (text) => process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex"),
};
