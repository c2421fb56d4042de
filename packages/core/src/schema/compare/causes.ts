// Splits "this schema refuses a value of that one" into its causes, by asking the question of each keyword in turn.
import { asData, asList, asTexts, type Data, isData, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import type { Formula } from "./formula.js";
import { declaredNames } from "./keywords.js";
import type { SearchResult } from "./search.js";
import { rulesOf, type Version } from "./translate.js";
import { type Cause, EACH_ITEM, EACH_PROPERTY, type Path } from "./wording.js";

const MAX_CAUSES = 12;

interface Place {
  readonly pointer: string;
  readonly path: Path;
  /** Holds of a whole value if the given formula holds of its part at this place. */
  readonly whole: (part: Formula) => Formula;
}

export interface Question {
  /** The schema that may refuse. */
  readonly judge: Version;
  /** Looks for a value of the other schema of which the formula holds. */
  readonly find: (formula: Formula) => SearchResult;
  /** Undeclared properties that are worth a cause of their own. */
  readonly names: ReadonlySet<string>;
}

/** Why the judge may refuse a value. An empty list is a proof that it refuses none. */
export function findCauses({ judge, find, names }: Question): Cause[] {
  const { all, among, any, is, item, not, property, someItems, someProperty } = judge.logic;
  const causes: Cause[] = [];
  const followed = new Set<string>();

  function ask(place: Place, broken: Formula, about: Pick<Cause, "keyword" | "limit">): void {
    const found = causes.length < MAX_CAUSES ? find(place.whole(broken)) : "none";
    if (found !== "none") causes.push({ ...about, pointer: place.pointer, path: place.path, found });
  }
  function inside(place: Place, step: Path[number], wrap: Place["whole"], ...keys: (string | number)[]): Place {
    return {
      pointer: below(place.pointer, ...keys),
      path: [...place.path, step],
      whole: (part) => place.whole(wrap(part)),
    };
  }

  function visitOthers(schema: Data, place: Place): void {
    const declared = declaredNames(schema, judge.logic);
    const named = schema.patternProperties
      ? []
      : [...names].filter((name) => own(schema.properties, name) === undefined);
    for (const name of named)
      visit(
        schema.additionalProperties,
        inside(place, name, (part) => property(name, part)),
      );
    const others = not(any(declared, among(named)));
    visit(
      schema.additionalProperties,
      inside(place, EACH_PROPERTY, (part) => someProperty(others, part)),
    );
  }

  function visitKeyword(schema: Data, keyword: string, formula: Formula, place: Place): void {
    const value = schema[keyword];
    const target = keyword === "$ref" ? judge.follow(value) : undefined;
    if (target) {
      // A definition is blamed once, however many places use it.
      if (followed.has(target.at)) return;
      followed.add(target.at);
      const count = causes.length;
      visit(target.schema, { ...place, pointer: target.at });
      if (causes.length === count) followed.delete(target.at);
    } else if (keyword === "required" && Array.isArray(value)) {
      for (const name of asTexts(value) ?? []) {
        ask({ ...place, path: [...place.path, name] }, all(is("object"), not(property(name))), { keyword });
      }
    } else if (keyword === "properties") {
      for (const [name, inner] of Object.entries(asData(value) ?? {})) {
        visit(
          inner,
          inside(place, name, (part) => property(name, part), name),
        );
      }
    } else if (keyword === "prefixItems") {
      for (const [i, inner] of asList(value).entries())
        visit(
          inner,
          inside(place, i, (part) => item(i, part), i),
        );
    } else if (keyword === "allOf") {
      for (const [i, inner] of asList(value).entries()) visit(inner, { ...place, pointer: below(place.pointer, i) });
    } else if (keyword === "items") {
      visit(
        value,
        inside(place, EACH_ITEM, (part) => someItems(asList(schema.prefixItems).length, part)),
      );
    } else if (keyword === "additionalProperties") visitOthers(schema, place);
    else ask(place, not(formula), { keyword, limit: value });
  }

  function visit(schema: unknown, place: Place): void {
    const refused = not(judge.of(schema));
    if (causes.length >= MAX_CAUSES || find(place.whole(refused)) === "none") return;
    if (!isData(schema)) {
      ask(place, refused, { keyword: schema === false ? "false" : "" });
      return;
    }
    const count = causes.length;
    for (const { keyword, formula } of rulesOf(schema, judge)) {
      visitKeyword(schema, keyword, formula, { ...place, pointer: below(place.pointer, keyword) });
      // A value of another type fails the rest for the same reason.
      if (keyword === "type" && causes.length > count) return;
    }
  }

  const root: Place = { pointer: "", path: [], whole: (part) => part };
  followed.add("");
  visit(judge.root, root);
  // The proof is this one question, whatever became of the questions about the parts.
  if (causes.length === 0) ask(root, not(judge.of(judge.root)), { keyword: "" });
  return causes;
}
