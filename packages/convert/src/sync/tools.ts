import type { SyncTools } from "@skillshift/core/internal";
import { sha256 } from "../text/sha256.js";
import { holdsTypes, typesFor } from "../types/generate.js";

export const SYNC_TOOLS: SyncTools = { typesFor, holdsTypes, sha256 };
