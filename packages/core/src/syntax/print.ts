// JSON.stringify leaves these raw, and a terminal would act on them.
const TERMINAL_CONTROLS = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** JSON that reads back as the same data and is safe to show. With an indent of 0 it is one line. */
export function printJson(data: unknown, indent: string | number = 2): string {
  const text = JSON.stringify(data, null, indent).replace(
    TERMINAL_CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  if (!/\d{16}/.test(text)) return text;
  // 1e18 comes out as nineteen digits, which every I-JSON reader would refuse as an unsafe integer.
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[\d.e+-]+/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? Number(token).toExponential() : token,
  );
}

/** The bytes of a document as a file: text as it is, data as indented JSON. */
export function printDocument(document: unknown): string {
  return typeof document === "string" ? document : `${printJson(document)}\n`;
}
