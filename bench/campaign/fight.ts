import { attacksInAction } from "../../src/campaign/rules/actions/attack.js";
import { healthOf, woundsOf } from "../../src/campaign/rules/creatures/stats.js";
import { attacksOf } from "../../src/campaign/rules/creatures/weapons.js";
import { Dice } from "../../src/campaign/rules/dice.js";
import { deedOfSpell } from "../../src/campaign/rules/effects/powers.js";
import { budgetFor, DIFFICULTIES, type Difficulty, threatOf } from "../../src/campaign/rules/fight/budget.js";
import { worthOf } from "../../src/campaign/rules/fight/tactics.js";
import { monstersFor } from "../../src/campaign/rules/report.js";
import type { CampaignState, Choice } from "../../src/campaign/state.js";
import type { ClassId } from "../../src/campaign/tables/classes.js";
import { findSpell } from "../../src/campaign/tables/spells/spells.js";
import type { Change } from "../../src/campaign/turn/proposal/changes.js";
import { resolveTurn } from "../../src/campaign/turn/resolve-turn.js";
import { openingTurn, planStart } from "../../src/campaign/turn/start.js";

const MOST_TURNS = 60;
const HEALING = /^(second_wind|lay_on_hands|drink_)/;
const OPENERS = [
  "rage",
  "cast_hunters_mark",
  "cast_spiritual_weapon",
  "action_surge",
  "cast_fear",
  "cast_conjure_animals",
  "cast_animate_objects",
];

/** The damage that a choice does if it lands. */
function worth({ hero, encounter }: CampaignState, { change }: Choice): number {
  const foes = encounter?.foes.filter(({ hp }) => hp > 0).length ?? 1;
  if (change?.type === "attack")
    return worthOf(attacksOf(hero)[0], 1) * attacksInAction(hero) + (change.with ? 9 : 0);
  const spell = change?.type === "cast" ? findSpell(change.spell) : undefined;
  const deed = spell && deedOfSpell(hero, { id: spell.id }, spell.level);
  return deed ? worthOf(deed, foes) : 0;
}

/**
 * The policy only picks offered choices. Under a third of its hit points it heals. Otherwise it takes a rage, a mark,
 * a surge, Fear, a summons or a rogue's hiding if that is offered, and then
 * the attack or spell that does the most damage.
 */
function pick(state: CampaignState, classId: ClassId): Choice {
  const { choices, hero } = state;
  const hurt = woundsOf(hero) > 2 * healthOf(hero).hp;
  const hides = classId === "rogue" && hero.level > 1 && hero.economy?.bonus;
  return (
    (hurt ? choices.find(({ id }) => HEALING.test(id)) : undefined) ??
    choices.find(({ id }) => OPENERS.includes(id) || (hides && id === "hide")) ??
    choices.toSorted((a, b) => worth(state, b) - worth(state, a))[0]
  );
}

/** Every force of one to four foes of one kind that the prompt's budget suggests, and that is past the budget below. */
function forcesFor(state: CampaignState, difficulty: Difficulty) {
  const below = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  return [1, 2, 3, 4]
    .map((count) =>
      monstersFor(state, difficulty, count)
        .map(({ name }) => ({ monster: name, count }))
        .filter((force) => !below || threatOf(state, Array(count).fill(force)) > budgetFor(state, below)),
    )
    .filter((forces) => forces.length > 0);
}

/** Plays seeded fights from full health, and returns the foes of those that were not won. A refused choice throws. */
export function fightsLost(
  classId: ClassId,
  level: number,
  difficulty: Difficulty,
  fights: number,
  firstSeed = 0,
) {
  const fresh = openingTurn(planStart({ readyMade: classId, level }, 1)).state;
  const forces = forcesFor(fresh, difficulty);
  const lost: string[] = [];
  for (let seed = firstSeed; seed < firstSeed + fights; seed++) {
    const dice = new Dice(seed, -1);
    const force = dice.pick(dice.pick(forces));
    let state = { ...fresh, seed };
    let change: Change | undefined = { type: "start_encounter", foes: [force] };
    let won = false;
    for (let turn = 0; change && turn < MOST_TURNS; turn++) {
      const draft = resolveTurn(state, { agent: "combat", changes: [change], suggestions: [] });
      if (draft.warnings.length > 0) throw new Error(`${classId} ${level}, seed ${seed}: ${draft.warnings}`);
      state = draft.state;
      won = draft.events.includes("The fight is won.");
      change = state.encounter ? pick(state, classId).change : undefined;
    }
    if (!won) lost.push(`${force.count} ${force.monster}`);
  }
  return lost;
}
