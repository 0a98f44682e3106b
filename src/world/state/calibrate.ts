import type { Game } from "../../game/index.js";
import { fill } from "../grammar/templates.js";
import { repeated } from "../repeated.js";
import type { CellMap } from "./cell-map.js";
import { type Clues, Experiments } from "./experiments.js";
import { cellAt, factCell } from "./fact.js";
import { findMarks } from "./find-marks.js";
import { NONSENSE } from "./try-step.js";

const IDLE_TURNS = 12;
/** A cell that changes this often while the player only waits is a clock or a wanderer, not an event. */
const RESTLESS = 3;
const FUTILE = [NONSENSE, "", "look", "inventory", "examine me", "take me", "examine"];

/** Plays a fresh game to find the cells that are bookkeeping, and removes them. */
export function calibrate(game: Game, cells: CellMap, clues: Clues) {
  const futile = clues.templates
    .filter(({ slots, phrase }) => slots.length === 2 || phrase.startsWith("inventory"))
    .map((template) => fill(template, "me", "me"));
  const lab = new Experiments(game, cells);
  const events = new Set(lab.run("wait"));
  const bookkeeping = [...FUTILE, ...futile].flatMap((command) => {
    const changed = lab
      .run(command)
      .filter((fact) => !events.has(fact))
      .map(factCell);
    const isReal = game.done || changed.some((cell) => cells.describe(cell)?.kind === "parent");
    return isReal ? [] : changed.filter((cell) => cells.isVariable(cell));
  });

  // Infocom's parser flags the player the first time that it looks for a noun.
  const [examining, taking] = ["examine me", "take me"].map((command) => lab.run(command));
  const flags = examining.filter((fact) => taking.includes(fact) && !events.has(fact)).map(factCell);
  bookkeeping.push(
    ...flags.filter(
      (cell) => cells.describe(cell)?.kind === "attribute" && cells.describe(cell)?.object === game.player,
    ),
  );

  const samples = lab.samples(clues.nameOf);
  const examined = samples.map(({ object, name }) =>
    lab.run(`examine ${name}`, () => lab.giveToPlayer(object)).filter((fact) => !events.has(fact)),
  );
  bookkeeping.push(...repeated(examined.flat().map(factCell), 2).filter((cell) => cells.isVariable(cell)));

  // A property that examining sets on one thing after another is a mark as well.
  const pointed = clues.compass.map((object) => ({
    object,
    facts: lab.run(`examine ${clues.nameOf(object)}`),
  }));
  const noted = [
    ...samples.map(({ object }, index) => ({ object, facts: examined[index] })),
    ...pointed,
  ].flatMap(({ object, facts }) =>
    facts
      .map((fact) => cells.describe(factCell(fact)))
      .flatMap((info) => (info?.kind === "property" && info.object === object ? (info.number ?? []) : [])),
  );
  for (const number of repeated(noted, RESTLESS)) bookkeeping.push(...cells.cellsOfProperty(number));

  lab.rewind();
  const waits = Array.from({ length: IDLE_TURNS }, () => (game.done ? [] : lab.play("wait")));
  // An opening scene may drag the player about, which makes no wanderer of the player.
  bookkeeping.push(
    ...repeated(waits.flat().map(factCell), RESTLESS).filter(
      (cell) => cells.isVariable(cell) || cells.describe(cell)?.object !== game.player,
    ),
  );

  const marks = [...findMarks(lab, samples, events, clues), ...clues.workFlags];
  for (let object = 1; object <= game.machine.objects.count; object++) {
    const entry = game.machine.objects.entryAddress(object);
    for (const mark of marks) bookkeeping.push(cellAt(entry + (mark >> 3), mark & 7));
  }
  for (const cell of new Set(bookkeeping)) cells.remove(cell);
}
