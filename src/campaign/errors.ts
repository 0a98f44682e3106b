export type CampaignErrorCode = "not_found" | "invalid" | "conflict" | "no_model" | "model_failed";

/** Whatever the code, the campaign is as it was before the call. */
export class CampaignError extends Error {
  override name = "CampaignError";

  constructor(
    readonly code: CampaignErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A rule turns down one change. The turn goes on, with the message as a warning. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}
