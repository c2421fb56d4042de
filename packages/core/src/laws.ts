// The laws of conversion, for a plug-in's author to run against a format: `@skillshift/core/laws`.
import { formatNamed } from "./formats/index.js";
import { type Format, fileFormatsOf } from "./formats/kit/format.js";
import { errorsIn } from "./laws/errors.js";
import { type Converter, type Files, LAWS } from "./laws/judge.js";
import { richSampleIn } from "./laws/rich-sample.js";
import { findingsOf, refuse } from "./messages/finding.js";
import { quote } from "./messages/wording.js";
import { isFolderInput } from "./model/folder.js";
import { parseAs } from "./read/detect.js";

export interface Violation {
  /** 1: valid output. 2: complete report. 4: honest about permissions. 5: lossless on request. 7: deterministic. */
  readonly law: (typeof LAWS)[number]["law"];
  readonly from: string;
  readonly to: string;
  /** Its index among the given samples. */
  readonly sample: number | "built-in";
  readonly message: string;
}

interface Case {
  readonly from: Format;
  readonly to: Format;
  readonly sample: Violation["sample"];
  readonly source: Files;
}

function filesIn(sample: unknown, format: Format): Files {
  if (!isFolderInput(sample)) return { document: sample };
  const others = fileFormatsOf(format)
    .slice(1)
    .filter(({ fileName }) => sample.has(fileName));
  const main = [format.fileName, ...(format.otherFileNames ?? [])].find((name) => sample.has(name));
  if (main === undefined) refuse("USAGE", `the sample folder ${quote(sample.name)} has no ${format.fileName}`);
  return {
    folder: sample,
    document: sample.text(main),
    companions: Object.fromEntries(others.map(({ fileName }) => [fileName, sample.text(fileName)])),
  };
}

function violationsIn(engine: Converter, { from, to, sample, source }: Case): Violation[] {
  const violations: Violation[] = [];
  for (const { law, judge } of LAWS) {
    const add = (message: string) => violations.push({ law, from: from.name, to: to.name, sample, message });
    try {
      for (const message of judge({ engine, from, to, source })) add(message);
    } catch (thrown) {
      for (const { message } of findingsOf(thrown)) add(`the conversion was refused: ${message}`);
      // Without an output that can be read, the other laws would only repeat this.
      if (law === 1) break;
    }
  }
  return violations;
}

/**
 * Converts each sample from the format `name` to every other format of the engine and back, and a built-in skill from
 * every other format to this one. A sample is a document of the format, or a `Folder` that holds one.
 * Throws a `SkillError` if there is no sample, or one is not valid.
 */
export function checkLaws(engine: Converter, name: string, samples: readonly unknown[]): Violation[] {
  const format = formatNamed(name, engine.formats);
  if (!Array.isArray(samples) || samples.length === 0)
    refuse("USAGE", `the laws need a list of one or more sample documents in ${format.label}`);
  const sources = samples.map((sample) => filesIn(sample, format));
  for (const [i, { document, folder }] of sources.entries()) {
    const [fault] = errorsIn(format, parseAs(format, document).data, folder);
    if (fault) refuse("USAGE", `the sample at index ${i} is not valid: ${fault}`);
  }
  const others = engine.formats.filter((other) => other !== format);
  const cases = others.flatMap((other): Case[] => [
    ...sources.map((source, sample) => ({ from: format, to: other, sample, source })),
    { from: other, to: format, sample: "built-in", source: richSampleIn(other) },
  ]);
  return cases.flatMap((each) => violationsIn(engine, each));
}
