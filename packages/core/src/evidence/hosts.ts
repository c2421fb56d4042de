import { HOLE } from "./script.js";

/** The host of a URL, or of `host:port`, in lower case. Undefined where any of the host is only known at run time. */
export function hostOf(address: string): string | undefined {
  const [, authority = ""] =
    /^(?:[a-z][a-z\d+.-]*:)?(?:\/\/)([^/?#\s]*)/i.exec(address.trim()) ?? /^([^/?#\s]*)/.exec(address.trim()) ?? [];
  const host = authority
    .replace(/^.*@/s, "")
    .replace(/:[^\]]*$/, "")
    .toLowerCase();
  // In `https://api.example.com${path}` the hole is the path.
  const known = host.endsWith(HOLE) && /\.[a-z]{2,}\0+$|^localhost\0+$/.test(host) ? host.replaceAll(HOLE, "") : host;
  const isHost = /^([a-z\d_-]+\.)*[a-z\d_-]+$|^\[[\da-f:]+\]$/.test(known);
  return isHost && (address.includes("//") || known.includes(".") || known === "localhost") ? known : undefined;
}
