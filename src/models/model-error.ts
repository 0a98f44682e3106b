/**
 * `setup`: a bad key, model name or address, so every call would fail. `unavailable`: the retries ran out.
 * `request`: the provider refused this one call. `reply`: the reply is not what was asked for.
 */
export type ModelErrorKind = "setup" | "unavailable" | "request" | "reply";

/** It carries no cause, since a provider's own error may hold the key. */
export class ModelError extends Error {
  override readonly name = "ModelError";

  constructor(
    readonly kind: ModelErrorKind,
    message: string,
  ) {
    super(message);
  }
}
