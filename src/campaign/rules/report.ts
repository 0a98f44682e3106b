import { clip } from "../../text/clip.js";
import type { CampaignState, Creature, Effect, Npc } from "../state.js";
import { findMagicItem } from "../tables/items/magic-items.js";
import type { Feature } from "../tables/mechanics.js";
import { MONSTERS } from "../tables/monsters/monsters.js";
import { SPELLS, SPELLS_BY_ID } from "../tables/spells/spells.js";
import { signed, slug } from "../text.js";
import { attacksInAction } from "./actions/attack.js";
import { hazardLimit } from "./actions/hazards.js";
import { canBeRemoved, harmDice } from "./actions/improvise.js";
import { poolName, poolsOf } from "./creatures/pools.js";
import { byId, isFoe } from "./creatures/roster.js";
import {
  blockOf,
  called,
  canAct,
  conditionsIn,
  formOf,
  healthOf,
  isNpc,
  isUp,
  ownBlock,
} from "./creatures/stats.js";
import { attacksOf } from "./creatures/weapons.js";
import { allowedKinds } from "./effects/conjure.js";
import { isDying } from "./effects/health.js";
import { armorClassOf } from "./effects/modifiers.js";
import { powersOf, reactionSpells, usesObstacle } from "./effects/powers.js";
import { budgetFor, DIFFICULTIES, type Difficulty, threatLimit, xpEach } from "./fight/budget.js";
import { awardCaps } from "./hero/awards.js";
import { findsLeft } from "./hero/inventory.js";
import { featuresOf } from "./hero/sheet.js";
import { MOST_COMPANIONS, strongestCompanion } from "./party.js";
import { rulesOf } from "./rules-text.js";
import { clockText, durationText } from "./time/clock.js";
import { canPrepareNow, nextLongRest } from "./time/rest.js";

const EXAMPLES = 5;
const RULES_QUOTED = 6;

function effectText({ clock }: CampaignState, effect: Effect) {
  const { name, until, saveEnds, turns } = effect;
  const brought = conditionsIn(effect).filter((condition) => condition !== name);
  const lasts = turns ? "briefly" : until - clock >= 120 ? durationText(until - clock) : undefined;
  const notes = [
    ...brought,
    saveEnds && (saveEnds.action ? "until it escapes" : "a save ends it"),
    !saveEnds && lasts,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}

function statusText(state: CampaignState, creature: Creature) {
  const { hp, max } = healthOf(creature);
  const { effects, concentration, deathSaves } = creature;
  const form = formOf(creature);
  return [
    form && `in the shape of a ${form.monster}`,
    !(isNpc(creature) && creature.vague) && `${hp}/${max} hit points, AC ${armorClassOf(creature)}`,
    deathSaves && (isDying(creature) ? "unconscious and dying" : "unconscious, not dying"),
    ...effects.map((effect) => effectText(state, effect)),
    concentration && `concentrating on ${concentration.spell}`,
  ]
    .filter(Boolean)
    .join("; ");
}

const attacksText = (creature: Creature) =>
  attacksOf(creature)
    .map(({ name, toHit, damage }) => `${name} ${signed(toHit)} ${damage}`.trim())
    .join(", ");

function npcLine(state: CampaignState, npc: Npc) {
  const kind = npc.vague
    ? npc.role
    : `${npc.role}, ${npc.monster}, ${blockOf(npc).size} ${blockOf(npc).type}`;
  const specials = powersOf(npc)
    .filter(({ attack, trigger }) => !attack && !trigger)
    .map(({ name }) => name);
  const means = npc.role === "bystander" ? "" : [attacksText(npc), ...specials].filter(Boolean).join(", ");
  return clip(`${npc.name} (${kind}): ${statusText(state, npc)}${means && `. ${means}`}`, 320);
}

/** What the sheet does not say of the hero just now. */
function heroLines(state: CampaignState): string[] {
  const { hero } = state;
  const powers = powersOf(hero);
  const active = powers.filter(({ trigger, from, attack }) => !trigger && (from || !attack));
  const usable = active.map((power) => {
    const { name, cost = "free" } = power;
    const obstacle = usesObstacle(hero, power);
    return `${name} (${typeof cost === "number" ? durationText(cost) : cost}${obstacle ? "; not now" : ""})`;
  });
  const waiting = [...powers, ...reactionSpells(hero)]
    .filter(({ trigger, cost, asked }) => trigger && (cost === "reaction" || asked))
    .map(
      ({ name, asked }) =>
        `${name}: ${hero.policies?.[slug(name)] ?? (asked ? "only when asked" : "always")}`,
    );
  const shapes = powers.find(({ becomes }) => becomes)?.becomes;
  const uses = poolsOf(hero).map(
    ({ id, left, max, rest }) =>
      `${poolName(id)} ${Number.isFinite(max) ? `${left}/${max}` : "unlimited"} (${rest} rest)`,
  );
  return [
    `${called(hero)}: ${statusText(state, hero)}${formOf(hero) ? `. ${attacksText(hero)}` : ""}`,
    `Uses left: ${uses.join(", ")}`,
    usable.length > 0 && `Features to use: ${usable.join(", ")}`,
    waiting.length > 0 && `Reactions and extras: ${[...new Set(waiting)].join("; ")}`,
    shapes &&
      `Shapes: any ${shapes.type} up to challenge ${shapes.challenge}${shapes.without?.length ? ` that cannot ${shapes.without.join(" or ")}` : ""}, such as ${allowedKinds(
        shapes,
      )
        .slice(0, EXAMPLES)
        .map(({ name }) => name)
        .join(", ")}`,
    state.toPrepare &&
      `To be prepared at the next long rest: ${state.toPrepare.map(({ spell }) => spell).join(", ")}`,
  ].filter((line) => typeof line === "string");
}

/** For the prompt: the hero's state and means, the allies, and anyone near who is hurt or under a spell. */
export const partyReport = (state: CampaignState): string[] =>
  state.flags.creationCompleted
    ? [...heroLines(state), ...[...state.allies, ...state.bystanders].map((npc) => npcLine(state, npc))]
    : [];

function economyText(creature: Creature) {
  const { action = 0, bonus = 0, reaction = 0, attacks = 0, used = [] } = creature.economy ?? {};
  if (!canAct(creature)) return `${called(creature)} cannot act`;
  const each = attacksInAction(creature);
  const left = [
    action > 0 && `${action > 1 ? `${action} actions` : "an action"}${each > 1 ? ` (${each} attacks)` : ""}`,
    attacks > 0 && `${attacks} more of its attacks`,
    !isNpc(creature) && bonus > 0 && "a bonus action",
    !isNpc(creature) && reaction > 0 && "a reaction",
  ].filter(Boolean);
  const limit = used.includes("bonus spell") ? "; no other spell but a cantrip" : "";
  return `${called(creature)} has ${left.join(", ") || "acted"}${limit}`;
}

/** For the prompt: the order, the foes, and what is left of this turn. */
export function fightReport(state: CampaignState): string[] {
  const { encounter, hero, allies } = state;
  if (!encounter) return [];
  const order = encounter.order
    .flatMap(({ id }) => byId(state, id) ?? [])
    .filter((one) => isUp(one) || !isFoe(one));
  const out = encounter.foes.filter((foe) => !isUp(foe));
  const sturdy = encounter.foes.filter((foe) => isUp(foe) && !canBeRemoved(state, foe));
  return [
    `Round ${encounter.round} of a fight, at the hero's turn. Order: ${order.map(called).join(", ")}`,
    ...encounter.foes.filter(isUp).map((foe) => npcLine(state, foe)),
    out.length > 0 &&
      `Out of the fight: ${out.map(({ name, gone }) => `${name} (${gone ?? "dead"})`).join(", ")}`,
    `${[hero, ...allies].map(economyText).join(". ")}.${allies.length > 0 ? " Allies without orders act by themselves." : ""}`,
    sturdy.length > 0 &&
      `Too strong to be removed by one trick until half beaten: ${sturdy.map(called).join(", ")}`,
  ].filter((line) => typeof line === "string");
}

/** It can fight, and an ordinary weapon can hurt it. */
const isFairGame = (features: Feature[]) =>
  features.some(({ powers }) => powers?.length) &&
  !features.some(({ immune }) => immune?.includes("nonmagical"));

/** The monsters of which this many make a fight of this difficulty: those of the highest worth that fits. */
export function monstersFor(state: CampaignState, difficulty: Difficulty, count: number) {
  const fitting = MONSTERS.filter(
    ({ xp, features }) => xp <= xpEach(state, budgetFor(state, difficulty), count) && isFairGame(features),
  );
  const best = Math.max(...fitting.map(({ xp }) => xp));
  return fitting.filter(({ xp }) => xp === best);
}

/** People come first, since most stories want them; the rest vary from turn to turn. */
function budgetLine(state: CampaignState, difficulty: Difficulty) {
  const forces = [1, 2, 4].flatMap((count) => {
    const kinds = monstersFor(state, difficulty, count);
    const landed = kinds.filter(({ name, moves }) => !name.includes("(") && !moves?.includes("swim"));
    const turned = landed.map((_, index) => landed[(index * 7 + state.turn) % landed.length]);
    const shown = new Set([...turned.filter(({ type }) => type === "humanoid").slice(0, 1), ...turned]);
    const names = [...shown].slice(0, count === 1 ? 3 : 2).map(({ name }) => name);
    return names.length > 0
      ? `${count} of up to ${xpEach(state, budgetFor(state, difficulty), count)} XP (${names.join(", ")})`
      : [];
  });
  return `- ${difficulty}: ${forces.join("; ")}`;
}

/** For the prompt: every cap, as it stands now. */
export function limitsReport(state: CampaignState): string[] {
  const { level } = state.hero;
  const { xp, gold, divine_potential } = awardCaps(level);
  const harms = (["light", "serious", "severe"] as const).map((harm) => `${harm} ${harmDice(harm, level)}`);
  const finds = `Finds and gifts: ${findsLeft(state)} gp of worth is left today, for coin and goods together (a potion of healing is worth 50). Describe no more treasure than that.`;
  const damage = `Improvised harm: ${harms.join(", ")}. A hazard's dice add up to at most ${hazardLimit(level)}.`;
  if (state.encounter) return [finds, damage];
  const rested = nextLongRest(state) > state.clock;
  return [
    finds,
    `An award: at most ${xp} xp, ${gold} gold, ${divine_potential} divine_potential or universe_control.`,
    damage,
    `Fights for this party, by the number of foes and the XP of each. Most should be easy or medium. The most that can come is ${[1, 2, 4].map((count) => `${count} of ${xpEach(state, threatLimit(state), count)}`).join(", ")}, or four times that if provoked; any more hang back.`,
    ...DIFFICULTIES.map((difficulty) => budgetLine(state, difficulty)),
    `Companions: at most ${MOST_COMPANIONS}, each of challenge ${strongestCompanion(level)} or less. Defeat means ${state.defeat === "death" ? "death saves, and perhaps death" : "capture, rescue or loss, never death"}.`,
    `A long rest counts ${rested ? `from ${clockText(nextLongRest(state))}` : "now"}. Prepared spells can change ${canPrepareNow(state) ? "now" : "at the next long rest"}.`,
  ];
}

/** For the prompt: the rules of the spells and features that the player's words name, and of those in effect. */
export function rulesTextFor({ hero, flags }: CampaignState, words: string): string[] {
  if (!flags.creationCompleted) return [];
  const said = `_${slug(words)}_`;
  const isSaid = (name: string) => said.includes(`_${slug(name.replace(/^.*: | Spell$/, ""))}`);
  const own = [
    ...featuresOf(hero),
    ...hero.inventory.flatMap(({ name }) => findMagicItem(name)?.name ?? []),
    ...(ownBlock(hero).casting?.spells.map(({ id }) => SPELLS_BY_ID[id].name) ?? []),
  ];
  // Of spells that the hero lacks, only names of several words: "light" and "fly" are too common.
  const others = SPELLS.map(({ name }) => name).filter((name) => name.includes(" "));
  const active = [hero.concentration?.spell, ...hero.effects.map(({ spell }) => spell)].flatMap(
    (name) => name ?? [],
  );
  const names = new Set([...own.filter(isSaid), ...others.filter(isSaid), ...active]);
  return [...names].slice(0, RULES_QUOTED).flatMap((name) => rulesOf(name, hero) ?? []);
}
