import { nameIndex, slug } from "../../text.js";
import { MAGIC_ITEMS } from "./magic-items.js";

export interface Weapon {
  category: "simple" | "martial";
  dice: string;
  damageType: string;
  properties: string[];
}

export interface Armor {
  category: "light" | "medium" | "heavy" | "shield";
  ac: number;
  noisy: boolean;
}

export interface Equipment {
  name: string;
  /** The table's name for it, where it has a name of its own: "Scimitar" for a rusty cutlass. */
  kind?: string;
  /** In gold pieces. */
  price: number;
  weapon?: Weapon;
  armor?: Armor;
  heals?: string;
  /** It is gone after a long rest. */
  perishable?: true;
  /** The bonus of a magic weapon or armour. */
  magic?: number;
}

const weapon =
  (category: Weapon["category"]) =>
  (name: string, price: number, dice: string, damageType: string, ...properties: string[]): Equipment => ({
    name,
    price,
    weapon: { category, dice, damageType, properties },
  });
const simple = weapon("simple");
const martial = weapon("martial");
const armor = (
  name: string,
  price: number,
  category: Armor["category"],
  ac: number,
  noisy = false,
): Equipment => ({
  name,
  price,
  armor: { category, ac, noisy },
});

// biome-ignore format: a table
const GEAR_PRICES = {
  Backpack: 2, Bedroll: 1, Blanket: 0.5, Candle: 0.01, "Component pouch": 25, Crowbar: 2, "Disguise kit": 25,
  "Grappling hook": 2, Hammer: 1, "Healer's kit": 5, "Herbalism kit": 5, Lamp: 0.5, Lute: 35, Manacles: 2, Rations: 0.5,
  Rope: 1, Shovel: 2, Spellbook: 50, Spyglass: 1000, "Thieves' tools": 25, Tinderbox: 0.5, Torch: 0.01, Waterskin: 0.2,
  "Burglar's pack": 16, "Dungeoneer's pack": 12, "Entertainer's pack": 40, "Explorer's pack": 10, "Priest's pack": 19,
  "Scholar's pack": 40,
};

export const EQUIPMENT: Equipment[] = [
  simple("Club", 0.1, "1d4", "bludgeoning", "light"),
  simple("Dagger", 2, "1d4", "piercing", "finesse", "light"),
  simple("Greatclub", 0.2, "1d8", "bludgeoning", "two-handed"),
  simple("Handaxe", 5, "1d6", "slashing", "light"),
  simple("Javelin", 0.5, "1d6", "piercing"),
  simple("Light hammer", 2, "1d4", "bludgeoning", "light"),
  simple("Mace", 5, "1d6", "bludgeoning"),
  simple("Quarterstaff", 0.2, "1d6", "bludgeoning", "versatile"),
  simple("Sickle", 1, "1d4", "slashing", "light"),
  simple("Spear", 1, "1d6", "piercing", "versatile"),
  simple("Light crossbow", 25, "1d8", "piercing", "ranged", "loading", "two-handed"),
  simple("Dart", 0.05, "1d4", "piercing", "ranged", "finesse"),
  simple("Shortbow", 25, "1d6", "piercing", "ranged", "two-handed"),
  simple("Sling", 0.1, "1d4", "bludgeoning", "ranged"),
  martial("Battleaxe", 10, "1d8", "slashing", "versatile"),
  martial("Flail", 10, "1d8", "bludgeoning"),
  martial("Glaive", 20, "1d10", "slashing", "two-handed"),
  martial("Greataxe", 30, "1d12", "slashing", "two-handed"),
  martial("Greatsword", 50, "2d6", "slashing", "two-handed"),
  martial("Halberd", 20, "1d10", "slashing", "two-handed"),
  martial("Lance", 10, "1d12", "piercing"),
  martial("Longsword", 15, "1d8", "slashing", "versatile"),
  martial("Maul", 10, "2d6", "bludgeoning", "two-handed"),
  martial("Morningstar", 15, "1d8", "piercing"),
  martial("Pike", 5, "1d10", "piercing", "two-handed"),
  martial("Rapier", 25, "1d8", "piercing", "finesse"),
  martial("Scimitar", 25, "1d6", "slashing", "finesse", "light"),
  martial("Shortsword", 10, "1d6", "piercing", "finesse", "light"),
  martial("Trident", 5, "1d6", "piercing", "versatile"),
  martial("War pick", 5, "1d8", "piercing"),
  martial("Warhammer", 15, "1d8", "bludgeoning", "versatile"),
  martial("Whip", 2, "1d4", "slashing", "finesse"),
  martial("Blowgun", 10, "1", "piercing", "ranged", "loading"),
  martial("Hand crossbow", 75, "1d6", "piercing", "ranged", "light", "loading"),
  martial("Heavy crossbow", 50, "1d10", "piercing", "ranged", "loading", "two-handed"),
  martial("Longbow", 50, "1d8", "piercing", "ranged", "two-handed"),
  armor("Padded armor", 5, "light", 11, true),
  armor("Leather armor", 10, "light", 11),
  armor("Studded leather armor", 45, "light", 12),
  armor("Hide armor", 10, "medium", 12),
  armor("Chain shirt", 50, "medium", 13),
  armor("Scale mail", 50, "medium", 14, true),
  armor("Breastplate", 400, "medium", 14),
  armor("Half plate armor", 750, "medium", 15, true),
  armor("Ring mail", 30, "heavy", 14, true),
  armor("Chain mail", 75, "heavy", 16, true),
  armor("Splint armor", 200, "heavy", 17, true),
  armor("Plate armor", 1500, "heavy", 18, true),
  armor("Shield", 10, "shield", 2),
  { name: "Potion of healing", price: 50, heals: "2d4+2" },
  { name: "Potion of greater healing", price: 200, heals: "4d4+4" },
  { name: "Potion of superior healing", price: 700, heals: "8d4+8" },
  { name: "Potion of supreme healing", price: 1500, heals: "10d4+20" },
  { name: "Goodberry", price: 0, heals: "1", perishable: true },
  ...MAGIC_ITEMS.map(({ name, price }) => ({ name, price })),
  ...Object.entries(GEAR_PRICES).map(([name, price]) => ({ name, price })),
];

const MAGIC_PRICES = [400, 1000, 2000];
const listed = nameIndex(EQUIPMENT);

// biome-ignore format: a table
const OTHER_WORDS = nameIndex(Object.entries({
  Dagger: "knife dirk stiletto", Scimitar: "cutlass sabre saber falchion machete", Longsword: "sword broadsword blade katana",
  Greatsword: "claymore", Handaxe: "hatchet cleaver", Battleaxe: "axe", Quarterstaff: "staff", Club: "cudgel truncheon",
  Spear: "harpoon boathook pitchfork", Shortbow: "bow", "Light crossbow": "crossbow", Shield: "buckler",
  "Chain mail": "chainmail hauberk", "Plate armor": "platemail",
}).flatMap(([kind, words]) => words.split(" ").map((name) => ({ name, kind }))));

/** The weapon or armour that a name of its own ends in, before any "of": "Rusty cutlass", "Longsword of the Dawn". */
function armsIn(name: string) {
  const words = slug(name.replace(/\(.*\)|[,:].*/g, ""))
    .split(/_(?:of|from|with|for)_/)[0]
    .split("_");
  for (let from = Math.max(0, words.length - 3); from < words.length; from++) {
    const tail = words.slice(from).join("_");
    const item =
      listed(tail) ??
      listed(tail.replace("_", "")) ??
      listed(OTHER_WORDS(tail)?.kind ?? (tail.includes("_") ? `${tail} armor` : ""));
    if (item?.weapon || item?.armor) return item;
  }
  return undefined;
}

function identify(name: string): Equipment | undefined {
  const magic = Number(/\+([1-3])\b/.exec(name)?.[1] ?? 0);
  const plain = name
    .replace(/\+[1-3]\b/, "")
    .replace(/armour/i, "armor")
    .replace(/berries/i, "berry")
    .replace(/((?:greater|superior|supreme) )?healing (potion|draught)s?/i, "potion of $1healing");
  const exact = listed(plain) ?? listed(`${plain} armor`);
  const item = exact ?? armsIn(plain);
  if (!item || (exact && !magic) || !(item.weapon || item.armor)) return item;
  return {
    ...item,
    kind: item.name,
    name: exact ? `${item.name} +${magic}` : name,
    ...(magic && { price: item.price + MAGIC_PRICES[magic - 1], magic }),
  };
}

const MOST_REMEMBERED = 1000;
const identified = new Map<string, Equipment | undefined>();

/** Knows the table's items, and weapons and armour with a bonus or a name of their own: "Longsword +1", "Rusty cutlass". */
export function findEquipment(name: string): Equipment | undefined {
  // Every roll asks what the hero wears.
  if (identified.size > MOST_REMEMBERED) identified.clear();
  if (!identified.has(name)) identified.set(name, identify(name));
  return identified.get(name);
}
