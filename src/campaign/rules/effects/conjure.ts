import { refuse } from "../../errors.js";
import type { Creature, Npc } from "../../state.js";
import type { Deed, Kinds } from "../../tables/mechanics.js";
import { MONSTERS, type Monster } from "../../tables/monsters/monsters.js";
import { slug } from "../../text.js";
import { isFoe, namesOf, newNpc } from "../creatures/roster.js";
import { called, idOf, monsterOf } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { HOUR } from "../time/clock.js";
import type { Act } from "./act.js";
import { rollCheck } from "./d20.js";
import { addEffect, dismiss } from "./lasting.js";
import { freshEconomy } from "./powers.js";

export const MOST_ALLIES = 12;

/** The monster that some words speak of: "a big brown bear" is a Brown Bear. */
export function monsterIn(text: string, among: Monster[] = MONSTERS): Monster | undefined {
  const words = `_${slug(text).replace(/lves(?=_|$)/, "lf")}_`;
  const named = among.filter(
    ({ name }) => words.includes(`_${slug(name)}_`) || words.includes(`_${slug(name)}s_`),
  );
  return named.sort((a, b) => b.name.length - a.name.length)[0];
}

export const allowedKinds = ({ names, type, challenge = Infinity, without = [] }: Kinds) => [
  ...names.map((monster) => monsterOf({ monster })),
  ...MONSTERS.filter(
    (monster) =>
      monster.type === type &&
      monster.challenge <= challenge &&
      !names.includes(monster.name) &&
      !monster.moves?.some((move) => without.includes(move)),
  ).reverse(),
];

/** Everyday animals, by the beast that stands in for each. */
const STAND_INS = {
  "Riding Horse": /^(horse|mare|stallion)$/,
  Mastiff: /^(dog|hound)$/,
  Rat: /^(mouse|squirrel|rabbit|mole)$/,
  Weasel: /^(otter|ferret|stoat)$/,
  Jackal: /^(fox|coyote)$/,
  Raven: /^(bird|crow|gull|sparrow|pigeon)$/,
  Quipper: /^(fish|trout|salmon)$/,
  "Poisonous Snake": /^(snake|viper|adder)$/,
  Mule: /^donkey$/,
};

export function chooseKind(kinds: Kinds, option = ""): Monster {
  const allowed = allowedKinds(kinds);
  const last = slug(option).split("_").at(-1)?.replace(/s$/, "");
  const [standIn = ""] = Object.entries(STAND_INS).find(([, words]) => words.test(last ?? "")) ?? [];
  const asked = monsterIn(option) ?? allowed.find(({ name }) => name === standIn);
  const near = allowed.find(({ name }) =>
    slug(name)
      .split("_")
      .includes(last ?? ""),
  );
  if (asked && allowed.includes(asked)) return asked;
  if (!asked && (near || !option)) return near ?? allowed[0];
  return refuse(
    `"${option}" is not allowed; these are: ${allowed
      .slice(0, 14)
      .map(({ name }) => name)
      .join(", ")}`,
  );
}

/** Gives a creature its place in the fight. Those who come together act together. */
export function enterFight(draft: Draft, ...creatures: Creature[]) {
  const order = draft.state.encounter?.order;
  if (!order || creatures.length === 0) return;
  const { total } = rollCheck(draft, creatures[0], "dex", undefined, {
    words: ["initiative"],
    purpose: "initiative",
  });
  for (const creature of creatures) {
    creature.economy = freshEconomy();
    const stale = order.findIndex(({ id }) => id === idOf(creature));
    if (stale >= 0) order.splice(stale, 1);
    // Whoever was there first wins a tie, and the hero is the first.
    const place = order.findIndex(({ initiative }) => initiative < total);
    order.splice(place < 0 ? order.length : place, 0, { id: idOf(creature), initiative: total });
  }
}

export function summon(
  { draft, doer, option, christen, origin, name: power }: Act,
  kinds: NonNullable<Deed["summons"]>,
) {
  const { state } = draft;
  if (isFoe(doer)) return;
  const monster = chooseKind(kinds, option);
  const { role, count: most = 1, challenge } = kinds;
  if (role !== "summon")
    for (const old of state.allies.filter((ally) => ally.role === role)) dismiss(draft, old);
  const fitting = challenge ? Math.max(1, Math.floor(challenge / Math.max(0.25, monster.challenge))) : most;
  const count = Math.min(
    most,
    fitting,
    Number(/\d+/.exec(option ?? "")?.[0]) || most,
    MOST_ALLIES - state.allies.length,
  );
  if (count < 1) refuse(`the party holds at most ${MOST_ALLIES} allies`);
  const band: Npc[] = [];
  for (let number = 1; number <= count; number++) {
    const ally = newNpc(
      state,
      monster,
      count > 1 ? `${monster.name} ${number}` : (christen ?? monster.name),
      role,
    );
    state.allies.push(ally);
    band.push(ally);
    if (role === "summon")
      addEffect(draft, ally, {
        ...origin,
        seconds: origin.seconds ?? 24 * HOUR,
        name: power,
        summoned: true,
      });
  }
  draft.tell(
    `${called(doer)} calls up ${namesOf(band)}${christen && count === 1 ? ` (${monster.name})` : ""}.`,
  );
  enterFight(draft, ...band);
}

export function transform(
  { draft, name, option, origin }: Act,
  kinds: NonNullable<Deed["becomes"]>,
  target: Creature,
) {
  const { name: monster, hp } = chooseKind(kinds, option);
  const { keepsMind, seconds = origin.seconds ?? HOUR } = kinds;
  return addEffect(draft, target, { ...origin, name, seconds, form: { monster, hp, keepsMind } });
}
