/** A text as one argument for a POSIX shell, whatever it holds. zsh expands a word that starts with `=`. */
export function shellWord(text: string): string {
  return /^(?!=)[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
