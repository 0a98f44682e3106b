import { clip } from "../../text/clip.js";
import { describeExit } from "../../world/map/describe-map.js";
import { directionOf, type FailedExit, type MapRoom, roomLabel } from "../../world/map/index.js";
import { findsNoWay } from "../../world/senses/index.js";
import type { Atlas } from "./atlas.js";
import { excerpt, newestThatFit } from "./fit.js";

const REASON_CHARS = 60;
/** A refusal that a room gives in this many directions is its way to say "no exit". */
const STOCK_IN_A_ROOM = 3;
/** So is one that this many rooms give. */
const STOCK_IN_A_GAME = 4;
const MOST_THINGS = 8;
const OBSTACLE = /\b(door|gate|lock|closed|shut|block|guard|bars?\b|barr)/i;

const wayOf = (command: string) => directionOf(command) ?? command;
const onePerRoom = <Exit extends { to: number | null }>(exits: readonly Exit[]) =>
  exits.filter(({ to }, index) => to === null || exits.findIndex((other) => other.to === to) === index);

/** The ways that are still to be taken, with those that the room's text names first. */
function unexplored(atlas: Atlas, { id, exits, failed }: MapRoom): string[] {
  const { named, leading } = atlas.notesOf(id);
  if (!leading) return named.filter((way) => atlas.map.untried(id).some((untried) => untried === way));
  const settled = [...exits, ...failed.filter(({ fatal }) => fatal)].map((way) => way.direction);
  const isOpen = (command: string) =>
    !settled.some((direction) => direction === wayOf(command)) &&
    !exits.some((exit) => exit.command === command);
  const isNamed = ({ command }: { command: string }) => Number(named.includes(wayOf(command)));
  const open = leading.filter(({ command }) => isOpen(command)).sort((a, b) => isNamed(b) - isNamed(a));
  return onePerRoom(open).map(({ command }) => wayOf(command));
}

function commonRefusals(rooms: readonly MapRoom[]) {
  const counts = new Map<string, number>();
  for (const { failed } of rooms) {
    for (const reason of new Set(failed.map(({ reason }) => reason)))
      counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  return (reason: string) => (counts.get(reason) ?? 0) >= STOCK_IN_A_GAME;
}

interface Style {
  readonly isCommon: (reason: string) => boolean;
  /** Leaves out the passages, and the sensed refusals of directions that the room's text does not name. */
  readonly brief: boolean;
}

/** The refusals that may hide a puzzle, each with its directions. */
function refusals(atlas: Atlas, { id, exits, failed }: MapRoom, { isCommon, brief }: Style) {
  const { named, leading } = atlas.notesOf(id);
  const leadsNow = ({ direction }: FailedExit) =>
    leading?.some(({ command }) => wayOf(command) === direction);
  const refused = [
    ...failed.filter((failure) => !failure.fatal && !leadsNow(failure)),
    ...exits.flatMap(({ direction, blocked }) =>
      blocked === null || !direction ? [] : [{ direction, reason: blocked }],
    ),
  ];
  return [...new Set(refused.map(({ reason }) => reason))].flatMap((reason) => {
    const ways = refused.filter((way) => way.reason === reason).map(({ direction }) => direction);
    if (findsNoWay(reason) || ways.length >= STOCK_IN_A_ROOM) return [];
    const isMinor = isCommon(reason) || (brief && leading && !OBSTACLE.test(reason));
    const isShown = !isMinor || ways.some((way) => named.includes(way));
    return isShown ? [`${ways.join("/")} "${excerpt(reason, REASON_CHARS)}"`] : [];
  });
}

function describeRoom(atlas: Atlas, id: number, style: Style) {
  const { map } = atlas;
  const room = map.room(id);
  if (!room) return "";
  const passages = style.brief ? [] : onePerRoom(room.exits).map((exit) => describeExit(map, id, exit));
  const labelled = {
    unexplored: unexplored(atlas, room).join(", "),
    refused: refusals(atlas, room, style).join(", "),
    deadly: room.failed.flatMap(({ direction, fatal }) => (fatal ? [direction] : [])).join(", "),
    things: atlas.notesOf(id).things.slice(0, MOST_THINGS).join(", "),
  };
  const parts = Object.entries(labelled).map(([label, text]) => text && `${label}: ${text}`);
  const facts = [passages.join("; "), ...parts].filter(Boolean).join(" | ");
  return facts ? `${roomLabel(map, id)}: ${facts}` : roomLabel(map, id);
}

/** A room with its passages, the ways left to take, its refusals and its things. */
export const describeExits = (atlas: Atlas, id: number): string =>
  describeRoom(atlas, id, { isCommon: commonRefusals(atlas.map.rooms), brief: false });

/**
 * The map in at most `room` characters; the rooms visited longest ago go first. For a reader who has the whole
 * transcript and a go-to, `brief` gives of the other rooms only what is left to do there.
 */
export function mapText(atlas: Atlas, here: number | null, room: number, { brief = false } = {}): string {
  const style = { isCommon: commonRefusals(atlas.map.rooms), brief };
  const inFull = { ...style, brief: false };
  const current = here === null ? [] : [clip(`Here: ${describeRoom(atlas, here, inFull)}`, room)];
  const lines = atlas.visited.flatMap((id) => {
    const line = id === here ? "" : describeRoom(atlas, id, style);
    return line && !(brief && line === atlas.map.room(id)?.name) ? [line] : [];
  });
  return [...newestThatFit(lines, room - current.join("").length, String), ...current].join("\n");
}
