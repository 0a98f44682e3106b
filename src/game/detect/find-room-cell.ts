import type { Machine } from "../../zmachine/index.js";
import { askRoom, inventoryWord } from "../ask/questions.js";
import { Prober, trySend } from "./prober.js";
import { DIRECTIONS, type Stop } from "./walk.js";

/** Where a game that has no objects for its rooms keeps the number of the player's. */
export interface RoomCell {
  /** A game may need the number in several places. */
  addresses: number[];
  bytes: 1 | 2;
}

const MOST_TRIES = 150;
const FEWEST_STOPS = 4;

/** The number that most of the copies hold. */
export function readCell(machine: Machine, { addresses, bytes }: RoomCell): number {
  const values = addresses.map((address) =>
    bytes === 2 ? machine.word(address) : machine.borrowMemory()[address],
  );
  return (
    values.find((value) => 2 * values.filter((other) => other === value).length > values.length) ?? values[0]
  );
}

export function writeCell(machine: Machine, { addresses, bytes }: RoomCell, value: number): void {
  for (const address of addresses) {
    if (bytes === 2) machine.setWord(address, value);
    else machine.setWord(address - 1, (machine.word(address - 1) & 0xff00) | value);
  }
}

/**
 * Compiled C may hold the number in a local variable, where it cannot be written. Its copies in memory still tell the
 * room, if they name the right one whichever way the player came and whatever was typed since.
 */
function findSteadyCell(prober: Prober, stops: Stop[], candidates: number[][]): RoomCell | null {
  if (stops.length < FEWEST_STOPS) return null;
  const { machine } = prober;
  const sample = ({ state }: Stop, command?: string) => {
    machine.restore(state);
    if (command) trySend(machine, command);
    const memory = Buffer.from(machine.borrowMemory().subarray(0, machine.story.staticBase));
    return { memory, title: askRoom(new Prober(machine)) };
  };
  const arrivals = stops.map((stop) => sample(stop));
  const stays = stops.map((stop) => ["look", inventoryWord(machine)].map((command) => sample(stop, command)));
  const moves = stops.flatMap((stop) => DIRECTIONS.slice(0, 4).map((direction) => sample(stop, direction)));
  const isSteady = (address: number) =>
    arrivals.every(
      ({ memory, title }, stop) =>
        stays[stop].every((stay) => stay.memory[address] === memory[address]) &&
        moves.every((move) => move.memory[address] !== memory[address] || move.title === title),
    ) && moves.some(({ memory }) => memory[address] === arrivals[0].memory[address]);
  const [addresses] = candidates.map((all) => all.filter(isSteady)).sort((a, b) => b.length - a.length);
  if (!addresses?.length) return null;
  // C's numbers are at least a word wide.
  const isWide = addresses.every((address) => moves.every(({ memory }) => memory[address - 1] === 0));
  return isWide ? { addresses: addresses.map((address) => address - 1), bytes: 2 } : { addresses, bytes: 1 };
}

/** Finds the cell that differs from room to room, and that takes the player to a room when it is written. */
export function findRoomCell(prober: Prober, stops: Stop[]): RoomCell | null {
  if (stops.length < 2) return null;
  const { machine } = prober;
  const memories = stops.map(({ state }) => {
    machine.restore(state);
    return Buffer.from(machine.borrowMemory().subarray(0, machine.story.staticBase));
  });
  const valuesAt = (address: number, bytes: number) =>
    memories.map((memory) => memory.readUIntBE(address, bytes));
  const titleWith = (cell: RoomCell, value: number) => askRoom(prober, () => writeCell(machine, cell, value));
  const movesPlayer = (cell: RoomCell) => {
    const values = valuesAt(cell.addresses[0], cell.bytes);
    const arrivals = stops.filter(({ title }, at) => at > 0 && titleWith(cell, values[at]) === title);
    // Light and darkness may be kept apart from the room.
    return 2 * arrivals.length >= stops.length - 1;
  };

  const copies = new Map<string, number[]>();
  for (let address = 1; address < machine.story.staticBase; address++) {
    const values = memories[0][address] === memories[1][address] ? [] : valuesAt(address, 1);
    if (new Set(values).size < stops.length) continue;
    copies.set(values.join(), [...(copies.get(values.join()) ?? []), address]);
  }
  let addresses = [...copies.values()]
    .slice(0, MOST_TRIES)
    .find((addresses) => movesPlayer({ addresses, bytes: 1 }));
  if (!addresses) return findSteadyCell(prober, stops, [...copies.values()]);
  for (const spare of addresses.slice(0, MOST_TRIES)) {
    const rest: number[] = addresses.filter((address) => address !== spare);
    if (rest.length > 0 && movesPlayer({ addresses: rest, bytes: 1 })) addresses = rest;
  }
  // The byte before belongs to the cell only if it bears on the room too.
  const word: RoomCell = { addresses: addresses.map((address) => address - 1), bytes: 2 };
  const isWide = titleWith(word, valuesAt(word.addresses[0], 2)[0] ^ 0x100) !== stops[0].title;
  return isWide && movesPlayer(word) ? word : { addresses, bytes: 1 };
}
