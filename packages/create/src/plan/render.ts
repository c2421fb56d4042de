import { type PlannedFile, readText } from "@skillshift/convert/internal";
import { normalized, printJson, prose } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import Handlebars from "handlebars";
import { partials, type Template, verbatim } from "./templates.js";

/** Each serialises a value for one kind of file, so that a user's text stays text. JSON is valid in YAML, JavaScript and Python. */
const HELPERS = {
  json: (value: unknown) => printJson(value ?? null),
  markdown: (value: unknown) => prose(String(value ?? "")),
};

/** The files of a template. Those that end in `.hbs` are rendered, as are all paths; `_gitignore` and `_gitattributes` get their dot here, where npm and Git no longer act on them. */
export function render({ files }: Template, context: object): PlannedFile[] {
  const handlebars = Handlebars.create();
  handlebars.registerHelper(HELPERS);
  handlebars.registerPartial(partials());
  function fill(source: string, file: string): string {
    try {
      return handlebars.compile(source, { noEscape: true, strict: true, preventIndent: true })(context);
    } catch (thrown) {
      return refuse(
        "TEMPLATE",
        (thrown as Error).message.replaceAll("\n", " ").replace(" in [object Object] -", ", at"),
        { file },
      );
    }
  }
  const rendered = [...files].map(([name, file]) => {
    const path = fill(name, file)
      .replace(/\.hbs$/, "")
      .replace(/(?<=^|\/)_(gitignore|gitattributes)$/, ".$1");
    if (/\\|(^|\/)\.{0,2}(\/|$)/.test(path.replace(/^\//, "")))
      refuse("TEMPLATE", `its path becomes "${path}", which is not inside the project`, { file });
    const { content, mode } = verbatim(file);
    return [
      path,
      { path, mode, content: name.endsWith(".hbs") ? fill(normalized(readText(file)), file) : content },
    ] as const;
  });
  return [...new Map(rendered).values()];
}
