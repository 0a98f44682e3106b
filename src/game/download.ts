import { createHash } from "node:crypto";
import { writeWhole } from "./write-whole.js";

export interface DownloadOptions {
  sha256: string;
  maxBytes: number;
  timeoutSeconds: number;
}

export const isOffline = (): boolean => !/^(0|false|)$/i.test(process.env.LANTHORN_OFFLINE?.trim() ?? "");

export const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

async function fetchBytes(
  address: string,
  { maxBytes, timeoutSeconds }: DownloadOptions,
): Promise<Uint8Array> {
  if (!URL.canParse(address)) throw new Error("the mirror's address is not a URL");
  const url = new URL(address);
  // fetch would refuse too, but would repeat the password in its message.
  if (url.username || url.password)
    throw new Error("the mirror's address may not hold a user name or password");
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutSeconds * 1000) }).catch(
    (error: Error) => {
      const detail =
        error.cause instanceof Error && error.cause.message ? error.cause.message : error.message;
      throw new Error(`${url.host} could not be reached (${detail})`);
    },
  );
  if (!response.ok || !response.body) throw new Error(`${url.host} answered with status ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of response.body) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Error(`the transfer from ${url.host} broke off (${(error as Error).message})`);
  }
  if (size > maxBytes) throw new Error(`${url.host} sent more than ${maxBytes} bytes`);
  return Buffer.concat(chunks);
}

/** Fetches a file, checks it, and writes it whole or not at all. An error's message is the bare reason. */
export async function download(url: string, path: string, options: DownloadOptions): Promise<void> {
  if (isOffline()) throw new Error("LANTHORN_OFFLINE is set");
  const bytes = await fetchBytes(url, options);
  if (sha256(bytes) !== options.sha256) throw new Error("the file's SHA-256 is not the expected one");
  writeWhole(path, bytes);
}
