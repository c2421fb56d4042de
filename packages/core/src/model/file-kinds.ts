// Files that lie in a skill's folder, and that its author is unlikely to want shipped with it.
import { unlessRefused } from "../messages/finding.js";
import type { Folder } from "./folder.js";
import { nameOfPath } from "./paths.js";

/** The folders in which agents look for their settings and skills, below a project or a home folder. */
export const HOST_FOLDERS = [
  "claude",
  "agents",
  "codex",
  "cursor",
  "github",
  "copilot",
  "gemini",
  "opencode",
  "windsurf",
  "kiro",
  "agent",
].map((name) => `.${name}`);

/** A pattern for their folders of skills. */
export const SKILLS_FOLDER = String.raw`\.(?:${HOST_FOLDERS.map((name) => name.slice(1)).join("|")}|config/opencode)/skills`;

/** Why a file stays at home. A `copy` lies in a subfolder that holds the same skill again, as `--out` or a build leaves one. */
export type Privacy = "secret" | "output" | "junk" | "copy" | "ignored";

/** Each as the end of a sentence about one file. */
export const WHY_PRIVATE: Readonly<Record<Privacy, string>> = {
  secret: "may hold a secret",
  output: "is an earlier output",
  copy: "is an earlier output",
  junk: "is an operating system's or an editor's own file",
  ignored: "is ignored by git",
};

/** The record of what `--install` has written. */
export const LOCK_FILE = "skillshift.lock";

/** The record of what `skill approve` has approved. */
export const APPROVALS_FILE = "skill-approvals.json";

const SECRET_NAME =
  /^(\.env([._-].+)?|cookies\.(txt|json)|.+\.local\.md|.+\.env|\.envrc|\.dev\.vars|\.npmrc|\.pypirc|\.netrc|\.pgpass|\.git-credentials|\.htpasswd|\.credentials\.json|(token|credentials|cookies)\.(pickle|pkl)|settings\.local\.json|.+\.tfstate(\.backup)?|id_(rsa|dsa|ecdsa|ed25519)|.+\.(pem|key|p12|pfx|ppk|kdbx|jks|keystore)|(credentials|secrets?|token|client_secret.*|service[-_]account.*)\.(json|ya?ml|toml))$/i;
const SAMPLE_NAME = /[._-](example|sample|template|dist)(\.|$)|^(example|sample|template)\./i;
const JUNK =
  /(^|\/)(\.DS_Store|Thumbs\.db|ehthumbs\.db|desktop\.ini|\._[^/]*|[^/]*~|\.[^/]*\.sw[op]|[^/]*:Zone\.Identifier)$|(^|\/)__MACOSX\//i;

/** The ending of a file that is being written, or that a killed run has left. */
export const TEMPORARY_ENDING = ".skillshift-tmp";

/** True for a file whose name says that it holds keys or passwords. */
export function isLikelySecret(path: string): boolean {
  const name = nameOfPath(path);
  return /(^|\/)\.(ssh|aws|gnupg|kube)\//.test(path) || (SECRET_NAME.test(name) && !SAMPLE_NAME.test(name));
}

/** The same, or true for a private key under a name that does not show it, as `skill keygen signing-key` writes one. */
export function holdsSecret(folder: Folder, path: string): boolean {
  if (isLikelySecret(path)) return true;
  const mayBeKey = /(^|\/)\.?[^./]+(\.(txt|priv|private|secret|ed25519|p8|pk8|pkcs8))?$/i.test(path);
  return mayBeKey && /^\s*-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(unlessRefused(() => folder.text(path)) ?? "");
}

/** True for what an operating system or an editor leaves in folders. */
export function isSystemJunk(path: string): boolean {
  return JUNK.test(path);
}

/** True for a file that may lie in a copy without being of it: a secret that the user put there, as we ask, or a stray. */
export function mayLieInCopy(path: string): boolean {
  return isLikelySecret(path) || isSystemJunk(path) || path.endsWith(TEMPORARY_ENDING);
}

const SECRET_WORD = String.raw`(key|token|secret|pass(w(or)?d)?|_pat|auth|credentials?|cookie|dsn|webhook\w*)`;
const SECRET_TEXTS = [
  // A name that speaks of a secret is set to a text, in quotes or as a shell's word, or has one for its default.
  new RegExp(String.raw`${SECRET_WORD}["']?\s*(:-|[:=])\s*["'][^"'$<{\n]{6,}["']`, "i"),
  new RegExp(String.raw`(^|export |\{)\w*${SECRET_WORD}(=|:-)[\w+/:.-]{6,}(\}|$)`, "im"),
  /:\/\/[^\s/:@]+:[^\s/@$<{]{3,}@|\bBearer [\w.-]{8,}|\b(gh[pousr]_|github_pat_|sk-|xox[abp]-|AKIA)[\w-]{12,}/,
];

/** True for a script that seems to have a key or a password written in it. */
export function spellsSecret(text: string): boolean {
  return SECRET_TEXTS.some((pattern) => pattern.test(text));
}

/** True for what git, a package manager or Python has put at this path. Only a folder can be a Python environment. */
export function isInstalled(folder: Pick<Folder, "has">, path: string, isFile = false): boolean {
  if (/(^|\/)(node_modules|\.git|__pycache__)$/.test(path)) return true;
  return !isFile && folder.has(`${path}/pyvenv.cfg`);
}

/** True for a skill's folder that lies among the tests or fixtures of another, by its path within that one. */
export function isFixture(subfolder: string): boolean {
  return /(^|\/)((tests|__tests__|fixtures?|__fixtures__|test[-_]?(data|fixtures|cases))(\/|$)|(test|specs?|evals?)\/)/i.test(
    subfolder,
  );
}
