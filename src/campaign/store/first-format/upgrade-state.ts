import { DODGING, HIDDEN } from "../../rules/creatures/conditions.js";
import { freshEconomy, powersOf, rechargeKey } from "../../rules/effects/powers.js";
import type { CampaignState, Choice, Economy, Effect, Hero, Npc } from "../../state.js";
import type { Lasting } from "../../tables/mechanics.js";
import { findSpell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";

type TurnState = Omit<CampaignState, "lore">;

interface OldFoe {
  name: string;
  monster: string;
  initiative: number;
  hp: number;
  effects: Effect[];
  breathSpent: boolean;
}

interface OldEncounter {
  round: number;
  heroInitiative: number;
  foes: OldFoe[];
  economy: Omit<Economy, "attacks">;
}

/** Version 1 kept only an effect's name, and the rules knew what it did. */
function meaningOf(hero: Hero, name: string): Lasting | undefined {
  const common = [DODGING, HIDDEN].find((effect) => effect.name === name);
  if (common) return common;
  const spell = findSpell(name === "invisible" ? (hero.concentration?.spell ?? "") : name);
  const deed = spell?.deed?.({ slot: spell.level, above: 0, level: hero.level, modifier: 0, option: "" });
  if (deed) return [deed, ...(deed.also ?? [])].findLast(({ effect }) => effect)?.effect;
  if (name !== "rage" && name !== "reckless") return undefined;
  return powersOf({ ...hero, effects: [] }).find((power) => slug(power.name).startsWith(name))?.effect;
}

function upgradeEffect(old: Effect, hero: Hero, onHero: boolean): Effect {
  const { seconds, saveEnds, name, ...traits } = (onHero && meaningOf(hero, old.name)) || {};
  const spell = old.concentration ? hero.concentration?.spell : undefined;
  const ours = !onHero || Object.keys(traits).length > 0 || old.concentration;
  return structuredClone({ ...traits, ...old, ...(ours && { source: "hero" }), ...(spell && { spell }) });
}

function upgradeFoe({ name, monster, hp, effects, breathSpent }: OldFoe, index: number, hero: Hero): Npc {
  const foe: Npc = {
    id: `${slug(name)}_${index}`,
    name,
    monster,
    role: "foe",
    hp,
    tempHp: 0,
    dead: hp === 0,
    spent: {},
    effects: [],
    economy: freshEconomy(),
  };
  for (const power of breathSpent ? powersOf(foe) : []) if (power.recharge) foe.spent[rechargeKey(power)] = 1;
  return { ...foe, effects: hp > 0 ? effects.map((effect) => upgradeEffect(effect, hero, false)) : [] };
}

const upgradeChoice = (choice: Choice): Choice =>
  choice.change && "smite" in choice.change
    ? { ...choice, change: { type: "attack", with: "Divine Smite" } }
    : choice;

/** From version 1. Its campaigns were played with death, and a hero who has died stays dead; the others get today's default. */
export function upgradeRulesState(old: TurnState): TurnState {
  const fight = old.encounter as unknown as OldEncounter | null;
  const hero: Hero = {
    ...old.hero,
    effects: old.hero.effects.map((effect) => upgradeEffect(effect, old.hero, true)),
    ...(fight && { economy: { ...fight.economy, attacks: 0 } }),
  };
  const foes = fight?.foes.map((foe, index) => upgradeFoe(foe, index, old.hero)) ?? [];
  const encounter = fight && {
    round: fight.round,
    foes,
    order: [
      { id: "hero", initiative: fight.heroInitiative },
      ...foes.map(({ id }, index) => ({ id, initiative: fight.foes[index].initiative })),
    ].sort((a, b) => b.initiative - a.initiative),
  };
  return {
    ...old,
    hero,
    encounter,
    allies: [],
    bystanders: [],
    defeat: hero.dead ? "death" : "setback",
    choices: old.choices.map(upgradeChoice),
  };
}
