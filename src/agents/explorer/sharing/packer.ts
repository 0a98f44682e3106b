import type { Path, SearchPlace } from "../archive/graph.js";
import type { State } from "../archive/state.js";
import type { Award } from "../paths/award.js";
import type { Search } from "../search/search.js";
import type { Packet } from "./packet.js";

/** Numbers items in the order in which they are first asked for. */
function table<Item, Row>(rows: Row[], rowOf: (item: Item) => Row) {
  const indexes = new Map<Item, number>();
  const indexOf = (item: Item | null | undefined) => {
    if (!item) return -1;
    const index = indexes.get(item) ?? rows.push(rowOf(item)) - 1;
    indexes.set(item, index);
    return index;
  };
  return Object.assign(indexOf, { has: (item: Item) => indexes.has(item) });
}

/** Packs what a search has found since its last packet; the first has everything. */
export class Packer {
  /** For each thing packed, a number that changes when it is worth packing again. */
  readonly #versions = new WeakMap<object, number>();
  readonly #expansions: [State, credit: number][] = [];
  #favoured = 0;

  constructor(private readonly search: Search) {}

  noteExpansion(state: State, credit: number): void {
    this.#expansions.push([state, credit]);
  }

  /** Leaves out of later packets what has come from elsewhere. */
  skip(states: State[]): void {
    for (const state of states) this.#isNew(state);
  }

  pack(): Packet {
    const { findings, whole, places, features } = this.search.cursor;
    const packet: Packet = {
      places: [],
      steps: [],
      awards: [],
      states: [],
      favoured: [],
      expansions: [],
      actions: [],
      links: [],
      arrivals: [],
      things: [],
      meanings: [],
      halts: findings.halts,
    };
    const { place, path, award, state } = this.#tablesOf(packet);

    for (const found of [...findings.texts, findings.best, ...findings.endingStates, ...whole.archive.states])
      if (this.#isNew(found)) state(found);
    packet.favoured = findings.favoured.slice(this.#favoured).map(state);
    this.#favoured = findings.favoured.length;
    packet.expansions = this.#expansions.splice(0).map(([found, credit]) => [state(found), credit]);
    for (const at of places.all) {
      if (this.#isNew(at, at.witness?.length)) packet.arrivals.push([place(at), path(at.witness)]);
      for (const action of at.actions.values()) {
        const { command, effect, merit, needsFreeHands, witness } = action;
        if (!this.#isNew(action, 4 * (witness?.length ?? 0) + 2 * Number(merit > 0) + Number(needsFreeHands)))
          continue;
        const isNotable = at.notable.has(action);
        packet.actions.push({
          place: place(at),
          command,
          effect,
          merit,
          needsFreeHands,
          isNotable,
          award: award(action.award),
          witness: path(witness),
        });
      }
      for (const link of at.links)
        if (this.#isNew(link, link.witness.length))
          packet.links.push([place(at), link.exit.command, place(link.to), path(link.witness)]);
    }
    for (const [thing, holding] of features.portable) {
      const { witness } = holding;
      if (this.#isNew(holding, 2 * (witness?.length ?? 0) + Number(holding.uses > 0)))
        packet.things.push([thing, holding.uses, path(witness)]);
    }
    for (const [fact, meaning] of features.meanings.all) {
      const { weight, isCaused, merit } = meaning;
      if (weight !== undefined && this.#isNew(meaning, 2 * Number(merit > 0) + Number(isCaused)))
        packet.meanings.push([fact, weight, isCaused, merit]);
    }
    return packet;
  }

  #isNew(item: object, version = 0) {
    if (this.#versions.get(item) === version) return false;
    this.#versions.set(item, version);
    return true;
  }

  #tablesOf(packet: Packet) {
    const { map } = this.search.cursor.places;
    const place = table(packet.places, ({ room, question, seat }: SearchPlace) => ({
      room,
      question,
      seat,
      name: map.room(room)?.name ?? null,
    }));
    const award = table(packet.awards, (award: Award) => award);
    const step = table(packet.steps, ({ previous, from, command }: Path): Packet["steps"][number] => [
      step(previous),
      place(from),
      command,
    ]);
    // From the start onwards, as a path may be longer than the stack is deep.
    const path = (last?: Path | null) => {
      const unpacked: Path[] = [];
      for (let at = last; at && !step.has(at); at = at.previous) unpacked.push(at);
      for (const at of unpacked.reverse()) step(at);
      return step(last);
    };
    const state = table(packet.states, (state: State) => ({
      snapshot: state.snapshot.toJSON(),
      path: path(state.path),
      place: place(state.place),
      earned: state.awards.earned.map(award),
      owed: state.awards.owed,
      met: state.met,
      worth: state.worth,
    }));
    return { place, path, award, state };
  }
}
