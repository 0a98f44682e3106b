import type { Snapshot, Turn } from "../game/index.js";
import { describeMap, GameMap, goTo, type MapJSON, roomLabel, stepAndMap } from "../world/index.js";
import { type FrozenSession, Session } from "./session.js";

/** Bounds what waits to be mapped. A snapshot counts as many commands, since it takes more memory. */
const MOST_UNMAPPED = 32_000;
const SNAPSHOT_WEIGHT = 32;

/**
 * Has a map of all that has been played since the last reset. Going back to a state forgets none of it.
 * Mapping a step takes longer than playing it and few programs ask, so steps are noted, and played again to map them.
 */
export class MappedSession extends Session {
  #map = new GameMap();
  #unmapped: { from: Snapshot; commands: string[] }[] = [];
  #weight = 0;
  /** The last list of unmapped commands, if it leads to the game's state. */
  #latest: string[] | null = null;

  override reset(seed: number): Turn {
    this.#setMap(new GameMap());
    return super.reset(seed);
  }

  protected override play(command: string): Turn {
    if (this.#weight > MOST_UNMAPPED) this.#drawMap();
    if (!this.#latest) {
      this.#latest = [];
      this.#unmapped.push({ from: this.game.snapshot(), commands: this.#latest });
      this.#weight += SNAPSHOT_WEIGHT;
    }
    const turn = this.game.step(command);
    this.#latest.push(command);
    this.#weight++;
    return turn;
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.#latest = null;
  }

  describeMap() {
    const here = this.game.location;
    const map = this.#drawMap();
    map.visit(here);
    return { rooms: map.rooms, here: here?.id ?? null, text: describeMap(map, here?.id) };
  }

  goTo(room: string | number) {
    const map = this.#drawMap();
    map.visit(this.game.location);
    const found = typeof room === "number" ? map.rooms.filter(({ id }) => id === room) : map.find(room);
    if (found.length !== 1) {
      const choices = (found.length > 0 ? found : map.rooms).map(({ id }) => roomLabel(map, id)).join(", ");
      const problem = found.length > 0 ? "fits several rooms" : "is not on the map, which has";
      throw new RangeError(`${JSON.stringify(room)} ${problem}: ${choices}.`);
    }
    let before = this.game.snapshot();
    return goTo(this.game, map, found[0].id, {
      onStep: ({ command }) => {
        this.recent = { from: before, commands: [command] };
        before = this.game.snapshot();
      },
    });
  }

  override copy(): this {
    const twin = super.copy();
    twin.#map = this.#drawMap().clone();
    return twin;
  }

  override freeze() {
    return { ...super.freeze(), map: this.#drawMap().toJSON() };
  }

  override thaw(frozen: FrozenSession & { map?: MapJSON }): void {
    super.thaw(frozen);
    this.#setMap(frozen.map ? GameMap.fromJSON(frozen.map) : new GameMap());
  }

  #drawMap(): GameMap {
    if (this.#unmapped.length === 0) return this.#map;
    const earlier = this.game.fork();
    for (const { from, commands } of this.#unmapped) {
      earlier.restore(from);
      for (const command of commands) stepAndMap(earlier, this.#map, command);
    }
    this.#setMap(this.#map);
    return this.#map;
  }

  #setMap(map: GameMap): void {
    this.#map = map;
    this.#unmapped = [];
    this.#weight = 0;
    this.#latest = null;
  }
}
