import type { Creature } from "../../state.js";
import type { Deed, Trigger } from "../../tables/mechanics.js";
import { slug } from "../../text.js";
import { DODGING, HIDDEN } from "../creatures/conditions.js";
import { restore } from "../creatures/pools.js";
import { enemiesOf, friendsOf, isFoe } from "../creatures/roster.js";
import {
  called,
  conditionsIn,
  has,
  hasRule,
  healthOf,
  idOf,
  isNpc,
  isPresent,
  isUp,
  monsterOf,
  woundsOf,
} from "../creatures/stats.js";
import { type Strike, strikeWith, UNARMED, usesArms, usualStrike } from "../creatures/weapons.js";
import { type Damage, type DamageDice, halved, parseDamage } from "../damage.js";
import { parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { addItem } from "../hero/inventory.js";
import { type Act, actOf, effectOf, isHostile } from "./act.js";
import { rollAttack, rollDeedDamage, soften } from "./attack-roll.js";
import { summon, transform } from "./conjure.js";
import { rollCheck, rollSave, skillBonus } from "./d20.js";
import { fell, heal, hurt, setStanding, stabilize, withdraw } from "./health.js";
import { addEffect, addPlain, dropEffects } from "./lasting.js";
import { faceRules, fits, flatBonus, modifiersFor, type Occasion } from "./modifiers.js";
import { type Held, spring, triggered } from "./powers.js";

/** Whether a deed can work on a creature at all. Of a stranger nothing is known that would rule it out. */
export function isOpenTo({ only, mostHp = Infinity, mostChallenge = Infinity }: Deed, target: Creature) {
  if (isNpc(target) && target.vague) return true;
  const challenge = isNpc(target) ? monsterOf(target).challenge : Infinity;
  return (!only || fits(target, only)) && healthOf(target).hp <= mostHp && challenge <= mostChallenge;
}

/** Those whom a deed is aimed at: the ones named, or else the ones that anyone would choose. */
export function targetsOf(
  { doer, named, words }: Pick<Act, "doer" | "named" | "words">,
  state: Draft["state"],
  deed: Deed,
  other?: Creature,
): Creature[] {
  const kind = deed.target ?? (other ? "other" : isHostile(deed) ? "foe" : "self");
  if (kind === "self") return [doer];
  const isAllowed = (target: Creature) => !deed.notSelf || target !== doer;
  if (kind === "other" && other) return [other].filter(isAllowed);
  const count =
    (deed.count ?? (deed.hpPool ? 99 : (deed.repeat ?? deed.strikes?.[0] ?? 1))) +
    Number(words.includes("twinned"));
  const chosen = named.filter((target) => isAllowed(target) && (isPresent(target) || deed.revives));
  if (chosen.length > 0) return chosen.slice(0, count);
  if (kind !== "friend") {
    const open = enemiesOf(state, doer).filter((enemy) => isOpenTo(deed, enemy));
    return open.slice(0, deed.repeat || (deed.strikes && !deed.count) ? 1 : count);
  }
  const need = (friend: Creature) =>
    deed.heals || deed.stabilizes ? woundsOf(friend) / healthOf(friend).max : Number(friend === doer);
  return friendsOf(state, doer)
    .filter(isAllowed)
    .sort((a, b) => need(b) - need(a))
    .slice(0, count);
}

export function tryToHide(draft: Draft, doer: Creature) {
  const watchers = enemiesOf(draft.state, doer).map((enemy) => skillBonus(enemy, "perception"));
  const { success } = rollCheck(draft, doer, "stealth", 10 + Math.max(0, ...watchers));
  if (success) addPlain(draft, doer, HIDDEN);
  return success;
}

function grant(draft: Draft, doer: Creature, action: NonNullable<Deed["grants"]>[number]) {
  if (action === "dodge") addPlain(draft, doer, DODGING);
  else if (action === "hide") tryToHide(draft, doer);
  else if (action !== "action") doer.economy?.used.push(action);
  else if (doer.economy) doer.economy.action++;
}

function mend(act: Act, { heals = "0" }: Deed, target: Creature) {
  const { draft, doer, words } = act;
  const applied = modifiersFor({ self: doer, other: target, words: ["healing", ...words] });
  const spec = parseDice(heals);
  const rolled = draft.dice.roll(
    act.name,
    { ...spec, bonus: spec.bonus + flatBonus(applied) },
    faceRules(applied),
  );
  heal(draft, target, rolled);
}

/** Preserve Life: even shares, with what one cannot use going to the others. */
function shareOut({ draft }: Act, deed: Deed, targets: Creature[]) {
  const room = (target: Creature) => Math.floor(healthOf(target).max / 2) - healthOf(target).hp;
  const needy = targets
    .filter((target) => isOpenTo(deed, target) && room(target) > 0)
    .sort((a, b) => room(a) - room(b));
  let left = Number(deed.heals);
  for (const [index, target] of needy.entries()) {
    const share = Math.min(room(target), Math.ceil(left / (needy.length - index)));
    left -= share;
    heal(draft, target, share);
  }
  return needy.length > 0;
}

/** All that a deed does to one creature besides damage. False if its effect did not take. */
function affect(act: Act, deed: Deed, target: Creature): boolean {
  const { draft, doer, name } = act;
  if (deed.revives && target.dead && isNpc(target)) {
    Object.assign(target, { dead: false, hp: deed.heals ? 0 : 1 });
    setStanding(draft, target, "friendly");
    draft.tell(`${target.name} lives again.`);
  }
  if (!isPresent(target)) return true;
  if (deed.stabilizes) stabilize(draft, target);
  if (deed.heals && (woundsOf(target) > 0 || !act.answering)) mend(act, deed, target);
  if (deed.tempHp) {
    target.tempHp = Math.max(target.tempHp, draft.dice.roll(name, parseDice(deed.tempHp)));
    draft.tell(`${called(target)} has ${target.tempHp} temporary hit points.`);
  }
  for (const cured of deed.cures ?? [])
    dropEffects(draft, target, (effect) =>
      cured === "magic"
        ? effect.spell
        : slug(effect.name) === slug(cured) || conditionsIn(effect).includes(cured),
    );
  if (deed.restores) draft.tell(`${called(target)} regains ${restore(target, ...deed.restores)}.`);
  for (const action of deed.grants ?? []) grant(draft, doer, action);
  if (deed.creates && !isFoe(doer)) {
    addItem(draft.hero, ...deed.creates);
    draft.tell(`Gained ${deed.creates.join(" ×")}.`);
  }
  if (deed.summons) summon(act, deed.summons);
  if (deed.slays && !target.deathSaves) fell(draft, target, { outright: true });
  if (deed.removes && isFoe(target) && isUp(target)) withdraw(draft, target, `is taken away by ${name}`);
  if (deed.becomes && isUp(target)) transform(act, deed.becomes, target);
  return !deed.effect || !isPresent(target) || addEffect(draft, target, effectOf(act, deed));
}

/** Lets a creature's powers answer a trigger. */
export function answer(
  draft: Draft,
  trigger: Trigger,
  moment: Occasion,
  among: Iterable<Held> = triggered(trigger, moment),
) {
  const { self, other } = moment;
  for (const power of among) {
    if (power.softens || power.retries || power.foils) continue;
    const act = actOf(draft, self, power, { answering: true });
    const open = targetsOf(act, draft.state, power, other).filter(
      (target) => isUp(target) && isOpenTo(power, target),
    );
    if (open.length === 0 || (power.heals && !power.effect && open.every((target) => woundsOf(target) === 0)))
      continue;
    spring(draft, self, power);
    perform(act, power, other);
  }
}

/** Divine Smite and its like: dice that join a blow that has hit. */
function joiningDice(
  act: Act,
  riders: Iterable<Held>,
  target: Creature,
  type: string,
  later: Held[],
): DamageDice[] {
  const dice: DamageDice[] = [];
  for (const rider of riders) {
    if (!isOpenTo(rider, target)) continue;
    if (!rider.damage || rider.save) {
      later.push(rider);
      continue;
    }
    const slot = spring(act.draft, act.doer, rider, Number(/\d/.exec(act.option ?? "")?.[0] ?? 1));
    const [step, mostSteps] = rider.perSlot ?? ["0", 0];
    const parts = [
      rider,
      ...(rider.also ?? []).filter((more) => !more.save && isOpenTo(more, target)),
    ].flatMap(({ damage }) => (damage ? parseDamage(damage, type) : []));
    parts[0].count += parseDice(step).count * Math.max(0, Math.min(mostSteps, slot - 1));
    dice.push(...parts.map((part) => ({ ...part, source: rider.name })));
    if (rider.effect) addEffect(act.draft, target, effectOf(actOf(act.draft, act.doer, rider), rider));
  }
  return dice;
}

function wound(act: Act, deed: Deed, target: Creature, damage: Damage[], words: string[]) {
  const { draft, doer } = act;
  const wasUp = isUp(target);
  const lastActs = [...triggered("dies", { self: target, other: doer, words })];
  const amount = hurt(draft, target, damage, { by: doer, words });
  if (deed.drains && amount > 0 && isUp(doer)) heal(draft, doer, Math.floor(amount * deed.drains));
  const slayer = target === doer ? undefined : doer;
  if (wasUp && !isUp(target) && slayer) answer(draft, "kills", { self: slayer, other: target, words });
  if (act.answering || !wasUp) return;
  if (target.dead) answer(draft, "dies", { self: target, other: doer, words }, lastActs);
  else if (amount > 0 && slayer && isUp(target))
    answer(draft, "hurt", {
      self: target,
      other: slayer,
      words: [...words, ...damage.map(({ type }) => type)],
    });
}

function attack(act: Act, deed: Deed, target: Creature): boolean {
  const { draft, doer } = act;
  const words = rollAttack(act, deed, target);
  if (!words) {
    if (deed.half && deed.damage)
      wound(act, deed, target, halved(rollDeedDamage(act, deed.damage, target, act.words)), act.words);
    return false;
  }
  const moment = { self: doer, other: target, words };
  const later: Held[] = [];
  const joined = joiningDice(
    act,
    triggered("hits", moment),
    target,
    parseDamage(deed.damage ?? "0")[0].type,
    later,
  );
  if (deed.damage)
    wound(
      act,
      deed,
      target,
      soften(act, target, rollDeedDamage(act, deed.damage, target, words, joined), words),
      words,
    );
  if (!act.answering && isUp(target)) answer(draft, "struck", { self: target, other: doer, words });
  const still = (power: Held) => later.some(({ name }) => name === power.name);
  if (later.length > 0) answer(draft, "hits", moment, only(triggered("hits", moment), still));
  return true;
}

function* only<Item>(items: Iterable<Item>, keep: (item: Item) => boolean) {
  for (const item of items) if (keep(item)) yield item;
}

/** An area's damage is rolled once, and kept in `shared`. */
function forceSave(
  act: Act,
  deed: Deed,
  target: Creature,
  shared: { damage?: Damage[]; heightened?: boolean },
): boolean {
  const { draft, doer, name, words } = act;
  const { save, damage: dice } = deed;
  const stakes = [
    ...(dice ? parseDamage(dice).map(({ type }) => type) : []),
    ...(deed.effect ? conditionsIn({ name: "", ...deed.effect }) : []),
  ];
  const edge = words.includes("heightened") && !shared.heightened ? "disadvantage" : undefined;
  shared.heightened = true;
  const willing = deed.unlessWilling && friendsOf(draft.state, doer).includes(target);
  const saved =
    !!save &&
    !willing &&
    rollSave(draft, target, save, deed.dc ?? act.dc, {
      other: doer,
      words: [...words, ...stakes],
      edge,
      purpose: `against ${name}`,
    });
  const half = deed.half || (words.includes("cantrip") && hasRule(doer, "potent_cantrip"));
  const evades = deed.half && save === "dex" && hasRule(target, "evasion");
  if (saved && (!dice || !half || evades))
    draft.tell(
      `${called(target)} ${words.includes("weapon") ? `resists ${stakes.includes("poison") ? "the poison" : `being ${stakes[0] ?? "affected"}`}` : `resists ${name}`}.`,
    );
  else if (dice && !deed.attack) {
    shared.damage ??= rollDeedDamage(act, dice, target, words);
    wound(act, deed, target, saved || evades ? halved(shared.damage) : shared.damage, words);
  }
  return !saved;
}

/** Sleep and Color Spray. */
function withinPool({ draft, name }: Act, deed: Deed, targets: Creature[]) {
  let pool = draft.dice.roll(name, parseDice(deed.hpPool ?? "0"));
  return targets
    .filter((target) => !has(target, "unconscious"))
    .sort((a, b) => healthOf(a).hp - healthOf(b).hp)
    .filter((target) => {
      const { hp } = healthOf(target);
      const reached = hp <= pool && isOpenTo(deed, target);
      if (reached) pool -= hp;
      else draft.tell(`${called(target)} is unaffected by ${name}.`);
      return reached;
    });
}

/** One blow with a weapon or a claw. */
export const strike = (draft: Draft, doer: Creature, blow: Strike, rest: Partial<Act>) =>
  perform(actOf(draft, doer, blow, rest), blow);

/** Carries a deed out, and says whether it took hold of anyone. This is the one place where effects happen. */
export function perform(act: Act, deed: Deed, other?: Creature): boolean {
  const { draft, doer, name } = act;
  if (deed.chance) {
    const granted = draft.dice.roll(name, parseDice("1d100")) <= deed.chance;
    draft.tell(`${name} ${granted ? "is answered" : "goes unanswered"}.`);
    if (!granted) return false;
  }
  const aimed = targetsOf(act, draft.state, deed, other);
  if (deed.notSelf && aimed.length === 0) return false;
  if (deed.upToHalf) return shareOut(act, deed, aimed);
  const targets = deed.hpPool ? withinPool(act, deed, aimed) : aimed;
  const blows = deed.strikes ? deed.strikes[0] * (deed.count ? targets.length : 1) : deed.repeat;
  const shared = {};
  let landed = false;
  for (let turn = 0; turn < (blows ?? targets.length) && targets.length > 0; turn++) {
    const wanted = targets[turn % targets.length];
    const target = blows && !isUp(wanted) ? (targets.find(isUp) ?? enemiesOf(draft.state, doer)[0]) : wanted;
    if (!target || (blows && !isUp(doer))) break;
    if (deed.strikes) {
      const blow =
        deed.strikes[1] === "unarmed" && usesArms(doer) ? strikeWith(doer, UNARMED) : usualStrike(doer);
      const words = [slug(name), ...act.words.filter((word) => word === "nonlethal")];
      landed =
        (!!blow && strike(draft, doer, blow, { named: [target], words, answering: act.answering })) || landed;
      continue;
    }
    if (!isOpenTo(deed, target)) {
      if (!other) draft.tell(`${called(target)} is unaffected by ${name}.`);
      continue;
    }
    if (deed.attack) moveMarks(act, target);
    if (deed.attack && !attack(act, deed, target)) continue;
    const atStake = !deed.attack || (deed.save && isPresent(target));
    if (atStake && !forceSave(act, deed, target, blows ? {} : shared)) continue;
    landed = affect(act, deed, target) || landed;
    for (const more of deed.also ?? [])
      if ((more.target ?? "other") === "other" && isUp(target)) perform(act, more, target);
  }
  for (const more of deed.also ?? [])
    if ((more.target ?? "other") !== "other")
      perform({ ...act, named: more.target === deed.target ? act.named : [] }, more);
  return landed;
}

/** A mark whose bearer has fallen passes to the marker's next target. */
function moveMarks({ draft, doer }: Act, target: Creature) {
  const source = idOf(doer);
  const hunt = doer.effects.find(
    (effect) => effect.source === source && effect.modifiers?.some(({ on }) => on.includes("vs:marked")),
  );
  const marked = ({ effects }: Creature) =>
    effects.some((effect) => effect.marks && effect.source === source);
  if (!hunt || marked(target) || enemiesOf(draft.state, doer).some(marked)) return;
  const { name, spell, concentration, until } = hunt;
  addEffect(draft, target, {
    name,
    spell,
    concentration,
    source,
    marks: true,
    seconds: until - draft.state.clock,
  });
}
