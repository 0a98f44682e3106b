import type { Game, Snapshot } from "../../game/index.js";
import type { Operation } from "../code/routine.js";
import type { Conventions } from "../dialects/conventions.js";
import type { Template } from "../grammar/templates.js";
import { directionOf } from "../map/directions.js";
import { type CellMap, viewOf } from "./cell-map.js";
import { tryUnread } from "./try-step.js";

/** What calibration needs to know about a story. */
export interface Clues {
  templates: Template[];
  /** The code that describes a room. */
  lookSteps: Operation[];
  compass: number[];
  workFlags: number[];
  hasRuleLists: boolean;
  conventions: Conventions;
  nameOf(object: number): string | undefined;
}

export interface Sample {
  object: number;
  name: string;
}

const SAMPLES = 6;

/** Runs commands from one state, after tampering with its objects if need be. */
export class Experiments {
  private readonly start: Snapshot;

  constructor(
    readonly game: Game,
    readonly cells: CellMap,
  ) {
    this.start = game.snapshot();
  }

  rewind() {
    this.game.restore(this.start);
  }

  /** The facts that a command brings about from the first state. */
  run(command: string, tamper?: () => void) {
    this.rewind();
    tamper?.();
    return this.play(command);
  }

  /** The facts that a command brings about from the present state. */
  play(command: string) {
    const { game, cells } = this;
    const before = cells.copy(game.machine.borrowMemory());
    tryUnread(game, command);
    return cells.differences(viewOf(game.machine.borrowMemory()), before, cells.pages);
  }

  /** A few plain objects with names.  */
  samples(nameOf: (object: number) => string | undefined): Sample[] {
    this.rewind();
    const { machine, player, location } = this.game;
    const { objects } = machine;
    if (!player || !location) return [];
    const isObject = (object: number) => object >= 1 && object <= objects.count;
    const named = Array.from({ length: objects.count }, (_, index) => index + 1)
      .filter(
        (object) => object !== player && objects.child(object) === 0 && isObject(objects.parent(object)),
      )
      .sort((a, b) => objects.attributes(a).length - objects.attributes(b).length)
      .map((object) => ({ object, name: nameOf(object) ?? "" }))
      .filter(({ name }) => name && !directionOf(name));
    // The very plainest may be mere data, kept together in one holder, so some come from a holder each.
    const firsts = named.filter(({ object }) => objects.child(objects.parent(object)) === object);
    return [...new Set([...named.slice(0, SAMPLES), ...firsts.slice(0, SAMPLES)])];
  }

  giveToPlayer(sample: number) {
    this.move(sample, this.game.player ?? 0);
  }

  /** A room lists a thing by its name only if it is not scenery, and has been carried. */
  dropAsPlain(sample: number, room: number) {
    for (const attribute of this.game.machine.objects.attributes(sample)) this.toggle(sample, attribute);
    this.giveToPlayer(sample);
    tryUnread(this.game, "inventory");
    this.move(sample, room);
  }

  move(sample: number, to: number) {
    const { objects } = this.game.machine;
    const { parent, sibling, child } = this.game.story.objectLayout;
    const elder = objects.children(objects.parent(sample)).find((other) => objects.sibling(other) === sample);
    this.link(elder ?? objects.parent(sample), elder ? sibling : child, objects.sibling(sample));
    this.link(sample, sibling, objects.child(to));
    this.link(sample, parent, to);
    this.link(to, child, sample);
  }

  toggle(object: number, attribute: number) {
    const { objects } = this.game.machine;
    const memory = this.game.machine.borrowMemory();
    const address = objects.entryAddress(object) + (attribute >> 3);
    this.setByte(address, memory[address] ^ (0x80 >> (attribute & 7)));
  }

  setAllAttributes(objects: number[]) {
    const { machine, story } = this.game;
    for (const entry of objects.map((object) => machine.objects.entryAddress(object)))
      for (let byte = 0; byte < story.objectLayout.attributes / 8; byte++) this.setByte(entry + byte, 0xff);
  }

  private link(object: number, offset: number, target: number) {
    const { machine, story } = this.game;
    const address = machine.objects.entryAddress(object) + offset;
    if (story.objectLayout.linkBytes === 1) this.setByte(address, target);
    else machine.setWord(address, target);
  }

  private setByte(address: number, value: number) {
    const { machine } = this.game;
    machine.setWord(address, (value << 8) | machine.borrowMemory()[address + 1]);
  }
}
