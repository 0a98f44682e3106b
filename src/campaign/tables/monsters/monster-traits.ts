import type { Feature } from "../mechanics.js";
import { condition, HOUR } from "../notation.js";

// biome-ignore format: a table
export const TRAITS = {
  "Pack Tactics": { text: "Advantage on attacks while an ally fights beside it.", modifiers: [{ on: "attack flanked", advantage: true }] },
  "Magic Resistance": { text: "Advantage on saves against magic.", modifiers: [{ on: "save magic", advantage: true }] },
  "Magic Weapons": { text: "Its attacks are magical.", rules: ["magic_weapons"] },
  "Undead Fortitude": { text: "A Con save keeps it up at 1 hit point, unless the blow is radiant or critical.", powers: [{ name: "Undead Fortitude", trigger: "drops", if: "!radiant !critical", target: "self", save: "con", heals: "1" }] },
  "Nimble Escape": { text: "It disengages or hides as a bonus action.", quick: ["disengage", "hide"] },
  "Blood Frenzy": { text: "Advantage on melee attacks against the wounded.", modifiers: [{ on: "attack melee vs:wounded", advantage: true }] },
  "Martial Advantage": { text: "Once a turn, 2d6 more damage while an ally fights beside it.", modifiers: [{ on: "damage flanked", add: "2d6", oncePerTurn: true }] },
  Reckless: { text: "Its melee attacks, and attacks on it, have advantage.", modifiers: [{ on: "attack melee", advantage: true }, { on: "attacked", advantage: true }] },
  "Legendary Resistance": { text: "Three times a day, a failed save succeeds.", pools: [{ id: "legendary_resistance", max: 3, rest: "long" }], powers: [{ name: "Legendary Resistance", trigger: "fails", if: "save", spends: ["legendary_resistance", 1], retries: "succeed" }] },
  Invisibility: { text: "Action: it is invisible until it attacks.", powers: [{ name: "Invisibility", cost: "action", target: "self", effect: condition("invisible", { seconds: HOUR, endsOn: ["attacks", "casts", "incapacitated"] }) }] },
  Evasion: { text: "A Dex save spares it all damage, and a failed one half.", rules: ["evasion"] },
  Relentless: { text: "Once a rest, it stays up at 1 hit point.", pools: [{ id: "relentless", max: 1, rest: "short" }], powers: [{ name: "Relentless", trigger: "drops", if: "!critical", target: "self", spends: ["relentless", 1], heals: "1" }] },
} satisfies Record<string, Omit<Feature, "name">>;
export type MonsterTrait = keyof typeof TRAITS;
