import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";

export const refusal = (status: ContentfulStatusCode, message: string) =>
  new HTTPException(status, { message });

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** By an error's `code` where it has one, or else by its name. */
const STATUSES: Record<string, ContentfulStatusCode> = {
  invalid: 400,
  no_model: 400,
  StoryFormatError: 400,
  ModelError: 400,
  not_found: 404,
  conflict: 409,
  EmulatorHaltedError: 422,
  full: 429,
  DownloadError: 502,
  model_failed: 502,
};

export function statusOf(error: Error & { code?: string }): ContentfulStatusCode {
  if (error instanceof HTTPException) return error.status;
  return STATUSES[error.code ?? error.name] ?? 500;
}
