import { stripVTControlCharacters } from "node:util";

/** Rows with their columns lined up. */
export function tableLines(rows: readonly (readonly string[])[]): string[] {
  const lengthOf = (cell = "") => stripVTControlCharacters(cell).length;
  const widths = (rows[0] ?? []).map((_, i) => rows.reduce((width, row) => Math.max(width, lengthOf(row[i])), 0));
  return rows.map((row) =>
    row
      .map((cell, i) => cell + " ".repeat((widths[i] ?? 0) - lengthOf(cell)))
      .join("  ")
      .trimEnd(),
  );
}
