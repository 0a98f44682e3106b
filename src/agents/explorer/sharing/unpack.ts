import type { Path } from "../archive/graph.js";
import { isShorter, type State } from "../archive/state.js";
import type { Search } from "../search/search.js";
import type { Packet } from "./packet.js";

/** Adds what another thread or an earlier run has found to a search. Gives the packet's states. */
export function unpack(search: Search, packet: Packet): State[] {
  const { cursor, knownActions } = search;
  const { game, features, findings } = cursor;
  const places = packet.places.map(
    ({ room, question, seat, name }) =>
      cursor.places.find(room, question, seat) ??
      cursor.places.add({ room, question, seat }, name === null ? null : { id: room, name }),
  );
  const paths: Path[] = [];
  for (const [index, from, command] of packet.steps) {
    const previous = index < 0 ? null : paths[index];
    paths.push({ command, from: places[from], previous, length: (previous?.length ?? 0) + 1 });
  }
  const isBetter = (index: number, than?: Path | null) => index >= 0 && isShorter(paths[index], than);

  for (const packed of packet.actions) {
    const place = places[packed.place];
    const action =
      place.actions.get(packed.command) ?? knownActions.add(place, packed.command, packed.effect);
    if (action.merit === 0) action.merit = packed.merit;
    action.needsFreeHands ||= packed.needsFreeHands;
    if (packed.isNotable) place.notable.add(action);
    if (!isBetter(packed.witness, action.witness)) continue;
    action.witness = paths[packed.witness];
    action.award = packet.awards[packed.award];
    place.isMarket ||= action.effect.kind === "stow";
    cursor.countAward(action.award);
  }
  for (const [from, command, to, witness] of packet.links) {
    const exit = places[from].actions.get(command);
    if (exit) cursor.places.link(places[from], exit, places[to], paths[witness]);
  }
  for (const [place, witness] of packet.arrivals)
    if (isBetter(witness, places[place].witness)) places[place].witness = paths[witness];
  for (const [thing, uses, witness] of packet.things) {
    const holding = features.holding(thing);
    holding.uses ||= uses;
    if (isBetter(witness, holding.witness)) holding.witness = paths[witness];
  }
  for (const [fact, weight, isCaused, merit] of packet.meanings) {
    const meaning = features.meaningOf(fact);
    meaning.weight ??= weight;
    meaning.isCaused ||= isCaused;
    meaning.merit ||= merit;
  }
  for (const halt of packet.halts) findings.addHalt(halt);

  const credits = new Map(packet.expansions);
  const states = packet.states.map(({ path: index, place, earned, owed, met, worth, ...packed }, at) => {
    const snapshot = game.deserialize(packed.snapshot);
    const path = index < 0 ? null : paths[index];
    const state: State = {
      snapshot,
      path,
      length: path?.length ?? 0,
      place: places[place],
      score: snapshot.turn.score ?? 0,
      awards: { earned: earned.map((award) => packet.awards[award]), owed },
      met,
      worth,
      base: null,
    };
    state.base = state;
    cursor.adopt(state);
    const credit = credits.get(at);
    if (credit) cursor.whole.coverage.add(cursor.here, credit);
    return state;
  });
  for (const state of packet.favoured.map((index) => states[index]))
    if (!findings.favoured.some((known) => known.worth === state.worth && known.place === state.place))
      findings.favoured.push(state);
  return states;
}
