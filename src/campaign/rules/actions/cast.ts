import { refuse } from "../../errors.js";
import type { CampaignState, Creature, Effect } from "../../state.js";
import type { Deed, KnownSpell } from "../../tables/mechanics.js";
import { findSpell, SPELLS_BY_ID, type Spell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { freeSlot, poolName, spend, usesLeft } from "../creatures/pools.js";
import { enemiesOf, everyone, matching, namesOf } from "../creatures/roster.js";
import { blockOf, called, idOf, isTheHero, ownBlock } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { type Act, actOf, isHostile } from "../effects/act.js";
import { chooseKind } from "../effects/conjure.js";
import { rollCheck } from "../effects/d20.js";
import { isOpenTo, perform, targetsOf } from "../effects/deeds.js";
import { addEffect, dropEffects, endConcentration, endOn } from "../effects/lasting.js";
import {
  costObstacle,
  deedOfSpell,
  type Held,
  magicOf,
  pay,
  powersOf,
  spellObstacle,
  spring,
  triggered,
} from "../effects/powers.js";
import { removeItem } from "../hero/inventory.js";
import { MINUTE } from "../time/clock.js";
import { advanceClock } from "../time/pass-time.js";
import { type AimedAction, admit, aimAt, areThings, listed, SET_UP } from "./aim.js";
import { extrasAsked, planReaction, standUp } from "./extras.js";
import { planPower } from "./use-power.js";

type Cast = Omit<ChangeOf<"cast">, "type">;

/** What a casting is paid with. */
interface Payment {
  known: KnownSpell;
  slot: number;
  pool?: string;
  ritual?: boolean;
  scroll?: string;
}

function choosePayment(state: CampaignState, caster: Creature, spell: Spell, change: Cast): Payment {
  const { name, level, id } = spell;
  const ways = ownBlock(caster).casting?.spells.filter((known) => known.id === id) ?? [];
  const scroll =
    isTheHero(caster) &&
    caster.inventory.find((item) => /scroll/i.test(item.name) && slug(item.name).includes(id));
  if (scroll && (ways.length === 0 || /scroll/i.test(change.with ?? "")))
    return { known: { id }, slot: level, scroll: scroll.name };
  if (ways.length === 0) refuse(`${called(caster)} does not know ${name}, or has not prepared it`);
  if (level === 0) return { known: ways[0], slot: 0 };

  const ritual = ways.find((known) => known.ritual);
  if (/ritual/i.test(change.with ?? "")) {
    if (!ritual) refuse(spell.ritual ? `${called(caster)} cannot cast rituals` : `${name} is not a ritual`);
    return { known: ritual, slot: level, ritual: true };
  }
  const wanted = Math.max(level, change.slot ?? 0);
  const gift = ways.find(({ free }) => free === "at_will" || (free && usesLeft(caster, free.pool) > 0));
  const slotted = ways.find((known) => !known.free && known.ritual !== "only");
  const slot = slotted && freeSlot(caster, wanted);
  if (gift && ((gift.slot ?? level) >= wanted || !slot))
    return {
      known: gift,
      slot: gift.slot ?? level,
      pool: gift.free === "at_will" ? undefined : gift.free?.pool,
    };
  if (slotted && slot) return { known: slotted, slot, pool: `slot_${slot}` };
  if (ritual && !state.encounter) return { known: ritual, slot: level, ritual: true };
  if (slotted) refuse(`no spell slot of level ${wanted} or higher is left`);
  return refuse(ritual ? `${name} can be cast only as a ritual` : `no use of ${name} is left`);
}

function spellAct(
  draft: Draft,
  caster: Creature,
  known: KnownSpell,
  seconds: number | undefined,
  rest: Partial<Act>,
) {
  const spell = SPELLS_BY_ID[known.id];
  const { dc, toHit } = magicOf(caster, known);
  const origin = {
    source: idOf(caster),
    spell: spell.name,
    concentration: spell.concentration || undefined,
    seconds,
  };
  return actOf(draft, caster, { name: spell.name, spell }, { dc, toHit, origin, ...rest });
}

/** The area or mark that a caster is keeping up, such as a Moonbeam, and those who are under it. */
export function zoneOf(state: CampaignState, caster: Creature) {
  const { spell: name = "", slot, until = 0 } = caster.concentration ?? {};
  const spell = findSpell(name);
  const deed = spell && deedOfSpell(caster, { id: spell.id }, slot ?? spell.level);
  if (!spell || deed?.target !== "foe" || deed.save || !(deed.effect?.powers || deed.effect?.marks))
    return undefined;
  const isOwn = (effect: Effect) => effect.spell === name && effect.source === idOf(caster);
  return {
    spell,
    deed,
    until,
    isOwn,
    bearers: enemiesOf(state, caster).filter(({ effects }) => effects.some(isOwn)),
  };
}

/** A spell that is still going is used again, or moved, without another slot. */
function planRenewal(
  state: CampaignState,
  caster: Creature,
  spell: Spell,
  change: Cast,
): AimedAction | undefined {
  const own = powersOf(caster).filter(
    ({ from }) => from?.spell === spell.name && from.source === idOf(caster),
  );
  const granted = own.find(({ trigger }) => !trigger);
  if (granted) return planPower(state, caster, granted, change);
  if (own.some(({ target }) => target === "foe"))
    return (draft) => void draft.tell(`${called(caster)} keeps up ${spell.name}.`);
  const zone = zoneOf(state, caster);
  if (zone?.spell !== spell || !state.encounter) return undefined;
  const { deed, bearers, isOwn, until } = zone;
  const named = aimAt(state, caster, deed, change);
  const stays = bearers.length > 0 && named.every((target) => bearers.includes(target));
  const obstacle = costObstacle(caster, stays ? "free" : spell.castingTime);
  if (obstacle) refuse(obstacle);
  return (draft) => {
    draft.tell(`${called(caster)} ${stays ? "keeps up" : "moves"} ${spell.name}.`);
    if (stays) return true;
    pay(caster, spell.castingTime);
    for (const bearer of bearers) dropEffects(draft, bearer, isOwn, true);
    return admit(draft, named, () =>
      perform(spellAct(draft, caster, { id: spell.id }, until - state.clock, { named }), deed),
    );
  };
}

/** Counterspell: sure against a spell no higher than its slot, and otherwise a check. */
function isCountered(draft: Draft, caster: Creature, spell: Spell, slot: number): boolean {
  if (spell.level === 0 || !draft.state.encounter) return false;
  for (const self of enemiesOf(draft.state, caster)) {
    for (const power of triggered("foe_casts", { self, other: caster, words: ["spell", spell.id] })) {
      spring(draft, self, power);
      const strength = Number(/\d$/.exec(power.spends?.[0] ?? "")?.[0] ?? power.spell?.level ?? 9);
      if (
        slot > strength &&
        !rollCheck(draft, self, blockOf(self).casting?.ability ?? "int", 10 + slot).success
      ) {
        draft.tell(`It is too weak to stop ${spell.name}.`);
        continue;
      }
      draft.tell(`${spell.name} is countered, and fails.`);
      return true;
    }
  }
  return false;
}

function shapingOf(caster: Creature, spell: Spell, change: Cast): Held[] {
  const standing = [
    ...triggered("casts", {
      self: caster,
      words: ["spell", spell.id, spell.school, ...(spell.level ? [] : ["cantrip"])],
    }),
  ];
  const asked = extrasAsked(caster, change.with, ["casts"]).filter(
    ({ name }) => !standing.some((other) => other.name === name),
  );
  const shaping = [...standing, ...asked].map(
    (power): Held =>
      power.shapes === "twinned" && power.spends
        ? { ...power, spends: [power.spends[0], Math.max(1, spell.level, change.slot ?? 0)] }
        : power,
  );
  const pool = shaping.find(({ spends }) => spends)?.spends?.[0];
  const cost = shaping.reduce(
    (sum, { spends }) => sum + (spends && spends[0] === pool ? Number(spends[1]) || 1 : 0),
    0,
  );
  if (pool && cost > usesLeft(caster, pool))
    refuse(`that takes ${cost} of ${poolName(pool)}, and ${usesLeft(caster, pool)} is left`);
  return shaping;
}

/** After a spell cast as a bonus action, the turn's only other spell is a cantrip that takes an action. */
function spellsClash(caster: Creature, tag: string | undefined) {
  const used = caster.economy?.used ?? [];
  return (
    (tag === "bonus spell" && used.includes("action spell")) ||
    (tag === "action spell" && used.includes("bonus spell"))
  );
}

const aims = (deed: Deed): Deed | undefined =>
  deed.target === "friend" || isHostile(deed)
    ? deed
    : deed.also?.find(({ target }) => target === "foe" || target === "friend");

function tellWhoIsLeftOut(act: Act, deed: Deed) {
  const reached = targetsOf(act, act.draft.state, deed);
  const others = [...new Set(act.named)].filter((one) => !reached.includes(one));
  if (others.length > 0 && reached.every((one) => act.named.includes(one)))
    act.draft.tell(`${act.name} reaches only ${namesOf([...new Set(reached)])}, and not ${namesOf(others)}.`);
}

export function planCast(state: CampaignState, caster: Creature, change: Cast): AimedAction {
  const spell = findSpell(change.spell) ?? refuse(`there is no spell called "${change.spell}"`);
  const renewal = change.slot ? undefined : planRenewal(state, caster, spell, change);
  if (renewal) return renewal;
  const { known, slot, pool, ritual, scroll } = choosePayment(state, caster, spell, change);
  const option = change.with ?? "";
  const deed = deedOfSpell(caster, known, slot, slug(option)) ?? {};
  if (deed.trigger && (state.encounter || (deed.asked && !change.target)))
    return planReaction(state, caster, {
      name: spell.name,
      policy: /\bnow\b/i.test(option) ? "now" : "next",
      target: change.target,
    });

  const shaping = shapingOf(caster, spell, change);
  const shapes = shaping.flatMap(({ shapes }) => shapes ?? []);
  const usual = shapes.includes("quickened") && spell.castingTime === "action" ? "bonus" : spell.castingTime;
  const cost = ritual ? 10 * MINUTE + (Number(usual) || 0) : usual;
  const tag =
    cost === "bonus" ? "bonus spell" : cost === "action" && spell.level > 0 ? "action spell" : undefined;
  const obstacle = costObstacle(caster, cost) || spellObstacle(caster);
  if (obstacle) refuse(obstacle);
  if (spellsClash(caster, tag))
    refuse("in a turn with a bonus action spell, the only other spell can be a cantrip");
  const kinds = deed.summons ?? deed.becomes;
  const kind = option.replace(/\b(as a |with )?(ritual|scroll|\w+ed spell)\b,?/gi, "").trim();
  if (kinds) chooseKind(kinds, kind);
  const aimed = aims(deed);
  const named = aimed ? aimAt(state, caster, aimed, change) : [];
  const fallen = listed(change.target).flatMap((name) => matching(state, state.encounter?.foes ?? [], name));
  // A cantrip passes to the next foe, as a blow does. Whether one is worth a slot is the player's to say.
  if (spell.level > 0 && aimed && isHostile(aimed) && named.length === 0 && fallen.length > 0)
    return (draft) => {
      draft.tell(`${spell.name} is not cast, and nothing is spent: ${namesOf(fallen)} can fight no more.`);
      return false;
    };
  if (state.encounter && isHostile(deed) && deed.only) {
    const targets = targetsOf({ doer: caster, named, words: [] }, state, deed);
    if (!targets.some((target) => isOpenTo({ only: deed.only }, target)))
      refuse(`${spell.name} cannot work on such a creature`);
  }

  return (draft) => {
    standUp(draft, caster);
    pay(caster, cost);
    if (tag) caster.economy?.used.push(tag);
    if (pool) spend(caster, pool);
    if (scroll) removeItem(draft.hero, scroll, 1);
    for (const power of shaping) spring(draft, caster, power);
    const how = ritual
      ? " as a ritual"
      : scroll
        ? " from a scroll"
        : pool?.startsWith("slot_")
          ? ` with a level ${slot} slot`
          : "";
    draft.tell(`${called(caster)} casts ${spell.name}${how}.`);
    if (typeof cost === "number") advanceClock(draft, cost);
    if (isCountered(draft, caster, spell, slot)) return false;
    if (!deed.attack) endOn(draft, caster, "casts");

    const seconds = spell.duration ? spell.duration * (shapes.includes("extended") ? 2 : 1) : undefined;
    if (spell.concentration) {
      endConcentration(draft, caster);
      caster.concentration = {
        spell: spell.name,
        until: state.clock + Math.max(seconds ?? MINUTE, 12),
        slot,
      };
    }
    const act = spellAct(draft, caster, known, seconds, {
      named,
      option: kinds ? kind : option,
      christen: change.target,
      words: [spell.school, spell.level ? `slot_${slot}` : "cantrip", ...shapes],
    });
    const story = !SPELLS_BY_ID[spell.id].deed;
    if (cost === "action" && (story || areThings(named) || deed.pushes)) caster.economy?.used.push(SET_UP);
    // A spell of pure story is on the sheet while it lasts.
    if (story && seconds && seconds >= MINUTE && !spell.concentration)
      addEffect(draft, caster, { ...act.origin, name: spell.name });
    if (aimed) tellWhoIsLeftOut(act, aimed);
    const landed = admit(draft, named, () => perform(act, deed));
    const holds = everyone(state).some(({ effects }) =>
      effects.some((effect) => effect.concentration && effect.source === idOf(caster)),
    );
    if (
      spell.concentration &&
      named.length + enemiesOf(state, caster).length > 0 &&
      deed.save &&
      deed.effect &&
      !holds
    )
      delete caster.concentration;
    return isHostile(deed) && (named.length > 0 || state.encounter) ? landed : undefined;
  };
}
