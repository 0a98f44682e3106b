import { refuse } from "../errors.js";
import type { CampaignState, Hero } from "../state.js";
import { monsterModifier } from "../tables/monsters.js";
import { titleCase } from "../text.js";
import type { ChangeOf } from "../turn/changes.js";
import { rollCheck } from "./checks.js";
import { MINUTE, ROUND } from "./clock.js";
import type { Draft } from "./draft.js";
import { type Cost, onceATurn, pay } from "./economy.js";
import { addEffect, hasEffect } from "./effects.js";
import { findTarget, monsterOf, standingFoes } from "./foes.js";
import { equipped } from "./gear.js";
import { healHero } from "./health.js";
import { spend, usesLeft } from "./resources.js";
import { hasFeature, maxHp, nameOf } from "./sheet.js";
import { strike, UNARMED } from "./weapon-attack.js";

type FeatureId = ChangeOf<"feature">["name"];

interface Feature {
  /** The class feature that grants it. Anyone can use one without. */
  needs?: string;
  resource?: string;
  cost: (hero: Hero) => Cost;
  fightOnly?: true;
  /** Why it cannot be used just now. */
  blocked?: (hero: Hero) => string | false;
  use(draft: Draft): void;
}

const lastingFor = (seconds: number, name: string) => (draft: Draft) =>
  addEffect(draft.hero, { name, until: draft.state.clock + seconds });
const unhurt = (hero: Hero) => hero.hp === maxHp(hero) && "there is nothing to heal";

export const FEATURES: Record<FeatureId, Feature> = {
  rage: {
    needs: "Rage",
    resource: "rage",
    cost: () => "bonus",
    blocked: (hero) =>
      (hasEffect(hero, "rage") && "the rage has already begun") ||
      (equipped(hero, "body")?.armor?.category === "heavy" && "heavy armour stifles a rage"),
    use: lastingFor(MINUTE, "rage"),
  },
  reckless_attack: {
    needs: "Reckless Attack",
    cost: () => "free",
    fightOnly: true,
    blocked: (hero) => hasEffect(hero, "reckless") && "this turn's attacks are already reckless",
    use: lastingFor(ROUND, "reckless"),
  },
  second_wind: {
    needs: "Second Wind",
    resource: "second_wind",
    cost: () => "bonus",
    blocked: unhurt,
    use: (draft) =>
      healHero(draft, draft.dice.roll("Second Wind", { count: 1, sides: 10, bonus: draft.hero.level })),
  },
  action_surge: {
    needs: "Action Surge",
    resource: "action_surge",
    cost: () => "free",
    fightOnly: true,
    use(draft) {
      if (!onceATurn(draft, "action surge")) refuse("Action Surge works once in a turn");
      if (draft.state.encounter) draft.state.encounter.economy.action++;
    },
  },
  lay_on_hands: {
    needs: "Lay on Hands",
    resource: "lay_on_hands",
    cost: () => "action",
    blocked: unhurt,
    use(draft) {
      const { hero } = draft;
      // The first point was spent as the feature's use.
      const more = Math.min(usesLeft(hero, "lay_on_hands"), maxHp(hero) - hero.hp - 1);
      spend(hero, "lay_on_hands", more);
      healHero(draft, 1 + more);
    },
  },
  flurry_of_blows: {
    needs: "Flurry of Blows",
    resource: "ki",
    cost: () => "bonus",
    fightOnly: true,
    use(draft) {
      const foe = findTarget(draft.state);
      strike(draft, UNARMED, foe);
      strike(draft, UNARMED, foe);
    },
  },
  hide: {
    cost: (hero) => (hasFeature(hero, "Cunning Action") ? "bonus" : "action"),
    fightOnly: true,
    use(draft) {
      const alertness = standingFoes(draft.state).map((foe) => monsterModifier(monsterOf(foe), "wis"));
      if (rollCheck(draft, "stealth", 10 + Math.max(0, ...alertness))) lastingFor(2 * ROUND, "hidden")(draft);
    },
  },
  dodge: { cost: () => "action", fightOnly: true, use: lastingFor(ROUND, "dodging") },
};

/** Why a feature cannot be used now, if there is a reason beyond the turn's actions. */
export function featureObstacle({ hero, encounter }: CampaignState, id: FeatureId): string | false {
  const { needs, resource, fightOnly, blocked } = FEATURES[id];
  if (needs && !hasFeature(hero, needs)) return `${nameOf(hero)} does not have ${needs}`;
  if (resource && usesLeft(hero, resource) === 0) return `no use of ${titleCase(resource)} is left`;
  if (fightOnly && !encounter) return "there is no fight";
  return blocked?.(hero) ?? false;
}

export function invokeFeature(draft: Draft, { name }: ChangeOf<"feature">) {
  const obstacle = featureObstacle(draft.state, name);
  if (obstacle) refuse(obstacle);
  const { cost, resource, use } = FEATURES[name];
  pay(draft, cost(draft.hero));
  if (resource) spend(draft.hero, resource);
  draft.tell(`${nameOf(draft.hero)} uses ${titleCase(name)}.`);
  use(draft);
}
