import { refuse } from "../../errors.js";
import { activeModal } from "../../modals/active-modal.js";
import type { Draft } from "../draft.js";
import { expireEffects } from "../effects/lasting.js";
import { durationText, HOUR } from "./clock.js";

export function advanceClock(draft: Draft, seconds: number) {
  const { state } = draft;
  if (activeModal(draft.before.flags)) refuse("time is frozen during character creation and level-up");
  state.clock += seconds;
  expireEffects(draft);
  if (seconds >= HOUR) state.bystanders = state.bystanders.filter(({ effects }) => effects.length > 0);
}

export function passTime(draft: Draft, seconds: number) {
  draft.tell(`Time passes: ${durationText(seconds)}.`);
  advanceClock(draft, seconds);
}
