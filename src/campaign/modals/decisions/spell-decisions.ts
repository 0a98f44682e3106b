import { grantsOf } from "../../rules/hero/hero-block.js";
import { abilityModifier, classIdOf, classOf, hasFeature, picked } from "../../rules/hero/sheet.js";
import type { Hero } from "../../state.js";
import { PATRON_SPELLS, type PickKey } from "../../tables/picks.js";
import { cantripsKnown, reached, spellSlots } from "../../tables/progression.js";
import { favouriteSpells } from "../../tables/spells/favourite-spells.js";
import { findSpell, SPELLS, SPELLS_BY_ID, type Spell } from "../../tables/spells/spells.js";
import type { PlayerDecision } from "./decision.js";

const levelOf = (id: string) => SPELLS_BY_ID[id].level;
const secretsAt = (hero: Hero) => (classIdOf(hero) === "bard" ? 2 * reached([10, 14, 18], hero.level) : 0);

function spellsAllowed(hero: Hero): number {
  const { casting } = classOf(hero);
  if (!casting || !spellSlots(casting, hero.level).some(Boolean)) return 0;
  if (casting.known) return casting.known[hero.level - 1] - secretsAt(hero);
  const levels = casting.slots === "half" ? Math.floor(hero.level / 2) : hero.level;
  return Math.max(1, levels + abilityModifier(hero, casting.ability));
}

/** The spells that the hero can cast in the ordinary way, learnt or given. */
export const spellsHeld = (hero: Hero) => [
  ...picked(hero, "cantrip"),
  ...picked(hero, "spell"),
  ...(hero.granted ?? []).flatMap((name) => findSpell(name)?.id ?? []),
  ...grantsOf(hero).flatMap(({ spells = [] }) => spells.filter(({ free }) => !free).map(({ id }) => id)),
];

/** Favourites come first, and among them those of the least known level, so that recommendations spread over the levels. */
function ranked(hero: Hero, key: PickKey, fits: (spell: Spell) => boolean): string[] {
  const favourites = favouriteSpells(classIdOf(hero));
  const known = Array<number>(10).fill(0);
  for (const id of picked(hero, key)) known[levelOf(id)]++;
  const rank = ({ id }: Spell) => (favourites.includes(id) ? favourites.indexOf(id) : favourites.length);
  const spread = (a: Spell, b: Spell) =>
    key === "secret" ? 0 : known[a.level] - known[b.level] || b.level - a.level;
  return SPELLS.filter(fits)
    .sort(
      (a, b) =>
        Number(rank(a) === favourites.length) - Number(rank(b) === favourites.length) ||
        spread(a, b) ||
        rank(a) - rank(b),
    )
    .map(({ id }) => id);
}

export function spellDecisions(hero: Hero): PlayerDecision[] {
  const { level } = hero;
  const { casting } = classOf(hero);
  const classId = classIdOf(hero);
  const has = (feature: string) => Number(hasFeature(hero, feature));
  const highest = spellSlots(casting, level).findLastIndex(Boolean) + 1;
  const listed = ({ id, classes }: Spell) =>
    classes.includes(classId) || (classId === "warlock" && PATRON_SPELLS.includes(id));
  const inBook = ({ id }: Spell) => picked(hero, "spell").includes(id);
  let held: string[] | undefined;
  const isNew = (id: string) => {
    held ??= spellsHeld(hero);
    return !held.includes(id);
  };
  const oneOfEachLevel = (key: PickKey) => (id: string) =>
    !picked(hero, key).map(levelOf).includes(levelOf(id));

  const decision = (
    key: PickKey,
    asks: string,
    count: number,
    fits: (spell: Spell) => boolean,
    allows = isNew,
  ): PlayerDecision => ({
    key,
    asks,
    count,
    values: () => ranked(hero, key, fits),
    allows,
    label: (id) => SPELLS_BY_ID[id].name + (levelOf(id) > 0 ? ` (level ${levelOf(id)})` : ""),
    detail: (id) => SPELLS_BY_ID[id].text,
  });
  const cantrips = casting ? cantripsKnown(casting, level) + has("Bonus Cantrip") : 0;
  const arcana = has("Mystic Arcanum") * reached([11, 13, 15, 17], level);
  // biome-ignore format: one decision a line
  return [
    decision("cantrip", "a cantrip", cantrips, (spell) => spell.level === 0 && listed(spell)),
    decision("elf_cantrip", "a wizard cantrip, as an elf", has("High Elf Cantrip"), (spell) => spell.level === 0 && spell.classes.includes("wizard")),
    decision("tome_cantrip", "a cantrip for the tome", 3 * has("Pact of the Tome"), (spell) => spell.level === 0),
    decision("spell", "a spell", spellsAllowed(hero), (spell) => spell.level > 0 && spell.level <= highest && listed(spell)),
    decision("ritual", "a ritual for the tome", 2 * has("Book of Ancient Secrets"), (spell) => spell.level === 1 && spell.ritual),
    decision("secret", "a spell from any class", 2 * has("Additional Magical Secrets") + secretsAt(hero), (spell) => spell.level > 0 && spell.level <= highest),
    decision("arcanum", "a Mystic Arcanum", arcana, (spell) => spell.level > 5 && spell.level <= 5 + arcana && listed(spell), oneOfEachLevel("arcanum")),
    decision("mastery", "a spell to master", 2 * has("Spell Mastery"), (spell) => spell.level <= 2 && inBook(spell), oneOfEachLevel("mastery")),
    decision("signature", "a signature spell", 2 * has("Signature Spell"), (spell) => spell.level === 3 && inBook(spell), Boolean),
  ];
}
