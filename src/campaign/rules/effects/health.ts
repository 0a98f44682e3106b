import type { Creature, Npc } from "../../state.js";
import { isFoe } from "../creatures/roster.js";
import {
  called,
  formOf,
  hasRule,
  healthOf,
  isNpc,
  isPresent,
  lists,
  ownMaxHp,
  woundsOf,
} from "../creatures/stats.js";
import { type Damage, lessened, PHYSICAL, scaled, sumOf } from "../damage.js";
import { parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { writeLore } from "../lore.js";
import { HOUR } from "../time/clock.js";
import { rollD20, rollSave } from "./d20.js";
import { dismiss, dropEffects, endConcentration, endOn, incapacitate, releaseIfSpent } from "./lasting.js";
import { flatBonus, modifiersFor, useUp } from "./modifiers.js";
import { spring, triggered } from "./powers.js";

const tally = (creature: Creature) => `${healthOf(creature).hp}/${healthOf(creature).max}`;

export function heal(draft: Draft, creature: Creature, amount: number) {
  if (!isPresent(creature)) return;
  if (hasRule(creature, "no_healing")) return draft.tell(`${called(creature)} cannot regain hit points.`);
  const healed = Math.min(amount, woundsOf(creature));
  (formOf(creature) ?? creature).hp += healed;
  const wakes = healed > 0 && creature.deathSaves;
  if (wakes) delete creature.deathSaves;
  draft.tell(
    `${called(creature)} regains ${healed} hit points (${tally(creature)})${wakes ? " and comes to" : ""}.`,
  );
}

/** What the lore says of someone follows what the rules have done to them. */
export function setStanding(draft: Draft, { name }: Npc, status: string) {
  const known = draft.state.lore.find("character", name);
  if (known && known.status !== status) writeLore(draft, { ...known, status });
}

/** Takes a foe out of the fight alive. */
export function withdraw(draft: Draft, foe: Npc, how: string) {
  draft.tell(`${foe.name} ${how}, and is out of the fight.`);
  foe.gone = how;
  incapacitate(draft, foe);
}

export function die(draft: Draft, creature: Creature) {
  const conjured = isNpc(creature) && ["familiar", "summon", "mount"].includes(creature.role);
  const { effects } = creature;
  Object.assign(creature, { hp: 0, tempHp: 0, dead: true, effects: [] });
  delete creature.deathSaves;
  draft.tell(`${called(creature)} ${conjured ? "vanishes" : "dies"}.`);
  incapacitate(draft, creature);
  // A lingering area or a mark can be moved on to another; a spell that only held this one is over.
  for (const effect of effects) if (!effect.marks && !effect.powers) releaseIfSpent(draft, effect);
  if (!isNpc(creature)) return;
  if (!conjured) setStanding(draft, creature, "dead");
  if (draft.state.allies.includes(creature)) dismiss(draft, creature);
  draft.state.bystanders = draft.state.bystanders.filter((other) => other !== creature);
}

const makesDeathSaves = (creature: Creature) => !isNpc(creature) || creature.role === "companion";

/** Drops a creature to 0 hit points. The hero and companions are dying; others are dead, or spared. */
export function fell(draft: Draft, creature: Creature, { outright = false, spare = false } = {}) {
  if (spare && isFoe(creature)) {
    creature.hp = 0;
    return withdraw(draft, creature, "is knocked out");
  }
  if (spare && isNpc(creature) && creature.role === "bystander") {
    creature.hp = 1;
    creature.effects.push({ name: "unconscious", until: draft.state.clock + HOUR });
    return draft.tell(`${creature.name} is knocked out.`);
  }
  if (!makesDeathSaves(creature) || (outright && draft.state.defeat === "death")) return die(draft, creature);
  dropEffects(draft, creature, ({ form }) => form);
  Object.assign(creature, { hp: 0, deathSaves: { successes: 0, failures: 0 } });
  draft.tell(`${called(creature)} falls unconscious, and is dying.`);
  incapacitate(draft, creature);
}

export const isDying = ({ deathSaves }: Creature) =>
  !!deathSaves && deathSaves.successes < 3 && deathSaves.failures < 3;

function failDeathSaves(draft: Draft, creature: Creature, count: number) {
  const saves = creature.deathSaves;
  if (!saves || saves.failures === 3) return;
  saves.failures = Math.min(3, saves.failures + count);
  if (saves.failures < 3)
    return draft.tell(
      `${called(creature)}'s death saves: ${saves.successes} passed, ${saves.failures} failed.`,
    );
  if (draft.state.defeat === "death") return die(draft, creature);
  draft.tell(`${called(creature)} lies at death's door, and only healing will help.`);
}

export function stabilize(draft: Draft, creature: Creature) {
  if (creature.deathSaves) creature.deathSaves = { successes: 3, failures: 0 };
  draft.tell(`${called(creature)} is stable.`);
}

export function rollDeathSave(draft: Draft, self: Creature) {
  const saves = self.deathSaves;
  if (!saves || !isDying(self)) return;
  const label = isNpc(self) ? `${self.name}'s death save` : "Death save";
  const { natural, success } = rollD20(draft, {
    self,
    label,
    words: ["save", "death"],
    bonus: 0,
    target: 10,
  });
  if (natural === 20) {
    delete self.deathSaves;
    self.hp = 1;
    return draft.tell(`${called(self)} comes to, with 1 hit point.`);
  }
  if (!success) return failDeathSaves(draft, self, natural === 1 ? 2 : 1);
  if (++saves.successes === 3) return stabilize(draft, self);
  failDeathSaves(draft, self, 0);
}

export interface Blow {
  by?: Creature;
  /** As for a filter: "magic", "critical", "nonlethal". */
  words?: readonly string[];
}

function afterDefences(draft: Draft, self: Creature, damage: Damage[], { by: other, words = [] }: Blow) {
  let spared = 0;
  const suffered = scaled(damage, (type) => {
    const ordinary = PHYSICAL.includes(type) && !words.includes("magic");
    const covers = (list: "immune" | "resists" | "vulnerable") =>
      lists(self, list, type) || lists(self, list, "all") || (ordinary && lists(self, list, "nonmagical"));
    const applied = modifiersFor({ self, other, words: ["hurt", type, ...words] }, draft.state);
    useUp(self, applied);
    spared -= flatBonus(applied);
    const factors = applied.map(({ times = 1 }) => times);
    const guarded = Math.min(covers("immune") ? 0 : covers("resists") ? 0.5 : 1, ...factors);
    return guarded * Math.max(covers("vulnerable") ? 2 : 1, ...factors);
  });
  return sumOf(lessened(suffered, spared));
}

/** Relentless Endurance, Death Ward and Undead Fortitude. */
function clingsOn(draft: Draft, self: Creature, amount: number, words: string[]): boolean {
  for (const power of triggered("drops", { self, words })) {
    spring(draft, self, power);
    if (
      power.save &&
      !rollSave(draft, self, power.save, power.dc ?? 5 + amount, { purpose: `for ${power.name}` })
    )
      continue;
    self.hp = Math.min(
      ownMaxHp(self),
      Math.max(1, draft.dice.roll(power.name, parseDice(power.heals ?? "1"))),
    );
    dropEffects(draft, self, (effect) => effect === power.from, true);
    draft.tell(`${power.name} keeps ${called(self)} standing (${tally(self)} hit points).`);
    return true;
  }
  return false;
}

/** Returns the damage that got through. */
export function hurt(draft: Draft, target: Creature, damage: Damage[], blow: Blow = {}): number {
  if (!isPresent(target)) return 0;
  const { words = [] } = blow;
  const types = [...new Set(damage.map(({ type }) => type))];
  const amount = afterDefences(draft, target, damage, blow);
  const taken = `${called(target)} takes ${amount} ${types.join(" and ")} damage`;
  if (isNpc(target) && target.vague) draft.tell(`${taken}.`);
  else if (target.deathSaves) {
    draft.tell(`${taken}.`);
    if (amount > 0 && target.deathSaves.successes === 3) target.deathSaves.successes = 0;
    if (amount > 0) failDeathSaves(draft, target, words.includes("critical") ? 2 : 1);
  } else {
    let left = amount;
    const form = formOf(target);
    const soak = (available: number) => {
      const soaked = Math.min(available, left);
      left -= soaked;
      return soaked;
    };
    target.tempHp -= soak(target.tempHp);
    if (form) form.hp -= soak(form.hp);
    target.hp -= soak(target.hp);
    draft.tell(`${taken} (${tally(target)} hit points).`);
    if (form?.hp === 0) dropEffects(draft, target, (effect) => effect.form);
    const outright = makesDeathSaves(target) && left >= ownMaxHp(target);
    if (
      target.hp === 0 &&
      ((outright && draft.state.defeat === "death") || !clingsOn(draft, target, amount, [...types, ...words]))
    )
      fell(draft, target, { outright, spare: words.includes("nonlethal") });
  }
  if (amount === 0 || target.hp === 0) return amount;
  endOn(draft, target, "hurt");
  const dc = Math.max(10, Math.floor(amount / 2));
  if (
    target.concentration &&
    !rollSave(draft, target, "con", dc, { words: ["concentration"], purpose: "to keep concentration" })
  )
    endConcentration(draft, target);
  return amount;
}
