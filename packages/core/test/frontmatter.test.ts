import { expect, test } from "vitest";
import { parse } from "../src/syntax/parse.js";

const SKILL = "---\nname: moss\ndescription: Grows.\n---\nWait.\n";

function refusalOf(text) {
  try {
    parse(text, { file: "SKILL.md" });
  } catch (thrown) {
    return thrown.findings[0];
  }
}

test.each([
  ["<!-- generated -->\n", 'the comment "<!-- generated -->"', 1],
  ["<!-- generated -->", 'the comment "<!-- generated -->', 1],
  ["\uFEFF\r\n\r\n<!-- Licence\r\nMIT\r\n-->\r\n", 'the comment "<!-- Licence"', 3],
  ["# Moss\n\n", 'the text "# Moss"', 1],
])("%j above the frontmatter is named, with its line", (above, named, line) => {
  const message = expect.stringContaining(named);
  expect(refusalOf(above + SKILL)).toMatchObject({ code: "FRONTMATTER_MISSING", message, line });
});

test.each(["# Moss\n\n---\nNote: it grows.\n---\n", `Write this:\n\`\`\`\n${SKILL}\`\`\`\n`])(
  "rules in prose and an example in a code block are no frontmatter: %j",
  (text) => expect(refusalOf(text).message).toBe("the file has no frontmatter"),
);
