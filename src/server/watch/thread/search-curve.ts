import type { Json } from "../../../agents/index.js";
import { GameMap, type MapJSON } from "../../../world/map/index.js";
import { viewMap } from "../../map-view.js";
import { consultationSchema, type WatchUpdate, type WatchView } from "../schemas.js";

/** Between gains in score, a search is reported this often. */
const POINT_SECONDS = 0.25;

/** Turns an agent's reports on its search into updates for the page. */
export class SearchCurve {
  #latest: WatchView["search"][number] | undefined;

  /** The agent is searching, or playing what it found. The search's map holds all that those steps will visit. */
  get isCurrent(): boolean {
    return this.#latest !== undefined;
  }

  add({ score, rooms, states, seconds, map, consultation }: Record<string, Json>): WatchUpdate | undefined {
    const drawn = map ? { map: viewMap(GameMap.fromJSON(map as unknown as MapJSON)) } : undefined;
    const point = {
      seconds: Number(seconds),
      score: Number(score),
      rooms: Number(rooms),
      states: Number(states),
      ...(consultation ? { consultation: consultationSchema.parse(consultation) } : {}),
    };
    const latest = this.#latest;
    const isNewSearch = !latest || point.seconds < latest.seconds;
    const isSame =
      !isNewSearch && latest.score === point.score && point.seconds - latest.seconds < POINT_SECONDS;
    if (isSame && !consultation) return drawn;
    this.#latest = point;
    return { ...drawn, isSearching: true, search: [point], ...(isNewSearch && { clearsSearch: true }) };
  }

  /** What was found no longer leads from where play stands. */
  clear(): WatchUpdate {
    this.#latest = undefined;
    return { isSearching: false, clearsSearch: true };
  }
}
