import type { Creature, Effect, Npc } from "../../state.js";
import type { Lasting } from "../../tables/mechanics.js";
import { slug, titleCase } from "../../text.js";
import { CONDITION_TRAITS } from "../creatures/conditions.js";
import { byId, everyone } from "../creatures/roster.js";
import { called, conditionsIn, hasRule, idOf, isUp, lists, ownMaxHp } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { MINUTE, ROUND } from "../time/clock.js";

/** Where an effect comes from: all that it needs to know of the deed that leaves it. */
export type Origin = Omit<Effect, "until" | "turns"> & { seconds?: number };

const isAdjective = (name: string) =>
  CONDITION_TRAITS.has(name) ||
  /^(hidden|dodging|helped|turned|in cover|staying back|exposed|distracted|disarmed|goaded|burning)$/.test(
    name,
  );

/** An ally that is no more leaves the party, and the order of a fight. */
export function dismiss(draft: Draft, ally: Npc) {
  endConcentration(draft, ally);
  const { state } = draft;
  state.allies = state.allies.filter((other) => other !== ally);
  ally.gone = "left";
}

export function dropEffects(
  draft: Draft,
  holder: Creature,
  ended: (effect: Effect) => unknown,
  quietly = false,
) {
  const dropped = holder.effects.filter(ended);
  if (dropped.length === 0) return;
  holder.effects = holder.effects.filter((effect) => !dropped.includes(effect));
  if (dropped.some(({ maxHp }) => maxHp)) holder.hp = Math.min(holder.hp, ownMaxHp(holder));
  for (const { name, form, summoned, turns } of dropped) {
    if (summoned) dismiss(draft, holder as Npc);
    if (quietly || !isUp(holder) || (turns && !CONDITION_TRAITS.has(name))) {
      if (summoned && !holder.dead) draft.tell(`${called(holder)} vanishes.`);
    } else if (form) draft.tell(`${called(holder)} is no longer a ${form.monster.toLowerCase()}.`);
    else if (isAdjective(name)) draft.tell(`${called(holder)} is no longer ${name}.`);
    else draft.tell(`${titleCase(name)} ends on ${called(holder)}.`);
  }
}

export function endConcentration(draft: Draft, caster: Creature) {
  const { concentration } = caster;
  if (!concentration) return;
  delete caster.concentration;
  draft.tell(`${called(caster)}'s concentration on ${concentration.spell} ends.`);
  for (const holder of everyone(draft.state))
    dropEffects(draft, holder, (effect) => effect.concentration && effect.source === idOf(caster), true);
}

export const endOn = (draft: Draft, holder: Creature, event: NonNullable<Lasting["endsOn"]>[number]) =>
  dropEffects(draft, holder, ({ endsOn }) => endsOn?.includes(event));

/** What follows from being unable to act. Other effects, such as Mage Armor, go on. */
export function incapacitate(draft: Draft, creature: Creature) {
  endConcentration(draft, creature);
  endOn(draft, creature, "incapacitated");
  for (const held of everyone(draft.state))
    dropEffects(draft, held, ({ name, source }) => name === "grappled" && source === idOf(creature));
}

/** False if the holder is immune. */
export function addEffect(draft: Draft, holder: Creature, { seconds = MINUTE, ...origin }: Origin): boolean {
  // A spell can break its own caster's concentration before it reaches its last target.
  if (origin.concentration && !byId(draft.state, origin.source)?.concentration) return false;
  const name = origin.name.toLowerCase();
  const brought = conditionsIn({ ...origin, name });
  const barred = [slug(name), ...brought].filter((word) => lists(holder, "immune", word));
  if (barred.includes(slug(name)) || (brought.length > 0 && barred.includes(brought[0]))) {
    draft.tell(
      `${called(holder)} is immune to ${isAdjective(barred[0]) ? `being ${barred[0]}` : titleCase(name)}.`,
    );
    return false;
  }
  const brief = seconds < MINUTE;
  const effect: Effect = {
    ...origin,
    name,
    conditions: origin.conditions?.filter((condition) => !barred.includes(condition)),
    until: draft.state.clock + seconds + (brief ? ROUND : 0),
    turns: brief ? { left: Math.floor(seconds / ROUND), atEnd: seconds % ROUND > 0 } : undefined,
  };
  dropEffects(draft, holder, (other) => other.name === name || (other.form && effect.form), true);
  // Stored as JSON, so it is kept as JSON would give it back, and shares nothing with the tables.
  holder.effects.push(JSON.parse(JSON.stringify(effect)));
  if (effect.maxHp && holder.hp > 0)
    holder.hp = Math.min(ownMaxHp(holder), holder.hp + Math.max(0, effect.maxHp));

  if (effect.form)
    draft.tell(
      `${called(holder)} becomes a ${effect.form.monster.toLowerCase()} (${effect.form.hp} hit points).`,
    );
  else if (isAdjective(name)) draft.tell(`${called(holder)} is ${name}.`);
  else if (brought.length > 0)
    draft.tell(`${called(holder)} is ${conditionsIn(effect).join(" and ")} (${titleCase(name)}).`);
  else if (!effect.summoned) draft.tell(`${titleCase(name)} is on ${called(holder)}.`);
  if (hasRule(holder, "cannot_act")) incapacitate(draft, holder);
  return true;
}

/** An effect that no save ends, and no spell keeps up. */
export const addPlain = (
  draft: Draft,
  holder: Creature,
  { saveEnds, name = "", ...lasting }: Lasting,
  source = holder,
) => addEffect(draft, holder, { ...lasting, name, source: idOf(source) });

/** Counts one start or end of a creature's turn against the brief effects that it caused. */
export function countTurn(draft: Draft, source: Creature, edge: "start" | "end") {
  for (const holder of everyone(draft.state)) {
    dropEffects(draft, holder, ({ turns, source: id }) => {
      if (!turns || id !== idOf(source)) return false;
      if (edge === "start") turns.left--;
      return turns.left <= 0 && (edge === "end" || !turns.atEnd);
    });
  }
}

/** A spell that has left nothing on anyone needs no more concentration. */
export function releaseIfSpent(draft: Draft, effect: Effect) {
  const caster = effect.concentration && byId(draft.state, effect.source);
  const held = ({ effects }: Creature) =>
    effects.some((other) => other.concentration && other.source === effect.source);
  if (caster && caster.concentration?.spell === effect.spell && !everyone(draft.state).some(held))
    endConcentration(draft, caster);
}

export function expireEffects(draft: Draft) {
  const { state } = draft;
  for (const creature of everyone(state)) {
    if (creature.concentration && creature.concentration.until <= state.clock)
      endConcentration(draft, creature);
    dropEffects(draft, creature, ({ until }) => until <= state.clock);
  }
}
