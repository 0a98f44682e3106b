import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import type { Ability, Skill } from "../../tables/abilities.js";
import type { Deed, Lasting } from "../../tables/mechanics.js";
import { cantripDice, proficiencyBonus } from "../../tables/progression.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { enemiesOf, isFoe } from "../creatures/roster.js";
import { called, isBloodied, isUp, modifierFor, monsterOf } from "../creatures/stats.js";
import { actOf } from "../effects/act.js";
import { rollCheck } from "../effects/d20.js";
import { perform } from "../effects/deeds.js";
import { die, withdraw } from "../effects/health.js";
import { costObstacle, hasHandFree, pay } from "../effects/powers.js";
import { heldItem, removeItem } from "../hero/inventory.js";
import { type AimedAction, admit, aimAt, listed, SET_UP } from "./aim.js";
import { attacksInAction, takeAttacks } from "./attack.js";
import { standUp } from "./extras.js";

const HARM_DICE = { light: 1, serious: 2, severe: 4 };
const LEAST_DC = 10;
const MOST_TARGETS = 4;

export const harmDice = (harm: keyof typeof HARM_DICE, level: number) =>
  `${HARM_DICE[harm] * cantripDice(level)}d6`;

/** One trick ends a foe who is worn down, or no great match for the hero. Others take severe harm instead. */
export const canBeRemoved = ({ hero }: CampaignState, foe: Creature) =>
  isFoe(foe) && (isBloodied(foe) || monsterOf(foe).challenge <= hero.level);

/** What a trick leaves is brief, or can be shaken off. */
export function briefly(condition: string): Lasting {
  if (condition === "prone") return { name: condition };
  if (condition === "grappled" || condition === "restrained") return { name: condition, saveEnds: "action" };
  return { name: condition, seconds: ["stunned", "incapacitated"].includes(condition) ? 6 : 7 };
}

function aftermath(name: string, level: number): Lasting {
  switch (name) {
    case "exposed":
      return { name, seconds: 7, modifiers: [{ on: "attacked", advantage: true, once: true }] };
    case "distracted":
      return { name, seconds: 6, modifiers: [{ on: "attack", disadvantage: true }] };
    case "goaded":
      return { name, seconds: 12 };
    case "disarmed":
      // Its next turn goes in getting the weapon back.
      return { name, seconds: 6, rules: ["no_attacks"] };
    case "burning": {
      const damage = `${cantripDice(level)}d4 fire`;
      return {
        name,
        seconds: 12,
        powers: [{ name: "Burning", trigger: "turn_start", target: "self", damage }],
      };
    }
    default:
      return briefly(name);
  }
}

/** How a trick is paid for: it can follow from what was just done, or take the place of one of several attacks. */
function priceOf(doer: Creature, later: number): () => unknown {
  const { used = [], attacks = 0 } = doer.economy ?? {};
  const follows = used.includes(SET_UP) && !used.includes("followed up");
  const free = follows ? "followed up" : hasHandFree(doer) && "object used";
  const isBlow = attacks > 0 || (later > 0 && attacksInAction(doer) > 1);
  const obstacle = costObstacle(doer, free || attacks > 0 ? "free" : "action");
  if (obstacle) refuse(obstacle);
  return () => (free ? used.push(free) : isBlow ? takeAttacks(doer, 1) : pay(doer, "action"));
}

export function planImprovisation(
  state: CampaignState,
  doer: Creature,
  change: ChangeOf<"improvise">,
  later = 0,
): AimedAction {
  const { what, roll, harm, outcome, damage: type = "bludgeoning", edge } = change;
  const { level } = state.hero;
  const payForIt = priceOf(doer, later);
  const removing = outcome === "dead" || outcome === "removed";
  const named = aimAt(
    state,
    doer,
    { target: "foe", ...((harm || removing) && { damage: "1" }) },
    change,
  ).slice(0, removing ? 2 : MOST_TARGETS);
  const targets = named.length > 0 ? named : enemiesOf(state, doer).slice(0, 1);
  const saved = roll.endsWith("_save") ? (roll.slice(0, 3) as Ability) : undefined;
  if (targets.length === 0 && (saved || roll === "attack")) refuse("it needs a target");
  const skill = Math.max(modifierFor(doer, "str"), modifierFor(doer, "dex")) + proficiencyBonus(level);
  const dc = saved ? Math.min(change.dc, 13 + proficiencyBonus(level)) : Math.max(change.dc, LEAST_DC);
  const effect = outcome && !removing ? aftermath(outcome, level) : undefined;

  return (draft) =>
    admit(draft, targets, () => {
      standUp(draft, doer);
      payForIt();
      draft.tell(`${called(doer)} tries it: ${what.replace(/\.$/, "")}.`);
      for (const name of listed(change.item)) {
        const held = heldItem(draft.hero, name);
        if (held) draft.tell(`Used up ${removeItem(draft.hero, held.name, 1)}.`);
      }
      const checked = !saved && roll !== "attack";
      if (checked && !rollCheck(draft, doer, roll as Skill | Ability, dc, { edge }).success) {
        draft.tell("It does not work.");
        return false;
      }
      const outcomes = targets
        .filter((target) => isUp(target))
        .map((target) => {
          const removable = removing && (canBeRemoved(state, target) || !isFoe(target));
          const dealt = removing && !(removable && isFoe(target)) ? "severe" : removing ? undefined : harm;
          const deed: Deed = {
            target: "foe",
            dc,
            ...(roll === "attack" && { attack: "ranged", toHit: skill }),
            ...(saved && { save: saved, ...(harm && !removing && { half: true }) }),
            ...(dealt && { damage: `${harmDice(dealt, level)} ${type}` }),
            effect,
          };
          const landed = perform(actOf(draft, doer, { name: "Trick" }, { named: [target], edge }), deed);
          if (!landed || !removing || !isFoe(target) || !isUp(target)) return landed;
          if (!removable) draft.tell(`${target.name} is too strong to be ended so, and fights on.`);
          else if (outcome === "dead") die(draft, target);
          else withdraw(draft, target, "is got rid of");
          return removable;
        });
      return targets.length === 0 || outcomes.includes(true);
    });
}
