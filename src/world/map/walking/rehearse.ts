import type { Game, Snapshot } from "../../../game/index.js";
import { EmulatorHaltedError } from "../../../zmachine/index.js";
import { commandFor, DIRECTIONS, oppositeOf } from "../directions.js";
import type { GameMap } from "../game-map.js";

/** A room, as some way has reached it. */
interface Visit {
  snapshot: Snapshot;
  room: number;
  way: string[];
  cost: number;
}

/** A room is tried again by other ways only if that is needed, as where a guard wanders or an exit is random. */
const VISITS_PER_ROOM = [1, 8];
const MOST_TRIES = 12_000;
const MOST_PAUSES = 3;
/** A command that is no direction may do more than move the player. */
const OTHER_COMMAND_COST = 12;

const CLOSED =
  /\b(?:the|a) ([\w' -]{1,30}?) (?:is|are|seems to be) (?:closed|shut|in the way|not open)|\bopen the ([\w' -]{1,30}?) first|\bclosed (door|gate)/i;
const SEATED = /\b(?:get (?:up|off|out)|stand(?:ing)? up|stand first|sitting|seated|lying)\b/i;

/** What a player would try after a refusal, before the move again. */
function remediesFor(refusal: string): string[] {
  const closed = CLOSED.exec(refusal)?.slice(1).find(Boolean);
  if (closed) return [`open ${closed.toLowerCase()}`];
  return SEATED.test(refusal) ? ["stand", "exit"] : [];
}

/** Searches a game that may be spoiled for the shortest harmless way to a room, through rooms on the map. */
export function rehearse(game: Game, map: GameMap, goal: number): string[] | null {
  const start: Visit = { snapshot: game.snapshot(), room: game.roomId ?? 0, way: [], cost: 0 };
  const passages = passagesOf(map);
  let tries = 0;

  /** Null if the commands end the game, cost points, leave the map or meet a question. */
  function after(from: Visit, commands: string[], cost: number): Visit | null {
    tries++;
    game.restore(from.snapshot);
    const way = [...from.way];
    try {
      for (const command of commands) {
        for (let input = command, pauses = 0; pauses <= MOST_PAUSES; input = "", pauses++) {
          const { done, reward } = game.step(input);
          way.push(input);
          if (done || reward < 0 || !map.room(game.roomId ?? 0)) return null;
          if (game.prompt !== "key" || game.roomId === goal) break;
        }
        if (!game.atMainPrompt && game.roomId !== goal) return null;
      }
    } catch (error) {
      if (error instanceof EmulatorHaltedError) return null;
      throw error;
    }
    return { snapshot: game.snapshot(), room: game.roomId ?? 0, way, cost: from.cost + cost };
  }

  function onward(from: Visit): Visit[] {
    const known = passages.get(from.room) ?? new Map<string, number>();
    return [...new Set([...known.keys(), ...DIRECTIONS.map(commandFor)])].flatMap((command) => {
      const cost = known.get(command) ?? 1;
      const visit = after(from, [command], cost);
      if (visit && visit.room !== from.room) return [visit];
      // A passage that has been walked may open again with time, or at another try.
      const waited = known.has(command) && cost === 1 ? [visit ?? after(from, ["wait"], 1)] : [];
      const remedied = remediesFor(visit?.snapshot.turn.text ?? "")
        .map((remedy) => after(from, [remedy, command], cost + 2))
        .find((moved) => moved && moved.room !== from.room);
      return [remedied, ...waited].filter((next) => !!next);
    });
  }

  function search(visitsPerRoom: number): string[] | null {
    const visits = new Map<number, number>();
    const byCost = [[start]];
    for (const level of byCost) {
      for (const visit of level ?? []) {
        if (visit.room === goal) return visit.way;
        const count = visits.get(visit.room) ?? 0;
        if (count >= visitsPerRoom || tries > MOST_TRIES) continue;
        visits.set(visit.room, count + 1);
        for (const next of onward(visit)) byCost[next.cost] = [...(byCost[next.cost] ?? []), next];
      }
    }
    return null;
  }

  return VISITS_PER_ROOM.reduce<string[] | null>((way, visits) => way ?? search(visits), null);
}

/** For each room, the cost of every command that has led out of it, or that reverses one that led in. */
function passagesOf(map: GameMap): Map<number, Map<string, number>> {
  const passages = new Map(map.rooms.map(({ id }) => [id, new Map<string, number>()]));
  for (const { id, exits } of map.rooms) {
    for (const { command, direction, to } of exits) {
      passages.get(id)?.set(command, direction ? 1 : OTHER_COMMAND_COST);
      if (direction) passages.get(to)?.set(commandFor(oppositeOf(direction)), 1);
    }
  }
  return passages;
}
