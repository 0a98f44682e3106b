import type { Machine } from "../../zmachine/index.js";
import { inventoryWord } from "../ask/questions.js";
import type { Family } from "../family.js";
import { labelOf, nameOf } from "../name-of.js";
import { ancestry, type Body, setLink } from "../object-tree.js";
import { GLOBALS, type Prober, type Tamper } from "./prober.js";
import { walk } from "./walk.js";

const SELF = /^(self ?object|selfobj|yourself|you|me|cretin|player|adventurer)$/i;
const GIFTS = 6;

/** Puts things from all over the game into an object. */
function fill(machine: Machine, holder: number, spared: number[]): void {
  const { objects } = machine;
  const isLoose = (object: number) => objects.child(object) === 0 && objects.sibling(object) === 0;
  const gifts = Array.from({ length: objects.count }, (_, index) => index + 1)
    .filter(
      (object) => isLoose(object) && ![object, objects.parent(object)].some((near) => spared.includes(near)),
    )
    .filter((_, index, all) => index % Math.ceil(all.length / GIFTS) === 0);
  setLink(machine, holder, "child", gifts[0] ?? 0);
  gifts.forEach((gift, index) => {
    setLink(machine, gift, "parent", holder);
    setLink(machine, gift, "sibling", gifts[index + 1] ?? 0);
  });
}

/** The objects that have another parent at each stop of a walk: the player, and any follower. */
function travellers(prober: Prober): number[] {
  const { machine } = prober;
  const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);
  const parents = walk(prober).map(({ state }) => {
    machine.restore(state);
    return objects.map((object) => machine.objects.parent(object));
  });
  const travels = (_: number, index: number) =>
    new Set(parents.map((all) => all[index])).size === parents.length;
  return parents.length > 1 ? objects.filter(travels) : [];
}

/** The object, with all around it, in the global that decides who "me" is. */
function findSelf(prober: Prober, values: number[]): number[] | undefined {
  const plain = prober.ask("examine me");
  return values
    .map((value) => ancestry(prober.rewind(), value))
    .find(
      ([, parent], global) => parent !== undefined && decides(prober, "examine me", plain, global, parent),
    );
}

/** Whether writing a global changes a reply, and lasts. The parser sets its own globals afresh for each command. */
function decides(
  prober: Prober,
  command: string,
  plain: string | null,
  global: number,
  value: number,
): boolean {
  const reply = prober.ask(command, (machine) => machine.setGlobal(global, value));
  return (reply ?? plain) !== plain && prober.machine.global(global) === value;
}

/** Finds the player: of the objects that a global names or that travel, the outermost whose contents "inventory" lists. */
export function findPlayer(prober: Prober, family: Family, nameProperty: number | null): Body | null {
  const machine = prober.rewind();
  const values = GLOBALS.map((global) => machine.global(global));
  const command = inventoryWord(machine);
  const inventory = prober.ask(command);
  const changesInventory = (tamper: Tamper) => (prober.ask(command, tamper) ?? inventory) !== inventory;

  const playerAmong = (objects: number[], leastDepth: number) => {
    const chains = objects
      .map((object) => ancestry(prober.rewind(), object))
      .filter((chain) => chain.length > leastDepth)
      .sort((a, b) => a.length - b.length);
    const emptyHanded = chains.filter(([object]) => machine.objects.child(object) === 0);
    const laden = chains.filter((chain) => !emptyHanded.includes(chain));
    return (
      laden.find(([object]) => changesInventory(() => setLink(machine, object, "child", 0))) ??
      emptyHanded.find(([object]) => changesInventory(() => fill(machine, object, values))) ??
      chains.find(([object]) =>
        SELF.test(nameOf(prober.rewind(), nameProperty, object) || labelOf(machine, object)),
      )
    );
  };
  // Infocom keeps all rooms in one object, so there the player is a level deeper.
  const chain =
    playerAmong([...new Set(values)], family === "zil" ? 2 : 1) ??
    playerAmong(travellers(prober), 1) ??
    findSelf(prober, values);
  if (!chain) return null;

  const [player, parent] = chain;
  const isSource = (global: number) =>
    decides(prober, command, inventory, global, parent) ||
    (family === "dialog" && decides(prober, "examine me", prober.ask("examine me"), global, parent));
  return {
    player,
    playerGlobal: GLOBALS.find((global) => values[global] === player && isSource(global)) ?? null,
    roomHolder: family === "zil" && chain.length > 2 ? chain[chain.length - 1] : 0,
  };
}
