import { refuse } from "../../errors.js";
import { activeModal } from "../../modals/active-modal.js";
import { choose } from "../../modals/choose.js";
import { describeHero } from "../../modals/creation.js";
import { finishModal } from "../../modals/lifecycle.js";
import type { AgentName } from "../../routing/agents.js";
import type { AimedAction } from "../../rules/actions/aim.js";
import { planAttack } from "../../rules/actions/attack.js";
import { planCast } from "../../rules/actions/cast.js";
import { planDrink } from "../../rules/actions/drink.js";
import { planReaction } from "../../rules/actions/extras.js";
import { findPower, planFeature } from "../../rules/actions/feature.js";
import { changeCondition, giveHealing, hazard } from "../../rules/actions/hazards.js";
import { planImprovisation } from "../../rules/actions/improvise.js";
import { check, save } from "../../rules/actions/tests.js";
import { doerOf } from "../../rules/creatures/roster.js";
import { canAct, isNpc } from "../../rules/creatures/stats.js";
import type { Draft } from "../../rules/draft.js";
import { dropEffects } from "../../rules/effects/lasting.js";
import { dismissEncounter, endEncounter, planFlight } from "../../rules/fight/ending.js";
import { passTurn } from "../../rules/fight/rounds.js";
import { startEncounter } from "../../rules/fight/start.js";
import { grant, grantAscension, restoreHero, setOutright } from "../../rules/god-mode.js";
import { award } from "../../rules/hero/awards.js";
import { changeGold, equip, gainItem, loseItem } from "../../rules/hero/inventory.js";
import { advanceQuest, moveTo } from "../../rules/lore.js";
import { join, leave, noteStanding } from "../../rules/party.js";
import { DAY, HOUR, MINUTE } from "../../rules/time/clock.js";
import { passTime } from "../../rules/time/pass-time.js";
import { prepare, rest } from "../../rules/time/rest.js";
import type { CampaignState } from "../../state.js";
import { applyStoryChange } from "../../story/apply.js";
import { findSpell } from "../../tables/spells/spells.js";
import type { Change, ChangeOf, ChangeType } from "./changes.js";

const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY };
const NOT_IN_A_FIGHT: ChangeType[] = ["move", "pass_time", "rest", "award", "heal"];
const NEED_A_SHEET: ChangeType[] = ["restore", "start_encounter", "condition", "join"];

export type ActionChange = ChangeOf<
  "check" | "attack" | "cast" | "feature" | "react" | "improvise" | "drink" | "flee"
>;

/** Tests an action against the rules without doing it. `later` counts the doer's further attacks in the turn. */
export function planAction(state: CampaignState, change: ActionChange, later = 0): AimedAction {
  const doer = doerOf(state, change.by);
  switch (change.type) {
    case "check":
      return (draft) => check(draft, doer, change);
    case "attack":
      return planAttack(state, doer, change, later);
    case "cast":
      // A familiar delivers the hero's spell.
      return !findSpell(change.spell) && findPower(doer, change.spell)
        ? planFeature(state, doer, { ...change, name: change.spell })
        : planCast(state, isNpc(doer) && doer.role === "familiar" ? state.hero : doer, change);
    case "feature":
      return planFeature(state, doer, change);
    case "react":
      return planReaction(state, doer, change);
    case "improvise":
      return planImprovisation(state, doer, change, later);
    case "drink":
      return planDrink(state, doer, change);
    case "flee":
      // While the hero stands, one who is sent away goes alone.
      return isNpc(doer) && doer.role !== "mount" && canAct(state.hero)
        ? planFeature(state, doer, { name: "stay_back" })
        : planFlight(state, doer);
  }
}

/** An ally does as it is told at once, in place of its next turn. */
function act(draft: Draft, change: ActionChange, later: number) {
  const doer = doerOf(draft.state, change.by);
  const plan = planAction(draft.state, change, later);
  if (isNpc(doer)) dropEffects(draft, doer, ({ name }) => name === "staying back", true);
  const success = plan(draft);
  if (isNpc(doer) && doer.economy?.action === 0) doer.economy.used.push("ordered");
  return success;
}

function checkSituation({ state }: Draft, { type }: Change, agent: AgentName) {
  const god = agent === "god_mode";
  // A level earned in the hero's last turn must still be taken, or its modal could never be left.
  if (state.hero.dead && !god && agent !== "level_up") refuse("the hero is dead");
  if (state.encounter && !god && NOT_IN_A_FIGHT.includes(type))
    refuse("not during a fight; flee or end_encounter comes first");
  if (NEED_A_SHEET.includes(type) && !state.flags.creationCompleted) refuse("the character is not finished");
  if (state.hero.dead && NEED_A_SHEET.includes(type) && type !== "restore") refuse("the hero is dead");
}

/** Hands one change to the rule that owns it, which may refuse. An action or a save says whether it went the hero's way. */
export function applyChange(draft: Draft, change: Change, agent: AgentName, later = 0): unknown {
  const god = agent === "god_mode";
  checkSituation(draft, change, agent);
  switch (change.type) {
    case "check":
    case "attack":
    case "cast":
    case "feature":
    case "react":
    case "improvise":
    case "drink":
    case "flee":
      return act(draft, change, later);
    case "save":
      return save(draft, change);
    case "equip":
      return equip(draft, change);
    case "prepare":
      return prepare(draft, change);
    case "end_turn":
      return passTurn(draft);
    case "start_encounter":
      return startEncounter(draft, change, god);
    case "end_encounter":
      return god ? dismissEncounter(draft) : endEncounter(draft, change);
    case "join":
      return join(draft, change, god);
    case "leave":
      return leave(draft, change, god);
    case "hazard":
      return hazard(draft, change);
    case "heal":
      return giveHealing(draft, change);
    case "condition":
      return changeCondition(draft, change, god);
    case "move":
      moveTo(draft, change.place, change.note);
      draft.state.bystanders = draft.state.bystanders.filter(({ effects }) => effects.length > 0);
      return !god && change.minutes && passTime(draft, change.minutes * MINUTE);
    case "pass_time":
      return passTime(draft, change.amount * UNITS[change.unit]);
    case "rest":
      return rest(draft, change);
    case "gain_item":
      return gainItem(draft, change, !god);
    case "lose_item":
      return loseItem(draft, change, !god);
    case "gold":
      return changeGold(draft, change.amount, !god);
    case "character":
      return noteStanding(draft, change, god);
    case "quest":
      return advanceQuest(draft, change, god);
    case "award":
      return award(draft, change);
    case "fact":
      return draft.facts.push(change.text);
    case "choose":
      return choose(draft, change.option);
    case "describe":
      return describeHero(draft, change);
    case "domain":
      draft.hero.domain = change.name;
      return draft.tell(`Domain: ${change.name}.`);
    case "set":
      return setOutright(draft, change);
    case "restore":
      return restoreHero(draft);
    case "grant":
      return grant(draft, change);
    case "grant_ascension":
      return grantAscension(draft);
    case "open_modal":
      // Routing has opened it already.
      return;
    case "finish_modal":
      return finishModal(draft, activeModal(draft.state.flags) ?? refuse("no modal is active"));
    default:
      return applyStoryChange(draft, change);
  }
}
