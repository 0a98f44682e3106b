import type { Game } from "../../../game/index.js";
import type { StoryModel } from "../../story-model.js";
import type { Profile } from "./profiles.js";
import type { Thing } from "./thing.js";

/** The objects that may be in scope, judging by the tree and by the properties that name other objects. */
export function findPlaces(game: Game, model: StoryModel, profileOf: (object: number) => Profile) {
  const { objects } = game.machine;
  const player = game.player ?? 0;
  const room = game.roomId ?? 0;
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

  // A number in a property may be naming a door, shared scenery or a part; it is not naming another room's lamp.
  const mayBeShared = (object: number) => {
    const parent = objects.parent(object);
    return model.isInfocom ? model.everywhere.includes(parent) : parent === 0 && objects.child(object) === 0;
  };
  // Infocom's last stories keep a room's doors and scenery in single bytes again, as version 3 does.
  const bytes = (model.isInfocom && game.story.version >= 5 && room ? objects.properties(room) : [])
    .flatMap(({ address, length }) => [...game.machine.borrowMemory().subarray(address, address + length)])
    .filter((byte) => byte >= 1 && byte <= objects.count);
  for (const holder of model.isInfocom ? [room] : [room, ...places.keys()]) {
    for (const other of holder ? [...profileOf(holder).related, ...bytes] : []) {
      if (places.has(other) || other === room || other === player || !mayBeShared(other)) continue;
      if (profileOf(other).words.length === 0) continue;
      places.set(other, "nested");
      descend(other, "nested", "nested");
    }
  }
  for (const object of model.everywhere)
    if (!places.has(object) && object !== player) places.set(object, "around");
  return places;
}
