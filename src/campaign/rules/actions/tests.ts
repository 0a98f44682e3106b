import { refuse } from "../../errors.js";
import type { Creature } from "../../state.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { partyOf } from "../creatures/roster.js";
import { called, canAct } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { rollCheck, rollSave } from "../effects/d20.js";
import { hasHandFree } from "../effects/powers.js";
import { abilityFor } from "../hero/sheet.js";
import { admit, aimAt } from "./aim.js";

/** In a fight, noticing, recalling and footwork are free. Any other check takes the action, unless it leads into one. */
export function check(
  draft: Draft,
  doer: Creature,
  { test, dc, edge, tool, free }: ChangeOf<"check">,
): boolean {
  const { state } = draft;
  if (!canAct(doer)) refuse(`${called(doer)} cannot act`);
  const mental = ["int", "wis"].includes(abilityFor(test)) && !["medicine", "animal_handling"].includes(test);
  if (!free && !mental) doer.economy?.used.push(hasHandFree(doer) ? "object used" : "effort");
  const { success } = rollCheck(draft, doer, test, dc, { edge, tool });
  if (test === "stealth" && success && !state.encounter) state.sneakedAt = state.turn;
  // In a group check, half is enough.
  else if (test === "stealth" && (doer === state.hero || state.sneakedAt !== state.turn))
    delete state.sneakedAt;
  return success;
}

/** It goes the hero's way if half of the party's savers pass, or if half of any others fail. */
export function save(draft: Draft, { ability, dc, edge, by, against }: ChangeOf<"save">): boolean {
  const savers = by ? aimAt(draft.state, draft.hero, { target: "friend" }, { target: by }) : [draft.hero];
  const words = slug(against ?? "")
    .replace("fear", "frightened")
    .replace(/charm(?!ed)/, "charmed")
    .split("_");
  const passed = admit(draft, savers, () =>
    savers.filter((saver) => rollSave(draft, saver, ability, dc, { edge, words })),
  );
  const ours = savers.some((saver) => partyOf(draft.state).includes(saver));
  return (ours ? passed.length : savers.length - passed.length) * 2 >= savers.length;
}
