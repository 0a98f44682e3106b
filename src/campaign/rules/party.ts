import { refuse } from "../errors.js";
import type { Npc } from "../state.js";
import { findMonster } from "../tables/monsters/monsters.js";
import type { ChangeOf } from "../turn/proposal/changes.js";
import { provoke } from "./actions/attack.js";
import { isEarned } from "./actions/hazards.js";
import { canBeRemoved } from "./actions/improvise.js";
import { isFoe, matching, namesOf, newNpc, standingFoes, withName } from "./creatures/roster.js";
import { canAct, isBloodied, isUp } from "./creatures/stats.js";
import type { Draft } from "./draft.js";
import { enterFight, MOST_ALLIES } from "./effects/conjure.js";
import { die, withdraw } from "./effects/health.js";
import { dismiss } from "./effects/lasting.js";
import { isHalfBeaten, isSubdued, isTalkedDown } from "./fight/ending.js";
import { monsterCalled, release, takeOver } from "./fight/start.js";
import { isHero } from "./hero/sheet.js";
import { noteCharacter } from "./lore.js";

export const MOST_COMPANIONS = 3;
export const strongestCompanion = (level: number) => Math.ceil(level / 2);

export function join(
  draft: Draft,
  { name, monster: kind, role = "companion" }: ChangeOf<"join">,
  outright: boolean,
) {
  const { state, hero } = draft;
  if (isHero(hero, name)) refuse(`${name} is the player's character`);
  if (!outright && state.lore.find("character", name)?.status === "dead") refuse(`${name} is dead`);
  const member = withName(state.allies, name);
  if (
    member &&
    (state.encounter || member.role !== "companion" || findMonster(kind)?.name === member.monster)
  )
    return;
  if (member) dismiss(draft, member);
  if (withName(standingFoes(state), name)) refuse(`${name} is a foe, and must leave the fight first`);
  const monster = monsterCalled(kind);
  const most = strongestCompanion(hero.level);
  if (!outright && monster.challenge > most)
    refuse(`at level ${hero.level} a companion's challenge is at most ${most}; give a weaker monster`);
  const rivals = state.allies.filter((ally) => ally.role === role);
  if (rivals.length >= (role === "familiar" ? 1 : MOST_COMPANIONS) || state.allies.length >= MOST_ALLIES)
    refuse(`there is no room for another ${role} beside ${namesOf(rivals)}`);
  const known = member ?? release(draft, name);
  const ally = takeOver(
    draft,
    newNpc(state, monster, state.lore.find("character", name)?.name ?? name, role),
    known,
  );
  noteCharacter(draft, { type: "character", name: ally.name, status: "friendly" }, outright);
  state.allies.push(ally);
  draft.tell(`${ally.name} joins the party (${monster.name}, ${ally.hp} hit points).`);
  enterFight(draft, ally);
}

function removeFoe(draft: Draft, foe: Npc, how: ChangeOf<"leave">["how"], outright: boolean) {
  if (how === "dies") {
    if (
      !outright &&
      !(
        canBeRemoved(draft.state, foe) &&
        (!canAct(foe) || draft.results.some(({ names, success }) => success && names.includes("check")))
      )
    )
      refuse(`${foe.name} has ${foe.hp} hit points, and dies only by damage or by "improvise"`);
    return die(draft, foe);
  }
  if (
    !outright &&
    !(
      isBloodied(foe) ||
      isSubdued(foe) ||
      isHalfBeaten(draft) ||
      isTalkedDown(draft) ||
      (isEarned(draft) && canBeRemoved(draft.state, foe))
    )
  )
    refuse(`${foe.name} leaves only when worn down, subdued, or after a successful roll`);
  // Nobody strikes at one whom the party has just told to run.
  if (how === "flees" && !outright && !isTalkedDown(draft)) provoke(draft, foe);
  if (isUp(foe)) withdraw(draft, foe, how);
}

/** A foe leaves the fight, or an ally the party. */
export function leave(draft: Draft, { name, how }: Omit<ChangeOf<"leave">, "type">, outright: boolean) {
  const { state } = draft;
  const present = [...standingFoes(state), ...state.allies, ...state.bystanders];
  const fitting = matching(state, present, name);
  const gone = [...(state.encounter?.foes ?? []), ...(draft.before.encounter?.foes ?? [])];
  if (fitting.length === 0 && matching(state, gone, name).length === 0)
    refuse(`"${name}" is neither a foe nor an ally (${namesOf(present)})`);
  for (const npc of name.endsWith("s") ? fitting : fitting.slice(0, 1)) {
    if (isFoe(npc)) removeFoe(draft, npc, how, outright);
    else if (how === "dies") die(draft, npc);
    else if (npc.role === "bystander") release(draft, npc.name);
    else {
      dismiss(draft, npc);
      draft.tell(`${npc.name} leaves the party.`);
    }
  }
}

/** A change to the lore, kept in step with the fight and the party. */
export function noteStanding(draft: Draft, change: ChangeOf<"character">, outright: boolean) {
  const { state } = draft;
  const npc = withName([...standingFoes(state), ...state.allies, ...state.bystanders], change.name);
  if (npc && change.status === "dead") leave(draft, { name: npc.name, how: "dies" }, outright);
  else if (npc?.role === "foe" && change.status === "friendly")
    leave(draft, { name: npc.name, how: "surrenders" }, outright);
  else if (npc && state.allies.includes(npc) && change.status === "hostile")
    leave(draft, { name: npc.name, how: "leaves" }, outright);
  const slain = withName(state.encounter?.foes ?? [], change.name)?.dead;
  noteCharacter(draft, slain && !outright ? { ...change, status: "dead" } : change, outright);
}
