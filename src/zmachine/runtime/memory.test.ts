import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EmulatorHaltedError, loadStory, Machine, serializeState } from "../index.js";

const story = loadStory(readFileSync(new URL("../../../stories/lamplighter.z5", import.meta.url)));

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

function play(script, reserve: boolean) {
  const machines = [0, 1, 2].map((seed) => {
    const machine = new Machine(story);
    machine.start(seed);
    if (reserve && seed > 0) machine.reserveMemory();
    return machine;
  });
  const saved = [machines[0].snapshot()];
  const texts = script.map(([index, move]) => moves[move](machines[index], saved));
  return [texts, machines.map((machine) => Buffer.from(serializeState(machine.snapshot())).toString("hex"))];
}

it("plays the same with reserved memory as without", () => {
  const scripts = fc.array(fc.tuple(fc.nat(2), fc.nat(moves.length - 1)), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(scripts, (script) => {
      expect(play(script, true)).toEqual(play(script, false));
    }),
    { seed: 1, numRuns: 60 },
  );
});
