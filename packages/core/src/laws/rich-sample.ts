// A skill that uses most of the model, so that a writer meets what its author's own samples lack.
import { newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { NONE } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import { documentText, newDocument, presented } from "../read/document.js";
import type { Files } from "./judge.js";

const objectOf = (properties: object) => ({ type: "object", required: Object.keys(properties), properties });

const SKILL: Skill = {
  name: "tide-tables",
  version: "2.3.1",
  description: "Looks up and saves tide tables. Use it when someone asks about high or low water.",
  authors: ["Harbour office"],
  license: "MIT",
  tags: ["sea", "tides"],
  kind: "tool",
  instructions: "# Tide tables\n\nGive times in the harbour's own time zone.\n",
  permissions: {
    read: { level: "any" },
    write: { level: "scoped", scope: ["$WORKDIR/tides/**"], confirm: "each" },
    network: { level: "scoped", scope: ["tides.example.com"], why: "The tables are published there." },
    exec: NONE,
    spend: NONE,
    send: { level: "scoped", scope: ["email"], confirm: "each" },
  },
  capabilities: [
    {
      id: "look-up",
      summary: "Gives the height of the next high water.",
      command: ["node", "tides.js", "look-up"],
      effects: ["read", "network"],
      idempotent: true,
      inputs: objectOf({ harbour: { type: "string", minLength: 1 }, unit: { type: "string", enum: ["m", "ft"] } }),
      outputs: objectOf({ height: { type: "number" } }),
      examples: [{ name: "in metres", input: { harbour: "Brest", unit: "m" }, output: { height: 6.9 } }],
    },
    {
      id: "save",
      summary: "Saves a month's table over the last one, and mails it.",
      command: ["node", "tides.js", "save"],
      effects: ["write", "network", "send"],
      destructive: true,
      inputs: objectOf({ month: { type: "integer", minimum: 1, maximum: 12 } }),
      outputs: objectOf({ file: { type: "string" } }),
    },
  ],
};

/** That skill, as a format's own writer puts it. */
export function richSampleIn(format: Format): Files {
  const written = (each: Format) => newDocument(each, JSON.parse(JSON.stringify(each.write(SKILL, newDraft()))));
  const others = (format.includes ?? []).map((file) => [file.format.fileName, documentText(written(file.format))]);
  return { document: presented(written(format)), companions: Object.fromEntries(others) };
}
