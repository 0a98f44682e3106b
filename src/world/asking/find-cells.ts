import type { Game, Snapshot } from "../../game/index.js";
import { soundsRefused } from "../dialects/stock-wording.js";
import { fill, type Template } from "../grammar/templates.js";
import { directionOf, oppositeOf } from "../map/directions.js";
import { repeated } from "../repeated.js";
import { type CellMap, viewOf } from "../state/cell-map.js";
import { cellAddress, cellAt, type Fact, factCell } from "../state/fact.js";
import { type Allowance, Asker, NO_NOUN, NO_VERB, shapeOf } from "./asker.js";
import type { NamedThing } from "./find-things.js";

/** What a walk through a fresh game needs. */
export interface Outing {
  templates: Template[];
  directions: string[];
  thingsOf(asker: Asker): NamedThing[];
  allowance: Allowance;
  /** If so, the cells that matter need no proof. */
  isLayoutKnown: boolean;
}

const MOST_ROOMS = 12;
const SHARES = 3;
/** How many commands must draw one reply for it to be the parser's. */
const STOCK = 5;
/** Three marks within this many bytes are taken for parts of one table. */
const CLOSE = 128;
const IDLE = [
  "wait",
  "look",
  "inventory",
  "score",
  NO_VERB,
  `take ${NO_NOUN}`,
  `${NO_VERB} ${NO_NOUN} `.repeat(6),
];

/**
 * Walks through the first rooms, and removes the cells that are bookkeeping: those that change when nothing happens,
 * or when the player goes somewhere and comes back. Returns the cells that were seen to matter.
 */
export function removeBookkeeping(game: Game, cells: CellMap, outing: Outing): number[] {
  const walk = new Walk(game, cells, outing);
  const rooms = [game.snapshot()];
  for (const room of rooms) {
    if (outing.allowance.isSpent) break;
    game.restore(room);
    const onward = walk.visit(new Asker(game, outing.allowance));
    rooms.push(...onward.slice(0, MOST_ROOMS - rooms.length));
  }
  for (const cell of walk.bookkeeping()) cells.remove(cell);
  return [...walk.proven];
}

class Walk {
  readonly proven = new Set<number>();
  private readonly idle = new Set<number>();
  private visits = 0;
  private readonly views = new Set<string>();
  private readonly byExamining = new Set<Fact>();
  private readonly byMoving: number[] = [];
  private readonly byTaking: number[] = [];
  /** For each way there and back, the cells that it left changed. */
  private readonly traces: number[][] = [];

  constructor(
    private readonly game: Game,
    private readonly cells: CellMap,
    private readonly outing: Outing,
  ) {}

  /** Returns the states in the rooms next door that are new. */
  visit(asker: Asker): Snapshot[] {
    const { game, cells } = this;
    const before = cells.copy(game.machine.borrowMemory());
    const { pages } = cells;
    const changes = () => cells.differences(viewOf(game.machine.borrowMemory()), before, pages);
    const room = game.roomId;
    this.views.add(asker.view);
    const things = this.outing.thingsOf(asker);
    this.tryFutile(asker, things, changes);
    for (const { name } of things) {
      asker.play(`examine ${name}`);
      if (game.atMainPrompt && game.roomId === room) for (const fact of changes()) this.byExamining.add(fact);
    }

    const onward: Snapshot[] = [];
    const trips = [
      ...this.outing.directions.map((way) => [way, oppositeOf(directionOf(way) ?? "in")]),
      ...things.map(({ name }) => [`take ${name}`, `drop ${name}`]),
    ];
    for (const [there, back] of trips) {
      asker.play(there);
      const facts = changes();
      if (game.done || !game.atMainPrompt) continue;
      const next = new Asker(game, asker.allowance);
      if (next.view === asker.view) continue;
      const isMove = directionOf(there) !== null;
      (isMove ? this.byMoving : this.byTaking).push(
        ...facts.map(factCell).filter((cell) => !this.idle.has(cell)),
      );
      const isProven = this.outing.isLayoutKnown || this.prove(asker, facts);
      if (isMove && !this.views.has(next.view)) onward.push(next.start);
      this.views.add(next.view);
      next.play(back);
      const trace = changes().map(factCell);
      if (!isMove || game.done || new Asker(game, asker.allowance).view !== asker.view) continue;
      this.traces.push(trace);
      // The room may be kept in a routine's locals. Its copies in memory are what coming back undoes.
      for (const cell of isProven ? [] : facts.map(factCell))
        if (!trace.includes(cell) && !this.idle.has(cell)) this.proven.add(cell);
    }
    return onward;
  }

  bookkeeping() {
    const { cells, game } = this;
    const isLoose = (cell: number) => !this.idle.has(cell) && !this.proven.has(cell);
    const traced = this.traces.flat().filter(isLoose);
    const variables = traced.filter((cell) => cells.isVariable(cell));
    const taking = new Set(repeated(this.byTaking, 2));
    const marked = [...new Set(traced)].flatMap((cell) => {
      const info = cells.describe(cell);
      return info?.kind === "attribute" ? (info.number ?? []) : [];
    });
    const objects = Array.from({ length: game.machine.objects.count }, (_, index) => index + 1);
    return [
      ...this.idle,
      // A variable that takes a new value for each thing looked at is a pronoun.
      ...repeated([...this.byExamining].map(factCell), 3).filter((cell) => cells.isVariable(cell)),
      ...repeated(variables, 3),
      ...repeated(this.byMoving, 2).filter((cell) => taking.has(cell) && cells.isVariable(cell)),
      ...this.tableAround(variables.filter((cell) => cells.describe(cell)?.kind === "memory")),
      ...repeated(marked, 3).flatMap((mark) =>
        objects.map((object) => cellAt(game.machine.objects.entryAddress(object) + (mark >> 3), mark & 7)),
      ),
    ].filter((cell) => !this.proven.has(cell));
  }

  /** Notes the cells that are changed by commands with a stock reply, after which all looks as it did. */
  private tryFutile(asker: Asker, things: NamedThing[], changes: () => Fact[]) {
    const { game, cells } = this;
    const names = things.length > 0 ? things.map(({ name }) => name) : [NO_NOUN];
    const name = (index: number) => names[index % names.length];
    // Each room tries a share of the wordings, since most of what one leaves behind the others leave too.
    const share = this.visits++ % SHARES;
    const commands = this.outing.templates.flatMap((template, at) =>
      at % SHARES === share ? fill(template, name(at), name(at + 1)) : [],
    );
    const shapes = commands.map((command) => asker.shape(command));
    const counts = new Map<string, number>();
    for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
    const futile = commands.filter(
      (command, at) => (counts.get(shapes[at]) ?? 0) >= STOCK || soundsRefused(asker.reply(command)),
    );
    for (const command of [
      ...IDLE,
      ...names.map((name) => `examine ${name}`),
      ...this.outing.directions,
      ...futile,
    ]) {
      const reply = asker.play(command);
      const changed = changes()
        .map(factCell)
        .filter((cell) => !this.idle.has(cell));
      if (changed.length === 0 || game.done || !game.atMainPrompt || game.score !== asker.start.turn.score)
        continue;
      if (!IDLE.includes(command) && changed.some((cell) => !cells.isVariable(cell))) continue;
      const next = new Asker(game, asker.allowance);
      const isSame =
        next.view === asker.view &&
        (IDLE.includes(command) || next.shape(command) === shapeOf(command, reply));
      if (isSame) for (const cell of changed) if (cells.isVariable(cell)) this.idle.add(cell);
    }
  }

  /** Finds a least set of a command's facts that changes the view as they all do. False if they do not. */
  private prove(asker: Asker, facts: Fact[]) {
    const { cells, proven } = this;
    const viewWith = (some: Fact[]) => asker.altered(some, cells).view;
    let needed = facts.filter((fact) => cells.isVariable(factCell(fact)));
    const view = viewWith(needed);
    if (viewWith(needed.filter((fact) => proven.has(factCell(fact)))) === view) return view !== asker.view;
    for (const fact of needed.filter((fact) => !proven.has(factCell(fact))).reverse()) {
      const others = needed.filter((other) => other !== fact);
      if (viewWith(others) === view) needed = others;
    }
    for (const fact of needed) proven.add(factCell(fact));
    return true;
  }

  /** Where rooms leave their marks close together, the cells between are other rooms' marks. */
  private tableAround(marks: number[]) {
    const addresses = [...new Set(marks.map(cellAddress))].sort((a, b) => a - b);
    const kept = [...this.proven, ...this.byTaking].map(cellAddress);
    return addresses.flatMap((start, at) => {
      const end = addresses[at + 2] ?? Infinity;
      if (end - start > CLOSE || kept.some((address) => address >= start && address <= end)) return [];
      return Array.from({ length: end - start + 1 }, (_, offset) => cellAt(start + offset));
    });
  }
}
