import type { Machine } from "../zmachine/index.js";
import type { Facts } from "./detect/facts.js";
import { ancestry } from "./detect/find-player.js";

/** The object that the player is now. */
export function playerOf(machine: Machine, { body }: Facts): number | null {
  if (!body) return null;
  const named = body.playerGlobal === null ? 0 : machine.global(body.playerGlobal);
  return named > 0 && named <= machine.objects.count ? named : body.player;
}

/** The room: whatever holds the player's seat or vehicle, and the true room in the dark. */
export function roomOf(machine: Machine, facts: Facts): number | null {
  const holder = facts.body?.roomHolder ?? 0;
  const [, ...around] = ancestry(machine, playerOf(machine, facts) ?? 0);
  if (holder !== 0 && around.length > 1 && around.at(-1) === holder) return around[around.length - 2];
  // Infocom shares some seats between rooms. The first global, which feeds the status line, names the room then.
  if (machine.story.version <= 3 && !facts.isInform) return ancestry(machine, machine.global(0))[0] ?? null;
  return around.at(-1) ?? null;
}
