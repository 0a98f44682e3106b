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

export const changedMeanwhile = () =>
  new CampaignError("conflict", "The campaign changed meanwhile, so nothing was saved. Look at it again.");

export const deletedMeanwhile = () => new CampaignError("not_found", "The campaign was deleted meanwhile.");

/** A rule turns down one change. The turn goes on, with the message as a warning. */
export class RuleRefusal extends Error {}

export function refuse(reason: string): never {
  throw new RuleRefusal(reason);
}

/** Makes a failed model call an error that says what did not happen. */
export const modelFailure =
  (undone: string) =>
  (error: unknown): never => {
    const cause = error instanceof Error ? error.message.replace(/\.?$/, ".") : `${error}.`;
    throw new CampaignError("model_failed", `${undone}, and the campaign is unchanged. ${cause}`, {
      cause: error,
    });
  };
