import { clip } from "../../../text/clip.js";
import { refuse } from "../../errors.js";
import type { CampaignState, Creature, Npc } from "../../state.js";
import type { Deed } from "../../tables/mechanics.js";
import { findMonster } from "../../tables/monsters/monsters.js";
import { slug, titleCase } from "../../text.js";
import {
  bare,
  enemiesOf,
  everyone,
  matching,
  namesOf,
  newNpc,
  partyOf,
  withName,
} from "../creatures/roster.js";
import { isNpc, isPresent, monsterOf } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { isHostile } from "../effects/act.js";
import { monsterIn } from "../effects/conjure.js";

const MOST_BYSTANDERS = 8;
const EVERY_ONE = /^(all|both|each|every|them|foes|enemies)(_|one$|body$|$)/;
const THE_PARTY = /^(us|party|whole_party|allies|all_of_us|all_allies|both_of_us)$/;

const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight"];
const SEVERAL = new RegExp(`^(?:all_)?(both|[2-8]|${NUMBERS.join("|")})_(?:of_)?(?:the_)?(.+(?:s|men))$`);

/** "The two guards" as 2 and "guard". */
function several(words: string) {
  const [, number, plural] = SEVERAL.exec(words) ?? [];
  if (!plural) return undefined;
  const one = plural
    .replace(/(l|ie|ar)ves$/, "$1f")
    .replace(/men$/, "man")
    .replace(/(?<=ch|sh|ss|x)es$|s$/, "");
  return { count: Number(number) || Math.max(0, NUMBERS.indexOf(number)) + 2, one: titleCase(one) };
}

export const meansEveryone = (words: string) => EVERY_ONE.test(bare(words));

/** An action that has passed every test, and can now be carried out: so what is offered is never refused. */
export type AimedAction = (draft: Draft) => boolean | undefined;

export interface Aim {
  target?: string;
  /** What a target that is not in a fight is: a monster's name, or "object". */
  kind?: string;
}

/** Marks a turn in which a shove, or a blow or a spell at the scenery, has paid for one trick that follows from it. */
export const SET_UP = "set up";
export const areThings = (named: Creature[]) =>
  named.length > 0 && named.every((target) => isNpc(target) && target.vague === "thing");

export const listed = (text = "") => text.split(/\s*(?:,|;|\band\b)\s*/).filter((part) => slug(part));

function stranger(state: CampaignState, name: string, deed: Deed, kind: string | undefined, met: Npc[]): Npc {
  const known = state.lore.find("character", name);
  const dead = known?.status === "dead";
  if (dead && !deed.revives) refuse(`${known.name} is dead`);
  const guessed = monsterIn(name);
  if (state.encounter && !kind && isHostile(deed))
    refuse(
      `"${name}" is not among the foes (${namesOf(enemiesOf(state, state.hero))}); for a thing or an onlooker, give its kind`,
    );
  if (!kind && deed.damage && (known || guessed))
    refuse(
      `to attack ${name}, put start_encounter first; for one who cannot fight back, or a thing, give its kind`,
    );
  const monster = kind ? (findMonster(kind) ?? monsterIn(kind)) : guessed;
  const npc = newNpc(
    state,
    monster ?? monsterOf({ monster: "Commoner" }),
    known?.name ?? clip(name, 60),
    "bystander",
    met,
  );
  if (!monster) npc.vague = (kind ? /object|thing/i.test(kind) : deed.damage) ? "thing" : "person";
  // Nobody heals a stranger who is whole.
  if (deed.heals || deed.stabilizes) npc.hp = 1;
  return dead ? { ...npc, dead, hp: 0 } : npc;
}

/** The creatures that the player's words point at. Someone new is made up, and `admit` then keeps them. */
export function aimAt(
  state: CampaignState,
  doer: Creature,
  deed: Deed,
  { target = "", kind }: Aim,
): Creature[] {
  const hostile = isHostile(deed);
  const enemies = enemiesOf(state, doer);
  const near = [...new Set([...(hostile ? enemies : partyOf(state)), ...everyone(state).filter(isPresent)])];
  const met: Npc[] = [];
  const found = (withName(near, target) ? [target] : listed(target)).flatMap((name) => {
    const words = bare(name);
    if (["self", "itself", "himself", "herself"].includes(words)) return [doer];
    if (THE_PARTY.test(words)) return partyOf(state);
    const group = withName(near, name) || state.lore.find("character", name) ? undefined : several(words);
    if (group) {
      const there = matching(state, hostile && state.encounter ? enemies : near, group.one);
      if (there.length > 0) return there.slice(0, group.count);
      if (kind || !(state.encounter || (!hostile && meansEveryone(name)))) {
        for (let number = 1; number <= group.count; number++)
          met.push(stranger(state, `${group.one} ${number}`, deed, kind, met));
        return met.slice(-group.count);
      }
    }
    const itself = matching(state, near, name);
    // "The bandit's sword" is the bandit's, for Heat Metal or a disarm.
    const owner = /^(.+)['’]s\s/.exec(name)?.[1];
    const fitting = itself.length === 0 && owner && !kind ? matching(state, near, owner) : itself;
    const sided =
      hostile && fitting.some((one) => enemies.includes(one))
        ? fitting.filter((one) => enemies.includes(one))
        : fitting;
    if (sided.length > 0) return /s$|men$/.test(words) || (deed.count ?? 1) > 2 ? sided : sided.slice(0, 1);
    if (meansEveryone(name)) return hostile ? (state.encounter ? enemies : state.bystanders) : partyOf(state);
    // One who fell a moment ago: the blow goes to the next.
    if (hostile && matching(state, state.encounter?.foes ?? [], name).length > 0) return [];
    if (hostile && state.encounter && !kind && !state.lore.find("character", name)) {
      // "The nearest guard", "the wounded one".
      const last = words.split("_").at(-1) ?? "";
      const described = last === "one" ? enemies : matching(state, enemies, last);
      if (described.length > 0) return described.slice(0, 1);
    }
    met.push(stranger(state, name, deed, kind, met));
    return met.slice(-1);
  });
  return deed.repeat || deed.strikes ? found : [...new Set(found)];
}

/** Runs an action, and keeps the strangers that it has left a mark on. */
export function admit<Result>({ state }: Draft, named: Creature[], run: () => Result): Result {
  const strangers = named.filter(isNpc).filter((npc) => !everyone(state).includes(npc));
  state.bystanders.push(...new Set(strangers));
  const result = run();
  state.bystanders = state.bystanders
    .filter((npc) => !npc.dead && (npc.effects.length > 0 || npc.hp < monsterOf(npc).hp))
    .slice(-MOST_BYSTANDERS);
  return result;
}
