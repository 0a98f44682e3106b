export class PlaythroughError extends Error {
  override readonly name = "PlaythroughError";

  constructor(
    readonly code: "not_found" | "conflict" | "full" | "invalid",
    message: string,
  ) {
    super(message);
  }
}
