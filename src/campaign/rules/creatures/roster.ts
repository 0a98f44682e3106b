import { refuse } from "../../errors.js";
import type { CampaignState, Creature, Npc } from "../../state.js";
import { findMonster, type Monster } from "../../tables/monsters/monsters.js";
import { slug } from "../../text.js";
import { isHero } from "../hero/sheet.js";
import { called, canAct, has, hasRule, healthOf, idOf, isNpc, isPresent, isUp } from "./stats.js";

export const partyOf = (state: CampaignState): Creature[] => [state.hero, ...state.allies].filter(isPresent);
export const standingFoes = (state: CampaignState) => state.encounter?.foes.filter(isUp) ?? [];

export const everyone = ({ hero, allies, bystanders, encounter }: CampaignState): Creature[] => [
  hero,
  ...allies,
  ...(encounter?.foes ?? []),
  ...bystanders,
];

export const byId = (state: CampaignState, id?: string) =>
  everyone(state).find((other) => idOf(other) === id);

export const isFoe = (creature: Creature): creature is Npc & { role: "foe" } =>
  isNpc(creature) && creature.role === "foe";
const isBystander = (creature: Creature) => isNpc(creature) && creature.role === "bystander";

/** Whether it fights for the party just now. */
const isWithParty = (creature: Creature) =>
  !isNpc(creature) || isFoe(creature) === hasRule(creature, "dominated");

const fighters = (state: CampaignState) =>
  [...partyOf(state), ...standingFoes(state)].filter((creature) => !hasRule(creature, "absent"));

/** Its side, with itself and those who are down. */
export const friendsOf = (state: CampaignState, creature: Creature) =>
  isBystander(creature)
    ? [creature]
    : fighters(state).filter((other) => isWithParty(other) === isWithParty(creature));

/** Those standing on the other side, the likeliest target first: a threat before a sleeper, and then the weakest. */
export function enemiesOf(state: CampaignState, creature: Creature) {
  const lulled = (other: Creature) =>
    Number(
      has(other, "charmed") ||
        other.effects.some(({ endsOn, name }) => name !== "hidden" && endsOn?.includes("hurt")),
    );
  return fighters(state)
    .filter((other) => isUp(other) && isWithParty(other) !== isWithParty(creature))
    .sort((a, b) => lulled(a) - lulled(b) || healthOf(a).hp - healthOf(b).hp);
}

export const hasBackup = (state: CampaignState, creature: Creature) =>
  friendsOf(state, creature).some(
    (other) => other !== creature && canAct(other) && !has(other, "staying back"),
  );

export function newNpc(
  state: CampaignState,
  monster: Monster,
  wanted: string,
  role: Npc["role"],
  others: Npc[] = [],
): Npc {
  const taken = new Set(
    [...everyone(state), ...others].flatMap((other) => [idOf(other), bare(called(other))]),
  );
  let name = wanted;
  const isTaken = () =>
    taken.has(slug(name)) ||
    taken.has(bare(name)) ||
    (role !== "bystander" && state.lore.find("character", name)?.status === "dead");
  for (let number = 2; isTaken(); number++) name = `${wanted.replace(/ \d+$/, "")} ${number}`;
  return {
    id: slug(name),
    name,
    monster: monster.name,
    role,
    hp: monster.hp,
    tempHp: 0,
    dead: false,
    spent: {},
    effects: [],
  };
}

export const bare = (name: string) => slug(name).replace(/^(the|an?|my)_/, "");
const hasWords = (text: string, words: string) => `_${slug(text)}_`.includes(`_${words}_`);

export const withName = <Kind extends Creature>(among: Kind[], name: string) =>
  among.find((creature) => bare(called(creature)) === bare(name));

/** Those whom a name could mean: by the whole of it, by a part, or by their kind. */
export function matching<Kind extends Creature>(state: CampaignState, among: Kind[], name: string): Kind[] {
  const wanted = bare(name);
  const exact = withName(among, name);
  if (exact) return [exact];
  if (isHero(state.hero, name) || ["me", "myself"].includes(wanted))
    return among.filter((creature) => !isNpc(creature));
  const kind = findMonster(wanted)?.name;
  const singular = wanted.replace(/s$/, "");
  return among.filter(
    (creature) =>
      isNpc(creature) &&
      (creature.monster === kind ||
        [wanted, singular].some((words) =>
          hasWords(`${creature.name} ${creature.monster} ${creature.role}`, words),
        ) ||
        hasWords(wanted, slug(creature.name))),
  );
}

export const namesOf = (creatures: Creature[]) => creatures.map(called).join(", ");

/** Who carries out a change: the hero, unless it names someone who takes the hero's orders. */
export function doerOf(state: CampaignState, by?: string): Creature {
  if (!by) return state.hero;
  const loyal = [...partyOf(state), ...standingFoes(state).filter(isWithParty)];
  const fitting = matching(state, loyal, by);
  return (
    fitting.find((creature) => creature.economy?.action) ??
    fitting[0] ??
    refuse(`${by} is not in the party (${namesOf(loyal)}); "join" adds a companion`)
  );
}
