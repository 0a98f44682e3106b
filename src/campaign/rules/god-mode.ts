import { clip } from "../../text/clip.js";
import { refuse } from "../errors.js";
import { protectingModal } from "../modals/active-modal.js";
import { noteEarnedLevel } from "../modals/level-flags.js";
import { fitPicksToLevel } from "../modals/picks.js";
import type { Hero } from "../state.js";
import { ABILITIES, type Ability } from "../tables/abilities.js";
import { levelForXp, MAX_LEVEL, xpForLevel } from "../tables/progression.js";
import { type ChangeField, type ChangeOf, LIMITS } from "../turn/proposal/changes.js";
import { partyOf } from "./creatures/roster.js";
import { ownMaxHp } from "./creatures/stats.js";
import type { Draft } from "./draft.js";
import { fell } from "./effects/health.js";
import { dropEffects, endConcentration } from "./effects/lasting.js";
import { grantable } from "./hero/hero-block.js";
import { toCopper } from "./hero/inventory.js";
import { keepingWounds, maxHp, scoreOf } from "./hero/sheet.js";
import { moveTo } from "./lore.js";

type Setter = (draft: Draft, value: string | number) => void;

function numeric(
  least: number,
  most: number,
  set: (draft: Draft, value: number) => void,
  whole = true,
): Setter {
  return (draft, text) => {
    const value = Number(text);
    if (!(value >= least && value <= most) || (whole && !Number.isInteger(value))) {
      refuse(`"${text}" is not a ${whole ? "whole " : ""}number from ${least} to ${most}`);
    }
    set(draft, value);
  };
}

const textual =
  (length: number, set: (draft: Draft, value: string) => void): Setter =>
  (draft, value) =>
    String(value).length > length ? refuse(`the limit is ${length} characters`) : set(draft, String(value));

/** Steps the adjustment, since a value at its bound hides how far past it the sum is. */
function adjust(hero: Hero, key: Ability | "max_hp", read: () => number, value: number) {
  keepingWounds(hero, () => {
    while (read() !== value) hero.adjustments[key] = (hero.adjustments[key] ?? 0) + value - read();
  });
}

const abilitySetters = Object.fromEntries(
  ABILITIES.map((ability) => [
    ability,
    numeric(1, 30, ({ hero }, value) => adjust(hero, ability, () => scoreOf(hero, ability), value)),
  ]),
) as Record<Ability, Setter>;

const SETTERS: Record<ChangeField, Setter> = {
  ...abilitySetters,
  hp: numeric(0, 10_000, (draft, hp) => {
    if (hp > maxHp(draft.hero)) refuse(`the maximum is ${maxHp(draft.hero)}; set max_hp first`);
    if (hp === 0 && !draft.state.encounter) refuse("hit points can be set to 0 only in a fight");
    if (hp === 0) return fell(draft, draft.hero);
    Object.assign(draft.hero, { hp, dead: false });
    delete draft.hero.deathSaves;
  }),
  max_hp: numeric(1, 10_000, ({ hero }, value) => adjust(hero, "max_hp", () => maxHp(hero), value)),
  xp: numeric(0, 10_000_000, (draft, xp) => {
    const { level } = draft.hero;
    if (xp < xpForLevel(level)) refuse(`level ${level} takes ${xpForLevel(level)} XP; set the level first`);
    draft.hero.xp = xp;
    noteEarnedLevel(draft);
  }),
  level: numeric(1, MAX_LEVEL, (draft, level) => {
    const { hero } = draft;
    if (levelForXp(hero.xp) !== level) hero.xp = xpForLevel(level);
    keepingWounds(hero, () => {
      hero.level = level;
      fitPicksToLevel(draft);
    });
    noteEarnedLevel(draft);
  }),
  gold: numeric(0, 1e9, ({ hero }, gold) => Object.assign(hero, { copper: toCopper(gold) }), false),
  divine_potential: numeric(0, 100, ({ hero }, divinePotential) => Object.assign(hero, { divinePotential })),
  universe_control: numeric(0, 100, ({ hero }, universeControl) => Object.assign(hero, { universeControl })),
  name: textual(LIMITS.name, ({ hero }, name) => Object.assign(hero.picks, { name: [name] })),
  location: textual(LIMITS.name, moveTo),
  title: textual(LIMITS.name, ({ state }, title) => Object.assign(state, { title })),
  premise: textual(LIMITS.premise, ({ state }, premise) => Object.assign(state, { premise })),
  defeat({ state }, value) {
    const defeat = String(value).toLowerCase();
    state.defeat = defeat === "setback" || defeat === "death" ? defeat : refuse('it is "setback" or "death"');
    const saves = partyOf(state).flatMap(({ deathSaves }) => deathSaves ?? []);
    if (defeat === "death") for (const dying of saves) dying.failures = Math.min(2, dying.failures);
  },
  tone: textual(LIMITS.note, ({ state }, tone) => Object.assign(state, { tone })),
};

export function setOutright(draft: Draft, { field, value }: ChangeOf<"set">) {
  const modal = protectingModal(draft.before.flags, field);
  if (modal) refuse(`${field} belongs to ${modal.replace("_", " ")} until that is finished`);
  draft.tell(`Set ${field} to ${clip(String(value), 80)}.`);
  SETTERS[field](draft, value);
}

export function restoreHero(draft: Draft) {
  draft.hero.dead = false;
  for (const creature of partyOf(draft.state)) {
    endConcentration(draft, creature);
    dropEffects(draft, creature, ({ summoned }) => !summoned, true);
    Object.assign(creature, { hp: ownMaxHp(creature), spent: {} });
    delete creature.deathSaves;
  }
  draft.tell("Hit points, spell slots and features are restored.");
}

export function grantAscension(draft: Draft) {
  if (draft.hero.tier !== "mortal")
    refuse("only a mortal can be granted ascension; set universe_control to 70 instead");
  draft.state.flags.ascensionGranted = true;
  draft.tell("The ascension ceremony is due.");
}

export function grant(draft: Draft, { name, remove }: ChangeOf<"grant">) {
  const { hero, state } = draft;
  if (!state.flags.creationCompleted) refuse("the character is not finished");
  const proper = grantable(name) ?? refuse(`"${name}" is neither a spell nor a feature`);
  const others = hero.granted?.filter((other) => other !== proper) ?? [];
  if (remove && !hero.granted?.includes(proper)) refuse(`${proper} was not granted`);
  keepingWounds(hero, () => {
    hero.granted = remove ? others : [...others, proper];
  });
  draft.tell(`${remove ? "Took back" : "Granted"} ${proper}.`);
}
