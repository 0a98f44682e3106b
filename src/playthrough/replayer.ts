import type { Game, Snapshot } from "../game/index.js";
import { type GameMap, stepAndMap } from "../world/map/index.js";
import type { Moment } from "./history.js";

const TURNS_APART = 25;

export interface Standing {
  /** The game waits for an answer or a key, and not for a command. */
  readonly asking: boolean;
  readonly done: boolean;
  readonly won: boolean;
}

const PLAYING: Standing = { asking: false, done: false, won: false };

/** Takes a game to any moment of its history. It keeps a snapshot now and then, and replays the rest. */
export class Replayer {
  /** The game's own latest SAVE, on whichever branch. */
  lastSave: Uint8Array | null = null;
  readonly #snapshots = new Map<Moment, Snapshot>();
  readonly #standings = new Map<Moment, Standing>();
  #at: Moment | null = null;

  constructor(private readonly game: Game) {}

  standingAt(moment: Moment): Standing {
    return this.#standings.get(moment) ?? PLAYING;
  }

  goTo(goal: Moment): void {
    if (this.#at === goal) return;
    const way: Moment[] = [];
    let from = goal;
    for (; from.earlier && !this.#snapshots.has(from); from = from.earlier) way.push(from);
    this.#at = null;
    this.game.restore(this.#snapshots.get(from) as Snapshot);
    for (const moment of way.reverse()) {
      this.#handSlot(moment);
      this.game.step(this.#inputOf(moment));
    }
    this.#at = goal;
  }

  /** Plays a turn that was played in another process, or before this one began. */
  learn(moment: Moment, map: GameMap): void {
    if (moment.earlier) {
      this.goTo(moment.earlier);
      this.#handSlot(moment);
    } else if (moment.start) this.game.restore(moment.start.snapshot);
    const slot = this.game.machine.savedGame;
    this.leave();
    if (moment.command !== null) stepAndMap(this.game, map, this.#inputOf(moment));
    else map.visit(this.game.location);
    if (this.game.machine.savedGame !== slot) this.lastSave = this.game.machine.savedGame;
    this.arrive(moment);
  }

  /** The game is about to be moved by other hands. */
  leave(): void {
    this.#at = null;
  }

  /** The game has just played this new moment. */
  arrive(moment: Moment): void {
    this.#at = moment;
    if (moment.number % TURNS_APART === 0) this.#snapshots.set(moment, this.game.snapshot());
    const { atMainPrompt, done, won } = this.game;
    if (done || !atMainPrompt) this.#standings.set(moment, { asking: !atMainPrompt, done, won });
  }

  #inputOf({ command, isOneKey }: Moment) {
    return (isOneKey && this.game.prompt === "key" ? command?.slice(0, 1) : command) ?? "";
  }

  #handSlot({ slot }: Moment) {
    if (slot) this.game.machine.savedGame = Buffer.from(slot, "base64");
  }
}
