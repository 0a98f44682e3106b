import type { Game, Snapshot, Turn } from "../game/index.js";
import { changesWorld } from "../world/index.js";

export const toText = (snapshot: Snapshot): string => Buffer.from(snapshot.serialize()).toString("base64");

export const fromText = (game: Game, text: string): Snapshot => game.deserialize(Buffer.from(text, "base64"));

/** A session as JSON, from which another process can go on. */
export interface FrozenSession {
  state: string;
  last: { before: string; command: string } | null;
}

/** A game that remembers its last step, so that what the step changed is worked out only if Python asks. */
export class Session {
  #last: { before: Snapshot; command: string } | null = null;

  constructor(
    readonly game: Game,
    private readonly firstPlayer = game.player,
  ) {}

  /** For the suite Jericho names one player for good, even while a dream lends another body. */
  get player(): number | null {
    return this.game.entry ? this.firstPlayer : this.game.player;
  }

  get inventory(): number[] {
    return this.player === null ? [] : this.game.machine.objects.children(this.player);
  }

  reset(seed: number): Turn {
    const turn = this.game.reset({ seed });
    this.#last = null;
    return turn;
  }

  step(command: string): Turn {
    const before = this.game.snapshot();
    const turn = this.game.step(command);
    this.#last = { before, command };
    return turn;
  }

  restore(snapshot: Snapshot): void {
    this.game.restore(snapshot);
    this.#last = null;
  }

  worldChanged(): boolean {
    if (!this.#last) return false;
    const earlier = this.game.fork();
    earlier.restore(this.#last.before);
    return changesWorld(earlier, this.#last.command);
  }

  copy(): Session {
    const twin = new Session(this.game.fork(), this.firstPlayer);
    twin.#last = this.#last;
    return twin;
  }

  freeze(): FrozenSession {
    const last = this.#last && { ...this.#last, before: toText(this.#last.before) };
    return { state: toText(this.game.snapshot()), last };
  }

  thaw({ state, last }: FrozenSession): void {
    this.game.restore(fromText(this.game, state));
    this.#last = last && { ...last, before: fromText(this.game, last.before) };
  }
}
