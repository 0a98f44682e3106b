import { refuse } from "../../errors.js";
import type { Npc } from "../../state.js";
import { findMonster, MONSTERS, type Monster } from "../../tables/monsters/monsters.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { HIDDEN } from "../creatures/conditions.js";
import { namesOf, newNpc, partyOf, standingFoes, withName } from "../creatures/roster.js";
import { has, hasRule, monsterOf } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { enterFight, monsterIn } from "../effects/conjure.js";
import { answer } from "../effects/deeds.js";
import { setStanding } from "../effects/health.js";
import { addPlain, dismiss } from "../effects/lasting.js";
import { budgetFor, DIFFICULTIES, threatLimit, threatOf, xpEach } from "./budget.js";
import { playUntilHero } from "./rounds.js";

const MOST_FOES = 8;
/** With the fallen, so that reinforcements cannot go on for ever. */
const MOST_FOES_IN_ALL = 16;

export function monsterCalled(name: string): Monster {
  const word = name.toLowerCase().split(" ").at(-1) ?? "";
  const alike = MONSTERS.filter((monster) => monster.name.toLowerCase().includes(word)).slice(0, 6);
  return (
    findMonster(name) ??
    monsterIn(name) ??
    refuse(
      `"${name}" is not in the monster table; give the closest that is, such as ${alike.map((monster) => monster.name).join(", ") || "Commoner, Guard, Bandit, Thug, Scout or Wolf"}`,
    )
  );
}

/** Someone already known keeps their wounds and the spells on them, whichever side they were on. */
export function takeOver(_draft: Draft, npc: Npc, known: Npc | undefined) {
  if (!known) return npc;
  const share = known.hp / monsterOf(known).hp;
  return Object.assign(npc, {
    effects: known.effects,
    spent: known.spent,
    hp: Math.max(1, Math.min(npc.hp, Math.round(npc.hp * share))),
  });
}

export function release({ state }: Draft, name: string | undefined): Npc | undefined {
  const known = name === undefined ? undefined : withName(state.bystanders, name);
  state.bystanders = state.bystanders.filter((other) => other !== known);
  return known;
}

/** Too many are thinned to what the party can face. */
function muster(draft: Draft, change: ChangeOf<"start_encounter">, limit: number): Npc[][] {
  const { state } = draft;
  const groups = change.foes.map(({ monster, name, count = 1 }) => ({
    monster: monsterCalled(monster).name,
    name,
    count,
  }));
  const asked = groups.reduce((sum, { count }) => sum + count, 0);
  const force = () => [
    ...standingFoes(state),
    ...groups.flatMap((group) => Array<typeof group>(group.count).fill(group)),
  ];
  const room = MOST_FOES_IN_ALL - (state.encounter?.foes.length ?? 0) + standingFoes(state).length;
  const excessive = () => threatOf(state, force()) > limit || force().length > Math.min(MOST_FOES, room);
  while (excessive()) {
    const [largest] = groups
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || monsterOf(a).xp - monsterOf(b).xp);
    if (!largest) break;
    largest.count--;
  }
  const coming = groups.reduce((sum, { count }) => sum + count, 0);
  if (coming === 0)
    refuse(
      `those foes are too strong: one foe may be worth ${xpEach(state, threatLimit(state), 1)} XP, or ${xpEach(state, threatLimit(state, true), 1)} if the player picks the fight ("provoked")`,
    );
  if (coming < asked)
    draft.tell(`Only ${coming} of the ${asked} come on; the rest hang back, and take no part.`);

  const foes: Npc[] = [];
  return groups.map((group) => {
    const { name = group.monster, count } = group;
    if (group.name && state.lore.find("character", name)?.status === "dead") refuse(`${name} is dead`);
    const traitor = count === 1 && group.name && withName(state.allies, name);
    if (traitor) dismiss(draft, traitor);
    return Array.from({ length: count }, (_, index) => {
      const own = count > 1 ? `${name} ${index + 1}` : name;
      const known = traitor || release(draft, own);
      foes.push(takeOver(draft, newNpc(state, monsterOf(group), own, "foe", foes), known));
      return foes[foes.length - 1];
    });
  });
}

/** A Stealth check counts for the turn that it is made in and the next, whatever else is rolled. */
function whoIsSurprised({ state, hero, results }: Draft, claimed: ChangeOf<"start_encounter">["surprised"]) {
  const rolled = (success: boolean) =>
    results.some((result) => result.success === success && !result.certain);
  if (claimed === "party") return rolled(false) ? "party" : undefined;
  const unseen =
    state.turn - (state.sneakedAt ?? -Infinity) <= 1 || has(hero, "hidden") || has(hero, "invisible");
  return unseen || (claimed === "foes" && rolled(true)) ? "foes" : undefined;
}

/** Begins a fight, or brings more foes into one. */
export function startEncounter(draft: Draft, change: ChangeOf<"start_encounter">, outright: boolean) {
  const { state, hero } = draft;
  const ongoing = state.encounter;
  if (!ongoing && draft.before.encounter && !outright) refuse("a fight has only just ended");
  const limit = outright ? Infinity : threatLimit(state, change.provoked && !ongoing);
  const groups = muster(draft, change, limit);
  const foes = groups.flat();
  for (const foe of foes) setStanding(draft, foe, "hostile");
  const threat = threatOf(state, foes);
  const difficulty = DIFFICULTIES.find((step) => threat <= budgetFor(state, step)) ?? "more than deadly";
  draft.tell(
    ongoing
      ? `More foes join the fight: ${namesOf(foes)}.`
      : `A fight begins against ${namesOf(foes)} (${difficulty}).`,
  );
  state.encounter ??= { round: 1, foes: [], order: [] };
  state.encounter.foes.push(...foes);
  for (const member of ongoing ? [] : partyOf(state)) enterFight(draft, member);
  for (const foe of foes) enterFight(draft, foe);
  if (ongoing) return;

  state.spoils = null;
  const surprised = whoIsSurprised(draft, change.surprised);
  delete state.sneakedAt;
  if (surprised) draft.tell(surprised === "foes" ? "They are taken by surprise." : "It is an ambush.");
  for (const creature of surprised === "foes" ? foes : surprised ? partyOf(state) : []) {
    if (!hasRule(creature, "never_surprised"))
      creature.economy = { action: 0, bonus: 0, reaction: 0, attacks: 0, used: ["surprised"] };
  }
  if (surprised === "foes" && change.surprised !== "foes") addPlain(draft, hero, HIDDEN);
  for (const self of partyOf(state)) answer(draft, "initiative", { self, words: [] });
  playUntilHero(draft);
}
