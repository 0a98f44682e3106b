import type { Collector } from "../actions/listing/collector.js";
import { asksWhich, isHousekeeping, soundsRefused, wantsMoreWords } from "../dialects/stock-wording.js";
import { type Fact, factCell, keyOf } from "../state/fact.js";
import { type Asker, shapeOf } from "./asker.js";
import type { Inquiry } from "./inquiry.js";

interface Attempt {
  command: string;
  text: string;
  shape: string;
  changes: Fact[];
}

/** How many verbs must draw one reply for it to say nothing about any of them. */
const STOCK = 8;
/** And how many different replies must change a cell for it to be about none of them. */
const UNRELATED = 3;
/** More ways than this to one change are not just other names of one thing. */
const SYNONYMS = 4;

/** Runs commands, and then tells the changes that they make from what the story's parser and printer leave behind. */
export class Attempts {
  private readonly all = new Map<string, Attempt>();
  private readonly visible = new Set<number>();

  constructor(
    private readonly collector: Collector,
    private readonly asker: Asker,
    private readonly inquiry: Inquiry,
  ) {}

  /** Undefined for a command that faults, is skipped, or comes after the allowance is spent. */
  try(command: string): Attempt | undefined {
    const { collector, asker } = this;
    if (!this.all.has(command) && !asker.allowance.isSpent && !collector.hasTried(command)) {
      const result = collector.run(command);
      asker.allowance.charge(asker.game, result === null);
      if (result) {
        const { text } = result.turn;
        const isMove = !wantsMoreWords(command, text) && !asksWhich(text) && !isHousekeeping(text);
        this.all.set(command, {
          command,
          text,
          shape: shapeOf(command, text),
          changes: isMove ? result.changes : [],
        });
      }
    }
    return this.all.get(command);
  }

  /** Whether a command has been tried, and changed something without being refused. */
  worked(command: string) {
    const attempt = this.all.get(command);
    return attempt !== undefined && attempt.changes.length > 0 && !soundsRefused(attempt.text);
  }

  isStock(command: string) {
    return soundsRefused(this.try(command)?.text ?? "");
  }

  /** Tries commands that differ in one thing. Says of each whether it worked, or fared unlike most. */
  tryAlike(commands: string[]) {
    const openings = commands.map((command) => openingOf(this.try(command)));
    const count = (opening: string) => openings.filter((other) => other === opening).length;
    return commands.map(
      (command, at) => this.movedThing(command) || count(openings[at]) * 2 <= commands.length,
    );
  }

  /** Whether these commands, as far as they have been tried, drew different replies. */
  varies(commands: string[]) {
    return (
      new Set(commands.flatMap((command) => (this.all.has(command) ? openingOf(this.all.get(command)) : [])))
        .size > 2
    );
  }

  /** Gives the collector those that changed the world, in the order in which they were tried. */
  list() {
    const { collector } = this;
    const changing = [...this.all.values()].filter(({ changes }) => changes.length > 0);
    const residue = this.residueOf(changing);
    const ownOf = (changes: Fact[]) => changes.filter((fact) => !residue.has(factCell(fact)));

    const seen = new Set([keyOf([])]);
    for (const attempt of changing) {
      const key = keyOf(ownOf(attempt.changes));
      if (seen.has(key)) continue;
      seen.add(key);
      // A verb that does one thing whatever follows it is listed alone.
      const [verb] = attempt.command.split(" ");
      const alike = changing.filter(
        ({ command, changes }) => command.startsWith(verb) && keyOf(ownOf(changes)) === key,
      );
      const command =
        alike.length > SYNONYMS && alike.some(({ command }) => command === verb) ? verb : attempt.command;
      // What has been found is listed, although the search may have used up its work.
      const result = collector.trial.run(command);
      if (result) collector.add(command, { ...result, changes: ownOf(result.changes) });
    }
  }

  /** The cells that commands leave changed to no effect: what a stock reply sets, or many different ones, unseen. */
  private residueOf(changing: Attempt[]) {
    const { cells, dialect } = this.collector.trial.model;
    const idle = [...this.all.values()].filter(({ changes }) => changes.length === 0);
    const idleShapes = new Set(idle.map(({ shape }) => shape));
    const verbs = new Map<string, Set<string>>();
    const shapes = new Map<number, Set<string>>();
    for (const { shape, command, changes } of changing) {
      note(verbs, shape, command.split(" ", 1)[0]);
      for (const fact of changes) note(shapes, factCell(fact), shape);
    }

    const residue = new Set<number>();
    const isSure = (cell: number) => !cells.isVariable(cell) || this.inquiry.provenCells.includes(cell);
    for (const { command, text, shape, changes } of changing) {
      const own = changes.filter((fact) => !residue.has(factCell(fact)));
      const changed = own.map(factCell);
      if (own.length === 0 || changed.some(isSure)) continue;
      const isRefused = idleShapes.has(shape) || soundsRefused(text);
      const isSuspect =
        isRefused ||
        (verbs.get(shape)?.size ?? 0) >= STOCK ||
        changed.every((cell) => (shapes.get(cell)?.size ?? 0) >= UNRELATED);
      // Where the dialect knows the layout, little is left behind, and a refusal is evidence enough.
      if (dialect.asking ? isRefused : isSuspect && !this.shows(own, command))
        for (const cell of changed) residue.add(cell);
    }
    return residue;
  }

  private movedThing(command: string) {
    const { cells } = this.collector.trial.model;
    return this.all.get(command)?.changes.some((fact) => !cells.isVariable(factCell(fact))) ?? false;
  }

  /** Whether changes alter what looking around or the same command says. */
  private shows(changes: Fact[], command: string) {
    const key = keyOf(changes);
    if (this.visible.has(key)) return true;
    const altered = this.asker.altered(changes, this.collector.trial.model.cells);
    const shows = altered.view !== this.asker.view || altered.reply(command) !== this.asker.reply(command);
    if (shows) this.visible.add(key);
    return shows;
  }
}

function note<Key>(sets: Map<Key, Set<string>>, key: Key, value: string) {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(value));
}

const OPENING_WORDS = 4;

/** Replies that name things differ, but mostly not in their first words. */
const openingOf = (attempt?: Attempt) => attempt?.shape.split(" ", OPENING_WORDS).join(" ") ?? "";
