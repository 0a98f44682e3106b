import { recollectionsOf } from "../memory/memory.js";
import type { CampaignState } from "../state.js";
import type { PlayedTurn } from "../turn/turn.js";
import { heroLine } from "../view/sheet-lines.js";

/** What the list of campaigns shows. */
export const headline = ({ title, hero, turn }: CampaignState) => ({
  title,
  turn,
  hero: heroLine(hero),
  updatedAt: new Date().toISOString(),
  unsentInput: null,
});

/** What a turn adds to the database. */
export function rowsOf(campaign: string, played: PlayedTurn, requestId?: string) {
  const { turn, command } = played;
  const { lore, ...state } = played.state;
  const touched = lore.writtenIn(turn.number);
  return {
    turn: {
      campaign,
      number: turn.number,
      requestId,
      turn,
      command,
      state,
      lore: touched.length > 0 ? touched : null,
    },
    kept: recollectionsOf(played).map((recollection) => ({ ...recollection, campaign, vector: null })),
  };
}
export type Rows = ReturnType<typeof rowsOf>;
