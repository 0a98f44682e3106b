import { isGlobal } from "../code/routine.js";
import { repeated } from "../repeated.js";
import type { Clues, Experiments, Sample } from "./experiments.js";
import { type Fact, factCell } from "./fact.js";
import { roomObject } from "./room-object.js";

const SEVERAL = 3;

/** The attributes that the library sets on whatever the player sees or holds: "visited", "moved" and the like. */
export function findMarks(
  lab: Experiments,
  samples: Sample[],
  events: Set<Fact>,
  { lookSteps, conventions, compass, nameOf, hasRuleLists }: Clues,
): number[] {
  lab.rewind();
  const { game, cells } = lab;
  const room = roomObject(game);
  if (!room) return [];
  const own = game.machine.objects.attributes(room);
  const absent = Array.from({ length: game.story.objectLayout.attributes }, (_, n) => n).filter(
    (n) => !own.includes(n),
  );

  const changedOn = (object: number, command: string, tamper: () => void) =>
    lab.run(command, tamper).flatMap((fact) => {
      const info = cells.describe(factCell(fact));
      return info?.kind === "attribute" && info.object === object && !events.has(fact)
        ? (info.number ?? [])
        : [];
    });
  const afterToggling = (attribute: number) => changedOn(room, "look", () => lab.toggle(room, attribute));

  let visited = own.filter((attribute) => afterToggling(attribute).includes(attribute));
  // A room that is dark at the start gets its mark once some attribute lights it.
  if (visited.length === 0)
    visited = absent.flatMap((light) => afterToggling(light).filter((other) => other !== light));

  // A room's own code may set a flag on it too.
  const setting = lookSteps.filter(({ name, callee }) => name === "set_attr" || callee);
  if (visited.length > 1)
    visited = visited.filter((mark) => setting.some(({ operands }) => operands.at(-1) === mark));
  // In some libraries no attribute lights a room until the next move.
  if (visited.length === 0 && conventions.looksMarkFirst) {
    visited = setting
      .filter(({ callee, operands }) => !callee && isGlobal(operands[0]))
      .slice(0, 1)
      .map(({ operands }) => operands[1]);
  }

  const handled = samples.flatMap(({ object, name }) => [
    ...new Set([
      ...changedOn(object, "look", () => lab.move(object, room)),
      ...(hasRuleLists ? [] : changedOn(object, "look", () => lab.dropAsPlain(object, room))),
      ...changedOn(object, "inventory", () => lab.giveToPlayer(object)),
      ...changedOn(object, `examine ${name}`, () => lab.giveToPlayer(object)),
    ]),
  ]);
  // Inform 7 flags everything that is not to be listed.
  const swept = samples.slice(0, 1).flatMap(({ object }) =>
    lab
      .run("inventory", () => lab.giveToPlayer(object))
      .flatMap((fact) => {
        const info = cells.describe(factCell(fact));
        return info?.kind === "attribute" && !events.has(fact) ? (info.number ?? []) : [];
      }),
  );
  // Some libraries mark the last thing named, and in Inform a direction is such a thing.
  const pointed = compass
    .slice(0, 2)
    .flatMap((direction) => changedOn(direction, `examine ${nameOf(direction)}`, () => {}));
  // A look tidies other attributes too, such as "worn" on backdrops, but merely handling a thing sets none of those.
  const mentioned = (hasRuleLists ? wipedByLooking(lab) : []).filter((mark) => handled.includes(mark));
  return [
    ...new Set([
      ...visited,
      ...mentioned,
      ...pointed,
      ...repeated(swept, game.machine.objects.count / 2),
      ...repeated(handled, samples.length > 6 ? 3 : 2),
    ]),
  ];
}

/** Inform 7 notes on each thing that it has been mentioned, and a look wipes that note even from what is out of sight. */
function wipedByLooking(lab: Experiments) {
  const { game, cells } = lab;
  const { objects } = game.machine;
  lab.rewind();
  const near = [game.player, game.roomId];
  const far = Array.from({ length: objects.count }, (_, index) => index + 1).filter(
    (object) => !near.includes(object) && !near.includes(objects.parent(object)),
  );
  const changed = lab
    .run("look", () => lab.setAllAttributes(far))
    .map((fact) => cells.describe(factCell(fact)));
  const attributes = changed.flatMap((info) => (info?.kind === "attribute" ? (info.number ?? []) : []));
  return repeated(attributes, SEVERAL);
}
