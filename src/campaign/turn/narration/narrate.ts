import { type Model, ModelError } from "../../../models/index.js";
import type { PromptSources } from "../../prompts/briefing.js";
import { type Brief, narrationRequest } from "../../prompts/requests.js";
import { stateText } from "../state-text.js";
import type { TurnHooks } from "../turn.js";
import { claimChecker } from "./claims.js";
import { StoryFilter } from "./story-filter.js";

const CUT_BY: Record<string, string> = {
  length: "its limit on output",
  "content-filter": "a content filter",
};

/** Streams the story of a turn that is already worked out, followed by what code has to add. */
export async function narrate(
  model: Model,
  after: PromptSources,
  brief: Brief,
  { signal, onText }: TurnHooks,
) {
  const newFilter = (listener?: typeof onText) =>
    new StoryFilter(claimChecker(brief.outcome, after), listener);
  let story = newFilter(onText);
  const enough = new AbortController();
  let received = "";
  function take(piece: string) {
    received += piece;
    story.write(piece);
    if (story.isFull) enough.abort();
  }

  try {
    const { text } = await model.generate({
      ...narrationRequest(after, brief),
      signal: signal ? AbortSignal.any([signal, enough.signal]) : enough.signal,
      onText: take,
    });
    if (!text.trim()) throw new Error(`${model.name} wrote no story.`);
    // Some thinking is known for what it is only after it has been streamed. What is kept is the reply itself.
    if (received.trim() && received.trim() !== text.trim()) story = newFilter();
    if (received.trim() !== text.trim()) take(text);
    story.end();
  } catch (error) {
    const reply = error instanceof ModelError ? error.reply : undefined;
    const cause = CUT_BY[reply?.finishReason ?? ""];
    if (reply && cause) take(`${received.trim() ? "" : reply.text} `);
    if (!story.isFull && !(cause && story.text)) throw error;
    if (cause)
      story.warnings.add(
        `The narrator was cut short by ${cause}, so the story ends at its last whole sentence.`,
      );
  }
  signal?.throwIfAborted();

  // The filter never costs a turn: where it left nothing, the outcome is the story.
  const fallback = story.text ? "" : brief.outcome.events.join(" ") || "Nothing changes.";
  const closing = fallback + stateText(after.state).replace(/^(?=.)/, "\n\n");
  if (closing) onText?.(closing);
  return { narration: story.text + closing, warnings: [...story.warnings] };
}
