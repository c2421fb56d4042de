// Keywords that the standard leaves to the validator, or that come from OpenAPI. Many validators enforce them, so a change
// that would then break is not proved compatible.
import { asList, type Data } from "../../syntax/json.js";
import { type Direction, shown } from "./wording.js";

const LIMITS = ["format", "contentEncoding", "contentMediaType"];

const listsValues = (schema: Data) => "enum" in schema || "const" in schema;
const allowsNull = ({ nullable, type, enum: values }: Data) =>
  nullable === true || [type].flat().includes("null") || asList(values).includes(null);

/** What may break at one place in a value, given all the parts of each schema that describe it. */
export function doubtsAbout(was: readonly Data[], is: readonly Data[], side: Direction): string[] {
  const [sender, judge] = side === "input" ? [was, is] : [is, was];
  const [stricter, nullChange] = side === "input" ? ["now has", "no longer"] : ["no longer has", "now"];
  const limits = LIMITS.flatMap((keyword) =>
    judge
      .map((schema) => schema[keyword])
      .filter((value) => value !== undefined && !sender.some((schema) => schema[keyword] === value))
      .map((value) => `${stricter} the ${keyword} ${shown(value)}`),
  );
  const losesNull =
    sender.some(({ nullable }) => nullable === true) && judge.some(({ type }) => type) && !judge.some(allowsNull);
  return [...(sender.every(listsValues) ? [] : limits), ...(losesNull ? [`is ${nullChange} nullable`] : [])];
}
