import { APICallError } from "ai";
import type { ModelErrorKind } from "./model-error.js";

export interface Diagnosis {
  readonly kind: ModelErrorKind;
  readonly cause: string;
  /** How long the provider asked us to wait. */
  readonly waitMs?: number;
  /** Nothing is at the address. If that lasts, no other call will fare better. */
  readonly unreachable?: boolean;
}

function requestedWait({ responseHeaders = {}, responseBody = "" }: APICallError) {
  const { "retry-after": header, "retry-after-ms": milliseconds } = responseHeaders;
  // Google sends no header, but a RetryInfo in the body.
  const after = header ?? /"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1];
  const waits = [Number(milliseconds), Number(after) * 1000, Date.parse(after) - Date.now()];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** Says what a failed call means: only an `unavailable` one is worth trying again. */
export function diagnose(error: unknown, keyVariable: string): Diagnosis {
  if (!APICallError.isInstance(error)) {
    return { kind: "unavailable", cause: error instanceof Error ? error.message : JSON.stringify(error) };
  }
  const { statusCode: status, responseBody = "" } = error;
  // Of an error that is not in the provider's own form, the AI SDK gives only the words for its status.
  const isUnread = error.data === undefined && status !== undefined && status >= 400;
  const message = (isUnread && responseBody.trim().replace(/\s+/g, " ")) || error.message;
  const said = status ? `HTTP ${status}: ${message}` : message;
  // Google answers a bad key with 400, and several servers a bad model name.
  if (status === 401 || status === 403 || /API_KEY_INVALID/.test(responseBody)) {
    return { kind: "setup", cause: `the key was refused; check ${keyVariable} (${said})` };
  }
  if (status === 404 || (status === 400 && /model_not_found|(invalid|unknown) model/i.test(responseBody))) {
    return { kind: "setup", cause: `no such model; check its name and the server's address (${said})` };
  }
  // OpenAI answers an empty account with 429, and Anthropic with 400.
  if (status === 402 || /insufficient_quota|credit balance is too low/.test(responseBody)) {
    return { kind: "setup", cause: `the account has no credit left (${said})` };
  }
  if (status === 429 && /"quotaId":\s*"\w*PerDay/.test(responseBody)) {
    return { kind: "setup", cause: `the day's quota is used up (${said})` };
  }
  // An error with a status of success is a body that broke off or could not be read.
  const passing = error.isRetryable || status === undefined || status < 300 || status >= 500;
  return {
    kind: passing ? "unavailable" : "request",
    cause: said,
    waitMs: requestedWait(error),
    unreachable: /^(ECONNREFUSED|ENOTFOUND)$/.test(
      (error.cause as NodeJS.ErrnoException | undefined)?.code ?? "",
    ),
  };
}
