import type { Creature } from "../../state.js";
import { followUp } from "../actions/attack.js";
import { standUp } from "../actions/extras.js";
import { planPower } from "../actions/use-power.js";
import { byId, standingFoes } from "../creatures/roster.js";
import { called, canAct, isNpc, isPresent, isUp } from "../creatures/stats.js";
import { parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { isHostile } from "../effects/act.js";
import { rollSave } from "../effects/d20.js";
import { answer } from "../effects/deeds.js";
import { isDying, rollDeathSave } from "../effects/health.js";
import { countTurn, dropEffects, releaseIfSpent } from "../effects/lasting.js";
import { freshEconomy, powersOf, rechargeKey } from "../effects/powers.js";
import { ROUND } from "../time/clock.js";
import { advanceClock } from "../time/pass-time.js";
import { concludeIfOver, currentFight } from "./ending.js";
import { actSensibly, ifAllowed } from "./tactics.js";

const didIt = ({ economy }: Creature, thing: string) => economy?.used.includes(thing) ?? false;

function refresh(creature: Creature) {
  const engaged = creature.economy?.engaged;
  creature.economy = { ...freshEconomy(), ...(engaged && { engaged }) };
}

function startTurn(draft: Draft, self: Creature) {
  if (!isUp(self)) return;
  for (const power of powersOf(self)) {
    if (!power.recharge || !self.spent[rechargeKey(power)]) continue;
    if (draft.dice.roll(`${called(self)}'s ${power.name} recharge`, parseDice("1d6")) >= power.recharge)
      delete self.spent[rechargeKey(power)];
  }
  answer(draft, "turn_start", { self, words: [] });
}

function endTurn(draft: Draft, self: Creature) {
  if (!isUp(self)) return;
  answer(draft, "turn_end", { self, words: [] });
  for (const effect of self.effects) {
    const { saveEnds, name, conditions = [], spell } = effect;
    if (!saveEnds || saveEnds.action || !isUp(self)) continue;
    const words = [name, ...conditions, ...(spell ? ["spell", "magic"] : [])];
    if (!rollSave(draft, self, saveEnds.ability, saveEnds.dc, { words, purpose: `to end ${name}` })) continue;
    dropEffects(draft, self, (other) => other === effect);
    releaseIfSpent(draft, effect);
  }
}

/** An ally who has had orders this round has acted already. */
function playTurnOf(draft: Draft, self: Creature) {
  const ordered = didIt(self, "ordered");
  const surprised = didIt(self, "surprised");
  if (!ordered) countTurn(draft, self, "start");
  startTurn(draft, self);
  if (self.deathSaves) rollDeathSave(draft, self);
  if (isUp(self) && surprised) draft.tell(`${called(self)} is surprised, and loses the turn.`);
  else if (isUp(self) && isNpc(self) && self.economy?.action && !didIt(self, "effort"))
    actSensibly(draft, self);
  endTurn(draft, self);
  if (!ordered) countTurn(draft, self, "end");
  if (isPresent(self)) refresh(self);
}

/** Plays everyone else's turns, from after `last` or from the top, until it is the hero's. */
export function playUntilHero(draft: Draft, last?: string) {
  const encounter = currentFight(draft);
  const { hero, state } = draft;
  for (let id = last; !concludeIfOver(draft); ) {
    const next = encounter.order.findIndex((entry) => entry.id === id) + 1;
    if (next === encounter.order.length) {
      encounter.round++;
      advanceClock(draft, ROUND);
    }
    id = encounter.order[next % encounter.order.length].id;
    const creature = byId(state, id);
    if (creature === hero && !didIt(hero, "surprised")) {
      refresh(hero);
      countTurn(draft, hero, "start");
      startTurn(draft, hero);
      return void concludeIfOver(draft);
    }
    if (creature) playTurnOf(draft, creature);
  }
}

/** A bonus action that costs nothing is not left unused: an off-hand blow, or a Spiritual Weapon's. */
function useSpareBonus(draft: Draft) {
  const { hero, state } = draft;
  followUp(draft, hero);
  const spare = powersOf(hero).find(
    (power) => power.from && power.cost === "bonus" && !power.spends && !power.trigger && isHostile(power),
  );
  if (spare && standingFoes(state).length > 0) ifAllowed(() => planPower(state, hero, spare, {}))?.(draft);
}

export function passTurn(draft: Draft) {
  const { hero, state } = draft;
  if (!state.encounter && draft.before.encounter) return;
  currentFight(draft);
  hero.economy?.used.push("passed");
}

/** Once the hero's action is spent, or the turn is passed, everyone else acts and six seconds go by. */
export function settleRound(draft: Draft) {
  const { hero, state, before } = draft;
  const { economy } = hero;
  if (concludeIfOver(draft) || !economy) return;
  const orders = state.allies.some((ally) => didIt(ally, "ordered"));
  const passed = didIt(hero, "passed") || (orders && !canAct(hero) && before.encounter);
  const spent = economy.attacks === 0 && (economy.action === 0 || didIt(hero, "effort"));
  if (!passed && !spent) return;
  // One who has just come to, by a potion or by a death save, still has the turn.
  const wasDown = before.hero.deathSaves;
  if (wasDown) rollDeathSave(draft, hero);
  // With no friend standing there is nothing to decide between one save and the next.
  while (wasDown && isDying(hero) && !state.allies.some(isUp)) {
    advanceClock(draft, ROUND);
    rollDeathSave(draft, hero);
  }
  if (concludeIfOver(draft) || (wasDown && isUp(hero) && economy.action > 0)) return;
  if (!didIt(hero, "passed")) useSpareBonus(draft);
  standUp(draft, hero);
  for (const [id, policy] of Object.entries(hero.policies ?? {}))
    if (policy !== "never" && didIt(hero, `asked ${id}`)) delete hero.policies?.[id];
  endTurn(draft, hero);
  countTurn(draft, hero, "end");
  economy.used = [];
  playUntilHero(draft, "hero");
}
