import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EmulatorHaltedError, loadStory, Machine, serializeState } from "./index.js";

const story = loadStory(readFileSync(new URL("../../stories/lamplighter.z5", import.meta.url)));

function sendToFault(machine: Machine) {
  expect(() => machine.send("look", { budget: 50 })).toThrow(EmulatorHaltedError);
}

const moves = [
  ...["east", "west", "take all", "drop all", "look", "undo"].map(
    (input) => (machine) => machine.send(input),
  ),
  (machine) => machine.start(3),
  (machine) => machine.setGlobal(239, machine.global(239) + 1),
  (machine, saved) => void saved.push(machine.snapshot()),
  (machine, saved) => machine.restore(saved.at(-1)),
  sendToFault,
];

const hex = (machine) => Buffer.from(serializeState(machine.snapshot())).toString("hex");

function started(seed) {
  const machine = new Machine(story);
  machine.start(seed);
  return { machine, saved: [machine.snapshot()], texts: [] };
}

function play(script) {
  const players = [0, 1, 2].map(started);
  for (const [index, move] of script) {
    const { machine, saved, texts } = players[index];
    texts.push(moves[move](machine, saved));
  }
  return players.map(({ machine, texts }) => [texts, hex(machine)]);
}

it("plays the same when machines take turns as when each plays alone", () => {
  const scripts = fc.array(fc.tuple(fc.nat(2), fc.nat(moves.length - 1)), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(scripts, (script) => {
      expect(play(script)).toEqual(play(script.toSorted(([a], [b]) => a - b)));
    }),
    { seed: 1, numRuns: 60 },
  );
});

it("keeps a machine's objects and memory its own while another plays", () => {
  const [{ machine }, { machine: other }] = [0, 0].map(started);
  const { objects, memory } = machine;
  const parents = (table) => Array.from({ length: table.count }, (_, index) => table.parent(index + 1));
  const before = [parents(objects), Buffer.from(memory)];
  for (const input of ["take all", "east"]) other.send(input);
  expect(parents(other.objects)).not.toEqual(before[0]);
  expect(before[1].equals(memory)).toBe(true);
  expect(parents(objects)).toEqual(before[0]);
});
