import type { Hero } from "../../state.js";
import { levelForXp, xpForLevel } from "../../tables/progression.js";
import { slug } from "../../text.js";
import type { FirstFile } from "../exchange/file-schemas.js";

/** What the events of a version 1 export say of the state after a turn. */
export interface Figures {
  created: boolean;
  levelling: boolean;
  level: number;
  xp: number;
  copper: number;
  /** Hit points are either stated outright, or known by how far they are below the maximum. */
  health: { hp: number } | { wounds: number };
  dead: boolean;
  /** The hit points of the foes that have been hurt; null outside a fight. */
  fight: Map<string, number> | null;
  location: string;
  /** Whether the turn took longer than a round. */
  tookTime: boolean;
}

const STARTING_COPPER = 1500;
const inCopper = (gold: string) => Math.round(Number(gold) * 100);

/** In the words of 0.1.0, which no longer change. */
const READINGS: [RegExp, (found: string[], before: Figures) => Partial<Figures>][] = [
  [/(?:\(|^Set gold to )([\d.]+)(?: gp in the purse\))?\.$/, ([, gold]) => ({ copper: inCopper(gold) })],
  [/(?:XP \(|^Set xp to )(\d+)(?: in all\))?\.$/, ([, xp]) => ({ xp: Number(xp) })],
  [/ reaches level (\d+)\.$/, ([, level]) => ({ level: Number(level), levelling: true })],
  [/^Level \d+ is complete/, () => ({ levelling: false })],
  [
    /^Set level to (\d+)\.$/,
    ([, level], { xp }) => ({
      level: Number(level),
      xp: levelForXp(xp) === Number(level) ? xp : xpForLevel(Number(level)),
    }),
  ],
  [
    /\((\d+)\/(\d+)(?: hit points)?\)\.$/,
    ([, hp, max]) => ({ health: hp === "0" ? { hp: 0 } : { wounds: Number(max) - Number(hp) } }),
  ],
  [/(?:^Set hp to| with) (\d+)(?: hit point)?\.$/, ([, hp]) => ({ health: { hp: Number(hp) }, dead: false })],
  [/^A long rest takes|^Hit points, spell slots/, () => ({ health: { wounds: 0 }, dead: false })],
  [/^Arrived at (.+)\.$/, ([, location]) => ({ location })],
  [/^Time passes|^A \w+ rest takes| is left for dead/, () => ({ tookTime: true })],
  [/^A fight begins/, () => ({ fight: new Map() })],
  [
    /^(.+?)(?: takes \d+ damage and)? (?:has (\d+) hit points left|falls)\.$/,
    ([, name, hp = 0], { fight }) => ({ fight: fight && new Map(fight).set(name, Number(hp)) }),
  ],
  [/fight is (?:won|over|called off)\.$| is left for dead/, () => ({ fight: null })],
  [
    /(?<!^(?:Quest|Met|Gained|Arrived|Set|Name|Concept|Personality)\b.*) dies\.$/,
    () => ({ dead: true, health: { hp: 0 }, fight: null }),
  ],
];

/** One for each turn, the opening first. */
export function readFigures({ start, turns }: FirstFile): Figures[] {
  const created = !!start.readyMade;
  const all: Figures[] = [
    {
      created,
      levelling: false,
      location: start.location,
      tookTime: false,
      level: start.level,
      xp: xpForLevel(start.level),
      copper: created ? STARTING_COPPER : 0,
      health: { wounds: 0 },
      dead: false,
      fight: null,
    },
  ];
  for (const { command, events } of turns) {
    const now = { ...all[all.length - 1], tookTime: false };
    const finishes = command.changes.some(({ type }) => type === "finish_modal");
    if (!now.created && finishes && !events.some((event) => event.startsWith("Not finished yet")))
      Object.assign(now, { created: true, copper: now.copper + STARTING_COPPER });
    for (const event of events) {
      for (const [pattern, read] of READINGS) {
        const found = pattern.exec(event);
        if (found) Object.assign(now, read(found, now));
      }
    }
    all.push(now);
  }
  return all;
}

const ITEM_EVENT =
  /^(Gained|Parted with|Equipped|Put away|.+ drinks the) (?![\d.]+ (?:gp|XP) \()(.+?)(?: ×(\d+))?\.$/;

/** What was carried after each turn, found by undoing the turns from the last. */
export function readInventories({ state, turns }: FirstFile): Hero["inventory"][] {
  const all = [state.hero.inventory];
  for (const { events } of turns.toReversed()) {
    const held = all[all.length - 1].map((item) => ({ ...item }));
    for (const event of events.toReversed()) {
      const [, verb, name, quantity = 1] = ITEM_EVENT.exec(event) ?? [];
      if (!name) continue;
      let item = held.find((other) => slug(other.name) === slug(name));
      if (!item) {
        item = { name: name[0].toUpperCase() + name.slice(1), quantity: 0, equipped: false };
        held.push(item);
      }
      if (verb === "Equipped" || verb === "Put away") item.equipped = verb === "Put away";
      else item.quantity += verb === "Gained" ? -Number(quantity) : Number(quantity);
    }
    all.push(held.filter(({ quantity }) => quantity > 0));
  }
  return all.reverse();
}
