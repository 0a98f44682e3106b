import { retryWithExponentialBackoff } from "@ai-sdk/provider-utils";
import { type AttemptResult, attempt, type CalledModel } from "./attempt.js";
import { addUsage, type ModelReply, type ModelRequest, NO_USAGE } from "./model.js";
import { ModelError } from "./model-error.js";
import { withoutSecrets } from "./without-secrets.js";

const FIRST_WAIT_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
const LONGEST_REQUESTED_WAIT_MS = 600_000;

/** Jitter keeps episodes that failed together from all coming back together. */
const jittered = (waitMs: number) => Math.min(waitMs, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2);

/** A whole reply, or a `ModelError`. Either counts the usage of every attempt. */
export async function withRetries(
  callee: CalledModel,
  retries: number,
  { onAttempt, ...request }: ModelRequest,
): Promise<ModelReply> {
  let usage = NO_USAGE;
  let attempts = 0;
  let last: AttemptResult | undefined;
  const failuresByKind: Record<string, number> = {};

  const retry = retryWithExponentialBackoff({
    maxRetries: retries,
    initialDelayInMs: FIRST_WAIT_MS,
    abortSignal: request.signal,
    shouldRetry() {
      if (!last?.failure || last.streamed) return false;
      const { kind, worthRetries = 0, waitMs = 0 } = last.failure;
      failuresByKind[kind] = (failuresByKind[kind] ?? 0) + 1;
      return failuresByKind[kind] <= worthRetries && waitMs <= LONGEST_REQUESTED_WAIT_MS;
    },
    getDelayInMs({ error, exponentialBackoffDelay }) {
      const waitMs = last?.failure?.waitMs ?? jittered(exponentialBackoffDelay);
      onAttempt?.({ number: attempts + 1, most: retries + 1, waitMs, failure: (error as Error).message });
      return waitMs;
    },
    createRetryError: ({ errors }) => errors.at(-1),
  });

  async function tryOnce() {
    last = undefined;
    last = await attempt(callee, request);
    attempts++;
    const { reply, failure } = last;
    usage = addUsage(usage, reply?.usage ?? NO_USAGE);
    if (!failure) return { ...(reply as ModelReply), usage };
    const { name, backend } = callee;
    if (failure.contextTokens) backend.contextTokens = failure.contextTokens;
    const contextTokens = failure.kind === "context" ? backend.contextTokens : undefined;
    const message = `${name}: ${withoutSecrets(failure.cause, backend.keyVariable)}${attempts > 1 ? `, after ${attempts} attempts` : ""}`;
    throw new ModelError(failure.kind, message, { usage, reply, contextTokens });
  }

  onAttempt?.({ number: 1, most: retries + 1, waitMs: 0 });
  try {
    return await retry(tryOnce);
  } catch (error) {
    request.signal?.throwIfAborted();
    throw error;
  }
}
