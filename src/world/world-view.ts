import type { Game } from "../game/index.js";
import { siteOf } from "../game/prompt-site.js";
import { modelOf } from "./model/story-model.js";
import { viewOf } from "./state/cell-map.js";
import type { Fact } from "./state/fact.js";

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
