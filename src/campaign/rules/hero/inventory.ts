import { refuse } from "../../errors.js";
import type { CampaignState, Hero } from "../../state.js";
import { findEquipment } from "../../tables/items/equipment.js";
import { nameIndex, slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import type { Draft } from "../draft.js";
import { pay } from "../effects/powers.js";
import { DAY } from "../time/clock.js";
import { equipped, isProficientWith, slotOf } from "./gear.js";
import { nameOf } from "./sheet.js";

const MOST_ITEMS = 60;
const PACK_STAPLES = /\b(torch|rope|ration|candle|piton|tinderbox|waterskin|parchment|blanket|bedroll)/i;

export const toCopper = (gold: number) => Math.round(gold * 100);
const dailyFinds = (level: number) => 100 * level ** 2;

/** What is left of today's allowance, in gold pieces. */
export function findsLeft({ finds, clock, hero }: CampaignState) {
  const used = finds.day === Math.floor(clock / DAY) ? finds.copper : 0;
  return Math.max(0, toCopper(dailyFinds(hero.level)) - used) / 100;
}

const listPrice = (name: string) => toCopper(findEquipment(name)?.price ?? 0);
const properName = (name: string) => findEquipment(name)?.name ?? name;
const stack = (name: string, quantity: number) => (quantity > 1 ? `${name} ×${quantity}` : name);

/** Part of a name will do, if only one item has it: "sword" for a longsword. */
export function heldItem(hero: Hero, name: string) {
  const partial = hero.inventory.filter((item) => slug(item.name).includes(slug(name)));
  return nameIndex(hero.inventory)(properName(name)) ?? (partial.length === 1 ? partial[0] : undefined);
}

/** What a pack holds is not listed or counted. */
const isInPack = (hero: Hero, name: string) =>
  !heldItem(hero, name) &&
  PACK_STAPLES.test(name) &&
  hero.inventory.some((item) => /'s pack$/.test(item.name));

export const findHeld = (hero: Hero, name: string) =>
  heldItem(hero, name) ?? refuse(`${nameOf(hero)} does not carry "${name}"`);

export function addItem(hero: Hero, name: string, quantity = 1) {
  const held = nameIndex(hero.inventory)(properName(name));
  if (held) held.quantity += quantity;
  else hero.inventory.push({ name: properName(name), quantity, equipped: false });
}

export function removeItem(hero: Hero, name: string, quantity: number): string {
  const held = findHeld(hero, name);
  if (held.quantity < quantity) refuse(`${nameOf(hero)} carries only ${held.quantity} of ${held.name}`);
  held.quantity -= quantity;
  hero.inventory = hero.inventory.filter((item) => item.quantity > 0);
  return held.name;
}

export function changePurse(draft: Draft, copper: number, verb = copper > 0 ? "Gained" : "Spent") {
  const { hero } = draft;
  if (copper === 0) return;
  if (hero.copper + copper < 0)
    refuse(`that costs ${-copper / 100} gp, and ${nameOf(hero)} has ${hero.copper / 100}`);
  hero.copper += copper;
  draft.tell(`${verb} ${Math.abs(copper) / 100} gp (${hero.copper / 100} gp in the purse).`);
}

/** Loose coin, free goods and bargains share one allowance a day, so that they are no way round the awards' caps. */
function countAsFind({ state }: Draft, copper: number) {
  const day = Math.floor(state.clock / DAY);
  const total = (state.finds.day === day ? state.finds.copper : 0) + Math.max(0, copper);
  if (copper > toCopper(findsLeft(state)))
    refuse(`that is worth ${copper / 100} gp, and ${findsLeft(state)} gp of today's finds and gifts is left`);
  state.finds = { day, copper: total };
}

/** More coin than the allowance holds is cut down to it. */
export function changeGold(draft: Draft, amount: number, limited: boolean) {
  const left = findsLeft(draft.state);
  const gold = limited && left > 0 ? Math.min(amount, left) : amount;
  if (gold < amount)
    draft.warnings.push(`Capped ${amount} gp at ${gold}, all that is left of today's finds.`);
  if (limited) countAsFind(draft, toCopper(gold));
  changePurse(draft, toCopper(gold));
}

export function gainItem(
  draft: Draft,
  { name, quantity = 1, price = 0 }: ChangeOf<"gain_item">,
  limited: boolean,
) {
  if (limited) countAsFind(draft, listPrice(name) * quantity - toCopper(price));
  const kinds = draft.hero.inventory.length;
  addItem(draft.hero, name, quantity);
  if (draft.hero.inventory.length > Math.max(kinds, MOST_ITEMS))
    refuse(`nobody can carry more than ${MOST_ITEMS} kinds of item`);
  draft.tell(`Gained ${stack(properName(name), quantity)}.`);
  changePurse(draft, -toCopper(price));
}

export function loseItem(
  draft: Draft,
  { name, quantity = 1, price = 0 }: ChangeOf<"lose_item">,
  limited: boolean,
) {
  if (price === 0 && isInPack(draft.hero, name)) return draft.tell(`Used from the pack: ${name}.`);
  const lost = removeItem(draft.hero, name, quantity);
  if (limited) countAsFind(draft, toCopper(price) - (listPrice(lost) * quantity) / 2);
  draft.tell(`Parted with ${stack(lost, quantity)}.`);
  changePurse(draft, toCopper(price));
}

/** Takes the place of whatever was in the same slot. */
export function equipItem(hero: Hero, name: string) {
  const held = findHeld(hero, name);
  const item = findEquipment(held.name);
  held.equipped = true;
  if (!item || !slotOf(item)) return;
  if (item.armor && !isProficientWith(hero, item))
    refuse(`${nameOf(hero)} is not trained to use ${held.name}`);
  for (const other of hero.inventory) {
    const rival = findEquipment(other.name);
    if (rival && slotOf(rival) === slotOf(item)) other.equipped = other === held;
  }
}

/** A shield that was slung to free both hands is taken up again as soon as one is free. */
export function takeUpShield(draft: Draft) {
  const shield = draft.hero.inventory.find(({ slung }) => slung);
  if (!shield) return;
  delete shield.slung;
  if (equipped(draft.hero, "shield")) return;
  shield.equipped = true;
  draft.tell("The shield is taken up again.");
}

export function equip(draft: Draft, { name, off }: ChangeOf<"equip">) {
  if (isInPack(draft.hero, name))
    return draft.tell(`${off ? "Put back in" : "Taken from"} the pack: ${name}.`);
  const held = findHeld(draft.hero, name);
  const category = findEquipment(held.name)?.armor?.category;
  if (draft.state.encounter && category && category !== "shield")
    refuse("there is no time to change armour in a fight");
  const isAtHand = off || held.equipped || held.slung;
  pay(draft.hero, category === "shield" && !isAtHand ? "action" : "free");
  delete held.slung;
  if (off) held.equipped = false;
  else equipItem(draft.hero, name);
  draft.tell(`${off ? "Put away" : "Equipped"} ${held.name}.`);
}
