// A loss about a whole file has no line of its own. A reviewer wants the line that names the file.
import { basename, dirname, join, relative } from "node:path";
import type { Loss } from "@skillshift/core";
import { HOST_FORMAT } from "@skillshift/core/internal";
import { unique } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import { isFile, withSlashes } from "../files/paths.js";
import { readText } from "../files/read.js";

/** Where a line has this name, and not a longer one that holds it. */
function names(line: string, name: string): boolean {
  const [first = "", ...rest] = line.split(name);
  return rest.some((after, i) => !/[\w.-]$/.test(rest[i - 1] ?? first) && !/^[\w-]/.test(after));
}

/** A function that moves such a loss to the first line of the `source`, or of its instructions, that names its file. */
export function mentionPlacer(source: string): (loss: Loss) => Loss {
  const dir = dirname(source);
  let pages: { file: string; lines: string[] }[] | undefined;
  const read = (file: string) => ({ file, lines: unlessRefused(() => readText(file))?.split("\n") ?? [] });
  return (loss) => {
    const { file, line, pointer, message } = loss;
    // The message has to say which file it is about, once the place no longer does.
    if (file === undefined || line !== undefined || pointer || !message.includes(basename(file))) return loss;
    pages ??= unique([source, join(dir, HOST_FORMAT.fileName)])
      .filter(isFile)
      .map(read);
    for (const name of unique([withSlashes(relative(dir, file)), basename(file)]).filter(Boolean))
      for (const page of pages) {
        const index = page.lines.findIndex((text) => names(text, name));
        if (index >= 0) return { ...loss, file: page.file, line: index + 1 };
      }
    return loss;
  };
}
