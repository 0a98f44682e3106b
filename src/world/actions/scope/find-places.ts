import type { Game } from "../../../game/index.js";
import type { ObjectProfile } from "../../dialects/profile.js";
import type { StoryModel } from "../../model/story-model.js";
import { roomObject } from "../../state/room-object.js";
import type { Thing } from "./thing.js";

/** The objects that may be in scope, judging by the tree and by the properties that name other objects. */
export function findPlaces(game: Game, model: StoryModel, profileOf: (object: number) => ObjectProfile) {
  const { objects } = game.machine;
  const player = game.player ?? 0;
  const room = roomObject(game);
  const places = new Map<number, Thing["place"]>();
  const descend = (parent: number, place: Thing["place"], inner: Thing["place"]) => {
    for (const child of parent ? objects.children(parent) : []) {
      if (places.has(child) || child === player) continue;
      places.set(child, place);
      descend(child, inner, inner);
    }
  };
  descend(player, "held", "packed");
  descend(room, "room", "nested");

  const scene = {
    machine: game.machine,
    room,
    present: [...places.keys()],
    everywhere: model.everywhere,
    profileOf,
  };
  for (const other of model.dialect.findShared(scene)) {
    if (places.has(other) || other === room || other === player || profileOf(other).words.length === 0)
      continue;
    places.set(other, "nested");
    descend(other, "nested", "nested");
  }
  for (const object of model.everywhere)
    if (!places.has(object) && object !== player) places.set(object, "around");
  return places;
}
