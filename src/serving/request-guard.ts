import { createHash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";

export interface GuardOptions {
  /** The address that the server listens on. */
  readonly host: string;
  /** Required of every request when set, and it must be set on any address but loopback. */
  readonly token?: string;
  /** Further names that clients may call the server by, such as a proxy's. They need a token. */
  readonly allowedHosts?: readonly string[];
}

export interface RefusedRequest {
  readonly status: 401 | 403;
  readonly message: string;
}

export const isLoopback = (host: string) =>
  ["localhost", "::1", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));

const digest = (text: string) => createHash("sha256").update(text).digest();

const bearerToken = (headers: Headers) => /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];

/**
 * Gives the check that keeps other sites' pages and other machines out: `null` lets a request in. The token
 * is read from `Authorization: Bearer`, unless the caller found it elsewhere, such as in a cookie.
 */
export function requestGuard({ host, token, allowedHosts = [] }: GuardOptions) {
  if (!token && (!isLoopback(host) || allowedHosts.length > 0)) {
    const name = isLoopback(host) ? allowedHosts[0] : host;
    throw new Error(`Other machines can reach ${name}, so a token is required. Set LANTHORN_TOKEN.`);
  }
  if (token && !/^[!-~]+$/.test(token)) throw new Error("A token holds only visible ASCII characters.");
  const expected = token ? digest(token) : null;
  const named = [host, ...allowedHosts].map((name) => name.toLowerCase());
  // A DNS rebinding attack needs a name of its own, so a bare address is safe where a token is required.
  const isOurs = (name: string) =>
    isLoopback(name) || named.includes(name) || (!isLoopback(host) && (isIPv4(name) || name.startsWith("[")));

  return (headers: Headers, presented = bearerToken(headers)): RefusedRequest | null => {
    const target = URL.parse(`http://${headers.get("host") ?? ""}`);
    if (!target || !isOurs(target.hostname)) {
      return { status: 403, message: "The Host header does not name this server. See --allow-host." };
    }
    const origin = headers.get("origin");
    if (origin !== null && URL.parse(origin)?.host !== target.host) {
      return { status: 403, message: "Requests from another site's pages are refused." };
    }
    if (expected && !timingSafeEqual(expected, digest(presented ?? ""))) {
      return { status: 401, message: "The token is missing or wrong. Send Authorization: Bearer TOKEN." };
    }
    return null;
  };
}
