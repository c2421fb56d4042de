// Annotations for GitHub Actions, as its "workflow commands".
import { relative, sep } from "node:path";
import type { Finding, Loss } from "@skillshift/core";
import { safe } from "./terminal.js";

const escaped = (text: string, special: RegExp) => safe(text).replace(special, encodeURIComponent);

/** One annotation for a finding or a loss. Only losses that need a decision are warnings. */
export function annotation(item: Finding | Loss, source: string): string {
  const { file = source, line, column, message, hint } = item;
  const [level, title, about] =
    "level" in item
      ? [item.level === "error" ? "error" : "warning", item.code, undefined]
      : [
          item.accepted || ["changed", "dropped"].includes(item.kind) ? "notice" : "warning",
          item.kind,
          item.pointer ?? item.target,
        ];
  const properties = Object.entries({
    file: relative(".", file).split(sep).join("/") || ".",
    line,
    col: column,
    title,
  });
  const head = properties.flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%:,]/g)}`,
  );
  return `::${level} ${head.join(",")}::${escaped(`${about ? `${about}: ` : ""}${message}${hint ? ` (${hint})` : ""}`, /%/g)}`;
}
