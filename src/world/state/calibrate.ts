import type { Game } from "../../game/index.js";
import type { CellMap } from "./cell-map.js";
import { cellAt, factCell } from "./fact.js";
import { tryStep } from "./try-step.js";

const IDLE_TURNS = 12;
/** A cell that changes this often while the player only waits is a clock or a wanderer, not an event. */
const RESTLESS = 3;
const SAMPLE_OBJECTS = 3;

/**
 * Plays a fresh game to find the cells that are bookkeeping, and removes them. `futile` are commands that should
 * achieve nothing.
 */
export function calibrate(game: Game, cells: CellMap, futile: string[]) {
  const { machine } = game;
  const start = game.snapshot();
  const changedBy = (command: string) => {
    const before = cells.copy(machine.memory);
    tryStep(game, command);
    return cells.differences(cells.copy(machine.memory), before, cells.pages).map(factCell);
  };
  const fromStart = (command: string, tamper?: () => void) => {
    game.restore(start);
    tamper?.();
    return changedBy(command);
  };

  const events = new Set(fromStart("wait"));
  const isEvent = (cell: number) => events.has(cell);
  const kindOf = (cell: number) => cells.describe(cell)?.kind;
  const bookkeeping = futile.flatMap((command) => {
    const changed = fromStart(command).filter((cell) => !isEvent(cell));
    if (game.done || changed.some((cell) => kindOf(cell) === "parent")) return [];
    return changed.filter((cell) => kindOf(cell) !== "attribute");
  });

  game.restore(start);
  const ticks = new Map<number, number>();
  for (let turn = 0; turn < IDLE_TURNS && !game.done; turn++) {
    for (const cell of changedBy("wait")) ticks.set(cell, (ticks.get(cell) ?? 0) + 1);
  }
  bookkeeping.push(...[...ticks].filter(([, count]) => count >= RESTLESS).map(([cell]) => cell));

  game.restore(start);
  const marks = findMarks(game, (object, command, tamper) =>
    fromStart(command, tamper).flatMap((cell) => {
      const info = cells.describe(cell);
      return info?.kind === "attribute" && info.object === object && !isEvent(cell) ? [info.number ?? 0] : [];
    }),
  );
  for (let object = 1; object <= machine.objects.count; object++) {
    const entry = machine.objects.entryAddress(object);
    for (const mark of marks) bookkeeping.push(cellAt(entry + (mark >> 3), mark & 7));
  }
  for (const cell of bookkeeping) cells.remove(cell);
  return marks;
}

type Experiment = (object: number, command: string, tamper: () => void) => number[];

/** The attributes that the library sets on whatever the player sees or holds: "visited", "moved" and the like. */
function findMarks(game: Game, attributesChanged: Experiment) {
  const { machine, player } = game;
  const { objects } = machine;
  const { parent: attributeBytes, linkBytes } = game.story.objectLayout;
  const room = game.location?.id;
  if (!room || !player) return [];

  const setByte = (address: number, value: number) =>
    machine.setWord(address, (value << 8) | machine.memory[address + 1]);
  const toggle = (object: number, attribute: number) => {
    const address = objects.entryAddress(object) + (attribute >> 3);
    setByte(address, machine.memory[address] ^ (0x80 >> (attribute & 7)));
  };
  const link = (object: number, slot: number, target: number) => {
    const address = objects.entryAddress(object) + attributeBytes + slot * linkBytes;
    if (linkBytes === 1) setByte(address, target);
    else machine.setWord(address, target);
  };
  const moveFirstChild = (object: number, to: number) => {
    link(objects.parent(object), 2, objects.sibling(object));
    link(object, 1, objects.child(to));
    link(object, 0, to);
    link(to, 2, object);
  };

  const afterToggling = (attributes: number[]) =>
    attributes.flatMap((attribute) =>
      attributesChanged(room, "look", () => toggle(room, attribute)).map((changed) => ({
        attribute,
        changed,
      })),
    );
  const own = objects.attributes(room);
  const absent = Array.from({ length: 8 * attributeBytes }, (_, n) => n).filter((n) => !own.includes(n));
  const samples = Array.from({ length: objects.count }, (_, index) => index + 1)
    .filter((object) => objects.child(objects.parent(object)) === object && objects.child(object) === 0)
    .filter((object) => object !== player && ![0, room, player].includes(objects.parent(object)))
    .slice(-2 * SAMPLE_OBJECTS);

  const restored = afterToggling(own).filter(({ attribute, changed }) => attribute === changed);
  // A room that is dark at the start gets its mark once some attribute lights it.
  const visited =
    restored.length > 0
      ? restored
      : afterToggling(absent).filter(({ attribute, changed }) => attribute !== changed);
  const handled = samples.flatMap((object) => [
    ...new Set([
      ...attributesChanged(object, "look", () => moveFirstChild(object, room)),
      ...attributesChanged(object, "inventory", () => moveFirstChild(object, player)),
    ]),
  ]);
  const isGeneral = (attribute: number) => handled.indexOf(attribute) !== handled.lastIndexOf(attribute);
  return [...new Set([...visited.map(({ changed }) => changed), ...handled.filter(isGeneral)])];
}
