// Each law as a function that looks at what goes in and what comes out. It shares no code with the audit.
import type { Conversion, ConvertOptions } from "../convert/request.js";
import { arrayRuleAt, type Format, fileFormatsOf } from "../formats/kit/format.js";
import type { Loss } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import type { Folder } from "../model/folder.js";
import { EFFECTS } from "../model/permissions.js";
import { covers } from "../model/scope.js";
import { parseAs } from "../read/detect.js";
import { fileText } from "../read/document.js";
import { asList, type Data, equal, isData, own } from "../syntax/json.js";
import { below, isWithin } from "../syntax/pointer.js";
import { errorsBetween, errorsIn } from "./errors.js";

/** Any engine, whatever its formats are called. */
export interface Converter {
  readonly formats: readonly Format[];
  convert(input: unknown, options: ConvertOptions<string, string>): Conversion<string, unknown>;
}

export interface Files extends Pick<Conversion<string, unknown>, "document" | "companions"> {
  /** For a sample that is a folder, which its format's hooks get too. */
  readonly folder?: Folder;
}

interface Route {
  readonly engine: Converter;
  readonly from: Format;
  readonly to: Format;
  readonly source: Files;
}

function there({ engine, from, to, source }: Route, lossless = false) {
  const [skillMd] = Object.values(source.companions ?? {});
  const options = { from: from.name, to: to.name, lossless };
  return source.folder
    ? engine.convert(source.folder, options)
    : engine.convert(source.document, { ...options, skillMd });
}

/** The way back starts from the text of the output, as it does for a user. */
function back({ engine, from, to }: Route, { document, companions }: Files) {
  return there({ engine, from: to, to: from, source: { document: fileText(to, document), companions } });
}

/** The data of each file that is there. `name` is how a loss names the file; the main one has none. */
function dataIn(main: Format, { document, companions }: Files): { format: Format; name?: string; data: Data }[] {
  return fileFormatsOf(main).flatMap((format) => {
    const name = format === main ? undefined : format.fileName;
    const content = name === undefined ? document : companions?.[name];
    if (content === undefined) return [];
    return {
      format,
      name,
      data: parseAs(format, typeof content === "string" ? content : fileText(format, content)).data,
    };
  });
}

/** The pointers of the values of `before` that `after` lacks. */
function missing(format: Format, before: unknown, after: unknown, at = ""): string[] {
  if (equal(before, after)) return [];
  const children = isData(before) || Array.isArray(before) ? Object.entries(before) : [];
  if (children.length === 0) return isData(before) && isData(after) ? [] : [at];
  const rule = Array.isArray(before) ? arrayRuleAt(format, at) : undefined;
  const partnerOf = (key: string, child: unknown) => {
    if (rule === undefined) return own(after, key);
    if (rule === "set") return asList(after).find((other) => equal(other, child));
    return asList(after).find((other) => equal(own(other, rule.key), own(child, rule.key)));
  };
  return children.flatMap(([key, child]) => missing(format, child, partnerOf(key, child), below(at, key)));
}

function* valid(route: Route): Generator<string> {
  const files = dataIn(route.to, there(route));
  const main = files[0]?.data ?? {};
  for (const file of files) {
    const errors = [...errorsIn(file.format, file.data), ...errorsBetween(route.to, main, file)];
    for (const message of errors) yield `${file.format.fileName} is not valid: ${message}`;
  }
}

/** The included file that a loss is in. In a folder, a loss names a file by its label. */
function companionOf({ file }: Loss, { companions = {}, folder }: Files): string | undefined {
  return Object.keys(companions).find((name) => file === (folder?.label(name) ?? name));
}

function* complete(route: Route): Generator<string> {
  const output = there(route);
  const returned = dataIn(route.from, back(route, output));
  for (const { format, name, data } of dataIn(route.from, route.source)) {
    const reported = output.losses.flatMap((loss) => (companionOf(loss, route.source) === name && loss.pointer) || []);
    const excused = [...reported, ...(format.exempt ?? [])];
    for (const pointer of missing(format, data, returned.find((file) => file.name === name)?.data))
      if (!excused.some((above) => isWithin(pointer, above)))
        yield `${pointer} of ${format.fileName} does not come back, and no loss says so`;
  }
}

function* honest(route: Route): Generator<string> {
  const output = there(route);
  const permissionsIn = (format: Format, { document, folder }: Files) =>
    parseAs(format, document, { folder }).reading().skill.permissions;
  const [before, after] = [permissionsIn(route.from, route.source), permissionsIn(route.to, output)];
  for (const effect of EFFECTS) {
    const [was, is] = [before[effect], after[effect]];
    const isTold = (kind: Loss["kind"], words: string = effect) =>
      output.losses.some((loss) => loss.kind === kind && loss.message.includes(words));
    if (was.level !== "none" && !was.guessed && is.level === "none" && !isTold("undeclared"))
      yield `the effect ${effect} is gone, and no loss calls it undeclared`;
    // What a reader only guesses from the output is no grant.
    if (is.level === "none" || is.guessed) continue;
    if (was.level === "none" && !isTold("widened") && !isTold("assumed"))
      yield `the output gains the effect ${effect}, and no loss calls it widened`;
    if (!covers(effect, was.scope, is.scope) && !isTold("widened", was.scope?.[0]))
      yield `${effect} reaches beyond ${quote(was.scope)}, and no loss calls it widened`;
  }
}

function* lossless(route: Route): Generator<string> {
  const returned = dataIn(route.from, back(route, there(route, true)));
  for (const { format, name, data } of dataIn(route.from, route.source)) {
    const after = returned.find((file) => file.name === name)?.data;
    if (equal(data, after)) continue;
    const [pointer] = [...missing(format, data, after), ...missing(format, after, data)];
    yield `${format.fileName} comes back from a lossless conversion with other data${pointer ? ` at ${pointer}` : ""}`;
  }
}

function* deterministic(route: Route): Generator<string> {
  const [first, second] = [there(route), there(route)];
  if (JSON.stringify(first) !== JSON.stringify(second)) yield "two runs give different results";
}

/** Each judge gives a message for each violation. */
export const LAWS = [
  { law: 1, judge: valid },
  { law: 2, judge: complete },
  { law: 4, judge: honest },
  { law: 5, judge: lossless },
  { law: 7, judge: deterministic },
] as const;
