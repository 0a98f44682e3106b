import type { Game } from "../game/index.js";
import { siteOf } from "../game/prompt-site.js";
import { PAGE_SIZE } from "../zmachine/index.js";
import { modelOf } from "./model/story-model.js";
import { viewOf } from "./state/cell-map.js";
import { cellAt, type Fact, makeFact } from "./state/fact.js";

const FACTS_PER_PAGE = makeFact(cellAt(PAGE_SIZE), 0);

/** A game's present state, read quickly enough to be read after every move of a search. It plays no command. */
export class WorldView {
  readonly #model;
  readonly #pages;

  constructor(private readonly game: Game) {
    this.#model = modelOf(game);
    this.#pages = this.#model.cells.pages;
  }

  /** The facts that differ from the story file's, in ascending order. Unlike `worldFacts`, with running counters. */
  facts(): Fact[] {
    const { cells, original } = this.#model;
    return cells.differences(viewOf(this.game.machine.borrowMemory()), original, this.#pages);
  }

  /** The same, sooner: `before` are the facts of the snapshot that was last taken or restored. */
  factsSince(before: readonly Fact[]): Fact[] {
    const { cells, original } = this.#model;
    const { machine } = this.game;
    const pages = machine.changedPages().sort((a, b) => a - b);
    const changed = cells.differences(viewOf(machine.borrowMemory()), original, pages);
    const facts: Fact[] = [];
    let kept = 0;
    let added = 0;
    for (const page of pages) {
      const start = page * FACTS_PER_PAGE;
      const end = start + FACTS_PER_PAGE;
      for (; kept < before.length && before[kept] < end; kept++)
        if (before[kept] < start) facts.push(before[kept]);
      while (added < changed.length && changed[added] < end) facts.push(changed[added++]);
    }
    while (kept < before.length) facts.push(before[kept++]);
    return facts;
  }

  /** What the player has, at any depth. */
  carried(): number[] {
    const { player, machine } = this.game;
    if (!player) return this.game.inventory.map(({ id }) => id);
    const things = this.contentsOf(player);
    for (const thing of things) {
      if (machine.objects.child(thing) !== 0)
        things.push(...this.contentsOf(thing).filter((inner) => !things.includes(inner)));
    }
    return things;
  }

  /** 0 for a thing that is in nothing, or whose place is not known. */
  holderOf(thing: number): number {
    return this.game.machine.objects.parent(thing);
  }

  contentsOf(holder: number): number[] {
    return holder ? this.game.machine.objects.children(holder) : [];
  }

  /** The names of all the things and rooms that the story lists. */
  names(): string[] {
    const { objects } = this.game.machine;
    return Array.from({ length: objects.count }, (_, index) => objects.name(index + 1));
  }

  /** A number for the question, menu or key prompt that the story is at; null at the main prompt. */
  get question(): number | null {
    return this.game.atMainPrompt ? null : siteOf(this.game.machine);
  }
}
