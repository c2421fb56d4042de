import type { Format } from "../formats/kit/format.js";
import type { Input } from "../read/input.js";
import { withAccepted } from "./accept.js";
import { type Converted, convertSource } from "./convert.js";
import type { Request } from "./request.js";
import type { Part } from "./split.js";

/** Converts a skill, or one part of it. The losses point into the whole source, and those that it accepts are marked. */
export function convertPart(formats: readonly Format[], input: Input, request: Request, part?: Part): Converted {
  const converted = part
    ? convertSource(formats, part.input, { ...request, capability: part.id, name: part.name })
    : convertSource(formats, input, request);
  const losses = part ? converted.losses.map(part.inWhole) : converted.losses;
  return { ...converted, losses: withAccepted(losses, request.to, input.settings.accept) };
}
