import { httpRequest } from "./http.js";
import { sha256 } from "./sha256.js";
import { writeWhole } from "./write-whole.js";

export interface DownloadOptions {
  sha256: string;
  maxBytes: number;
  timeoutSeconds: number;
  /** Sent as a bearer token, and never on to another host. */
  token?: string;
}

export const isOffline = (): boolean => !/^(0|false|)$/i.test(process.env.LANTHORN_OFFLINE?.trim() ?? "");

async function fetchBytes(
  address: string,
  { maxBytes, timeoutSeconds, token }: DownloadOptions,
): Promise<Uint8Array> {
  if (!URL.canParse(address)) throw new Error("the mirror's address is not a URL");
  const url = new URL(address);
  if (url.username || url.password)
    throw new Error("the mirror's address may not hold a user name or password");
  const failure = (what: string) => (error: NodeJS.ErrnoException) => {
    if (error.code === "UND_ERR_RES_EXCEEDED_MAX_SIZE")
      throw new Error(`${url.host} sent more than ${maxBytes} bytes`);
    throw new Error(`${what} (${error.message || error.code})`);
  };
  const { statusCode, body } = await httpRequest(url, {
    headers: { "user-agent": "lanthorn", ...(token && { authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(timeoutSeconds * 1000),
    maxBytes,
  }).catch(failure(`${url.host} could not be reached`));
  if (statusCode === 200) return body.bytes().catch(failure(`the transfer from ${url.host} broke off`));
  await body.dump();
  throw new Error(`${url.host} answered with status ${statusCode}`);
}

/** Fetches a file, checks it, and writes it whole or not at all. An error's message is the bare reason. */
export async function download(url: string, path: string, options: DownloadOptions): Promise<void> {
  if (isOffline()) throw new Error("LANTHORN_OFFLINE is set");
  const bytes = await fetchBytes(url, options);
  if (sha256(bytes) !== options.sha256) throw new Error("the file's SHA-256 is not the expected one");
  writeWhole(path, bytes);
}
