export { describeMap, describeRoom, roomLabel } from "./describe-map.js";
export { commandFor, DIRECTIONS, type Direction, directionOf, oppositeOf } from "./directions.js";
export { findRoute, type RouteStep } from "./find-route.js";
export { GameMap, type MapJSON, type MapStep } from "./game-map.js";
export { type GoToResult, goTo, stepAndMap, type WalkedStep } from "./go-to.js";
export { type Arrival, Journey, type JourneyOutcome, type StopReason } from "./journey.js";
export { layoutMap, type PlacedRoom } from "./layout-map.js";
export type { FailedExit, MapExit, MapRoom, Room } from "./map-room.js";
