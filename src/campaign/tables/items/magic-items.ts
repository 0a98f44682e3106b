import { nameIndex, titleCase } from "../../text.js";
import { type Grant, perLongRest } from "../features/grant.js";

export interface MagicItem extends Grant {
  name: string;
  /** In gold pieces. */
  price: number;
  /** It works only while it is equipped. */
  worn?: true;
}

const warding = (name: string, price: number): MagicItem => ({
  name,
  price,
  worn: true,
  text: "+1 to armour class and saves.",
  modifiers: [{ on: "ac|save", add: "1" }],
});

const stealthy = (name: string): MagicItem => ({
  name,
  price: 400,
  worn: true,
  text: "Advantage on Stealth.",
  modifiers: [{ on: "check stealth", advantage: true }],
});

function wand(name: string, price: number, id: string): MagicItem {
  const pool = `wand_of_${id}`;
  return {
    name,
    price,
    text: `Casts ${titleCase(id)} seven times a day, with no slot.`,
    casts: id,
    pools: [perLongRest(pool, 7)],
    spells: [{ id, free: { pool } }],
  };
}

/** The SRD's commoner magic items whose effect is a number. Others are left to the story. */
// biome-ignore format: a table
export const MAGIC_ITEMS: MagicItem[] = [
  warding("Cloak of protection", 400),
  warding("Ring of protection", 1500),
  stealthy("Cloak of elvenkind"),
  stealthy("Boots of elvenkind"),
  { name: "Bracers of defense", price: 1500, worn: true, text: "+2 to armour class with no armour and no shield.", modifiers: [{ on: "ac !self:armored !self:shield", add: "2" }] },
  { name: "Bracers of archery", price: 400, worn: true, text: "+2 damage with a bow.", modifiers: [{ on: "damage longbow|shortbow", add: "2" }] },
  { name: "Eyes of the eagle", price: 400, worn: true, text: "Advantage on Perception.", modifiers: [{ on: "check perception", advantage: true }] },
  { name: "Stone of good luck", price: 400, text: "+1 to checks and saves.", modifiers: [{ on: "check|save", add: "1" }] },
  { name: "Periapt of proof against poison", price: 1500, worn: true, text: "Poison cannot harm you.", immune: "poison poisoned" },
  wand("Wand of magic missiles", 400, "magic_missile"),
  wand("Wand of web", 400, "web"),
  wand("Wand of fireballs", 4000, "fireball"),
  wand("Wand of lightning bolts", 4000, "lightning_bolt"),
];

export const findMagicItem = nameIndex(MAGIC_ITEMS);
