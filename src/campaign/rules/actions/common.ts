import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import type { Cost } from "../../tables/mechanics.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { DODGING, HELPED, IN_COVER } from "../creatures/conditions.js";
import { byId, enemiesOf, everyone, partyOf } from "../creatures/roster.js";
import { blockOf, called, canAct, conditionsIn, has, idOf, isNpc, traitsOf } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { betterSkill, rollCheck } from "../effects/d20.js";
import { tryToHide } from "../effects/deeds.js";
import { isDying, stabilize } from "../effects/health.js";
import { addEffect, addPlain, dropEffects, endConcentration, releaseIfSpent } from "../effects/lasting.js";
import { costObstacle, pay } from "../effects/powers.js";
import { HOUR } from "../time/clock.js";
import { type AimedAction, admit, aimAt, SET_UP } from "./aim.js";
import { attackObstacle, hasHasteLeft, takeAttacks } from "./attack.js";
import { standUp } from "./extras.js";

type Use = Omit<ChangeOf<"feature">, "type">;
type Planner = (state: CampaignState, doer: Creature, change: Use) => AimedAction;

const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
const sizeOf = (creature: Creature) => SIZES.indexOf(blockOf(creature).size);

/** An action, or a bonus action for one who has the knack and still has that. */
function costing(name: string, planner: Planner): Planner {
  return (state, doer, change) => {
    const quick =
      traitsOf(doer).some((traits) => traits.quick?.includes(name)) && !costObstacle(doer, "bonus");
    const hasted = ["dash", "disengage", "hide"].includes(name) && hasHasteLeft(doer);
    const cost: Cost = hasted ? "free" : quick ? "bonus" : "action";
    const obstacle = costObstacle(doer, cost);
    if (obstacle) refuse(obstacle);
    const plan = planner(state, doer, change);
    return (draft) => {
      pay(doer, cost);
      if (hasted) doer.economy?.used.push("haste");
      return plan(draft);
    };
  };
}

const doing =
  (run: (draft: Draft, doer: Creature) => unknown): Planner =>
  (_, doer) =>
  (draft) => {
    run(draft, doer);
    return undefined;
  };

const moving = (name: string, verb: string) =>
  costing(
    name,
    doing((draft, doer) => {
      doer.economy?.used.push(name);
      draft.tell(`${called(doer)} ${verb}.`);
    }),
  );

/** Athletics against Athletics or Acrobatics, in place of one attack. */
const wrestling =
  (win: (draft: Draft, doer: Creature, target: Creature, change: Use) => boolean): Planner =>
  (state, doer, change) => {
    const obstacle = attackObstacle(doer);
    if (obstacle) refuse(obstacle);
    const target =
      aimAt(state, doer, { target: "foe" }, change)[0] ??
      enemiesOf(state, doer)[0] ??
      refuse("it needs a target");
    if (sizeOf(target) > sizeOf(doer) + 1) refuse(`${called(target)} is too large`);
    return (draft) =>
      admit(draft, [target], () => {
        standUp(draft, doer);
        takeAttacks(doer, 1);
        const resistance = canAct(target) ? rollCheck(draft, target, betterSkill(target)).total : 0;
        if (rollCheck(draft, doer, "athletics", resistance + 1).success)
          return win(draft, doer, target, change);
        draft.tell(`${called(target)} holds firm.`);
        return false;
      });
  };

export const bondOn = ({ effects }: Creature) =>
  effects.find((effect) => effect.saveEnds?.action) ??
  effects.find(
    (effect) =>
      !effect.saveEnds &&
      !effect.spell &&
      conditionsIn(effect).some((name) => name === "grappled" || name === "restrained"),
  );

export function breakFree(draft: Draft, doer: Creature, held = doer): boolean {
  const bond = bondOn(held);
  if (!bond) return true;
  const holder = byId(draft.state, bond.source);
  const dc =
    bond.saveEnds?.dc ?? (holder && holder !== held ? rollCheck(draft, holder, "athletics").total + 1 : 12);
  const { success } = rollCheck(draft, doer, bond.spell ? "str" : betterSkill(doer), dc);
  if (!success) draft.tell(`${called(held)} is still held.`);
  else {
    dropEffects(draft, held, (effect) => effect === bond);
    releaseIfSpent(draft, bond);
  }
  return success;
}

const friend = (state: CampaignState, doer: Creature, change: Use) =>
  aimAt(state, doer, { target: "friend" }, change).at(0);

/** What anyone can do, by the names that the "feature" change knows them by. */
export const COMMON_ACTIONS = new Map<string, Planner>(
  Object.entries({
    dodge: costing(
      "dodge",
      doing((draft, doer) => addPlain(draft, doer, DODGING)),
    ),
    dash: moving("dash", "dashes"),
    disengage: moving("disengage", "disengages"),
    hide: costing("hide", (_, doer) => (draft) => tryToHide(draft, doer)),
    help: costing("help", (state, doer, change) => {
      const others = partyOf(state).filter((other) => other !== doer);
      const named = friend(state, doer, change);
      const helped =
        (named && others.includes(named) ? named : others[0]) ?? refuse("there is nobody to help");
      return (draft) => {
        draft.tell(`${called(doer)} helps ${called(helped)}.`);
        addPlain(draft, helped, HELPED, doer);
        return undefined;
      };
    }),
    grapple: wrestling((draft, doer, target) =>
      addEffect(draft, target, { name: "grappled", source: idOf(doer), seconds: HOUR }),
    ),
    shove: wrestling((draft, doer, target, change) => {
      if (!/away|back|aside|off/i.test(change.with ?? ""))
        return addPlain(draft, target, { name: "prone" }, doer);
      doer.economy?.used.push(SET_UP);
      delete target.economy?.engaged;
      draft.tell(`${called(target)} is pushed away.`);
      return true;
    }),
    escape: costing("escape", (state, doer, change) => {
      const named = friend(state, doer, change);
      const held = named && partyOf(state).includes(named) ? named : doer;
      if (!bondOn(held)) refuse(`nothing holds ${called(held)}`);
      return (draft) => breakFree(draft, doer, held);
    }),
    stand: doing(standUp),
    take_cover: doing((draft, doer) => addPlain(draft, doer, IN_COVER)),
    stabilize: costing("stabilize", (state, doer, change) => {
      const patient = friend(state, doer, change) ?? partyOf(state).find(isDying);
      // Whether a stranger is dying is the story's to say.
      if (!patient || (!patient.deathSaves && partyOf(state).includes(patient)))
        refuse("nobody there is dying");
      return (draft) => {
        const kit = state.hero.inventory.some(({ name }) => name === "Healer's kit");
        const success = kit || rollCheck(draft, doer, "medicine", 10).success;
        if (success) stabilize(draft, patient);
        return success;
      };
    }),
    wake: costing("wake", (state, doer, change) => {
      const sleeper = friend(state, doer, change) ?? refuse("it needs a target");
      return doing((draft) => dropEffects(draft, sleeper, ({ endsOn }) => endsOn?.includes("hurt")))(
        state,
        doer,
        change,
      );
    }),
    stay_back: (state, doer, change) => {
      const ally = isNpc(doer) ? doer : (friend(state, doer, change) ?? doer);
      if (!state.allies.some((one) => one === ally)) refuse("name the ally who stays back");
      return (draft) => void addPlain(draft, ally, { name: "staying back", seconds: 24 * HOUR });
    },
    end: (state, doer, change) => {
      const wanted = slug(change.with ?? change.target ?? "").replace("concentration", "");
      const named = (name = "") => slug(name).includes(wanted);
      return doing((draft) => {
        const shaped = doer.effects.some(({ form }) => form);
        if (wanted || shaped) {
          for (const holder of everyone(state))
            dropEffects(
              draft,
              holder,
              (effect) =>
                effect.source === idOf(doer) &&
                (wanted ? named(effect.name) || named(effect.form?.monster) : effect.form),
            );
        }
        if ((wanted || !shaped) && named(doer.concentration?.spell)) endConcentration(draft, doer);
      })(state, doer, change);
    },
  } satisfies Record<string, Planner>),
);

export const isStayingBack = (creature: Creature) => has(creature, "staying back");
