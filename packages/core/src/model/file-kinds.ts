// Files that lie in a skill's folder, and that its author is unlikely to want shipped with it.
import { unlessRefused } from "../messages/finding.js";
import type { Folder } from "./folder.js";

const SECRET_NAME =
  /^(\.env(\..+)?|.+\.env|\.envrc|\.dev\.vars|\.npmrc|\.pypirc|\.netrc|\.pgpass|\.git-credentials|id_(rsa|dsa|ecdsa|ed25519)|.+\.(pem|key|p12|pfx|jks|keystore)|(credentials|secrets?|token|client_secret.*|service[-_]account.*)\.(json|ya?ml|toml))$/i;
const SAMPLE_NAME = /[._-](example|sample|template|dist)(\.|$)|^(example|sample|template)\./i;
const JUNK =
  /(^|\/)(\.DS_Store|Thumbs\.db|ehthumbs\.db|desktop\.ini|\._[^/]*|[^/]*:Zone\.Identifier)$|(^|\/)__MACOSX\//i;

/** The ending of a file that is being written, or that a killed run has left. */
export const TEMPORARY_ENDING = ".skillshift-tmp";

/** True for a file whose name says that it holds keys or passwords. */
export function isLikelySecret(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return /(^|\/)\.(ssh|aws|gnupg)\//.test(path) || (SECRET_NAME.test(name) && !SAMPLE_NAME.test(name));
}

/** The same, or true for a private key under a name that does not show it, as `skill keygen signing-key` writes one. */
export function holdsSecret(folder: Folder, path: string): boolean {
  if (isLikelySecret(path)) return true;
  const mayBeKey = /(^|\/)\.?[^./]+(\.(txt|priv|private|secret|ed25519|p8|pk8|pkcs8))?$/i.test(path);
  return mayBeKey && /^\s*-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(unlessRefused(() => folder.text(path)) ?? "");
}

/** True for what an operating system leaves in folders. */
export function isSystemJunk(path: string): boolean {
  return JUNK.test(path);
}
