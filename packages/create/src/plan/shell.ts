import { shellWord as posixWord } from "@skillshift/core/kit";

/** An argument as it has to be typed into this system's shell. */
export function shellWord(text: string): string {
  const word = posixWord(text);
  return process.platform === "win32" && word !== text ? `"${text}"` : word;
}
