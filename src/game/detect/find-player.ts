import type { Machine } from "../../zmachine/index.js";
import { inventoryWord } from "../ask/questions.js";
import type { Family } from "../family.js";
import { labelOf, nameOf } from "../surroundings/name-of.js";
import { ancestry, type Body, setLink } from "../surroundings/object-tree.js";
import { GLOBALS, type Prober, type Tamper } from "./prober.js";
import { walk } from "./walk.js";

const SELF = /^(self ?object|selfobj|yourself|you|me|cretin|player|adventurer)$/i;
const GIFTS = 6;
/** The compiler keeps at least these first globals for itself. */
const DIALOG_REGISTERS = 32;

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

/** Dialog lists only what is marked as held, so its player is found otherwise: by the global whose object looks. */
function findViewer(prober: Prober, values: number[]): Body | null {
  const view = prober.ask("look");
  const playerGlobal = values.findIndex((value, global) => {
    const [, parent] = ancestry(prober.rewind(), value);
    return (
      global >= DIALOG_REGISTERS && parent !== undefined && decides(prober, "look", view, global, parent)
    );
  });
  return playerGlobal < 0 ? null : { player: values[playerGlobal], playerGlobal, roomHolder: 0 };
}

/** Finds the player: of the objects that a global names or that travel, the outermost whose contents "inventory" lists. */
export function findPlayer(prober: Prober, family: Family, nameProperty: number | null): Body | null {
  const machine = prober.rewind();
  const values = GLOBALS.map((global) => machine.global(global));
  const viewer = family === "dialog" ? findViewer(prober, values) : null;
  if (viewer) return viewer;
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
      chains.find(([object]) => isSelf(object))
    );
  };
  const isSelf = (object: number) =>
    SELF.test(nameOf(prober.rewind(), nameProperty, object) || labelOf(machine, object));
  // Infocom keeps all rooms in one object, so there the player is a level deeper.
  const chain =
    playerAmong([...new Set(values)], family === "zil" ? 2 : 1) ?? playerAmong(travellers(prober), 1);
  if (!chain) return null;

  // Emptying the player's seat changes the inventory too.
  const seated = prober.rewind().objects.children(chain[0]).find(isSelf);
  const [player, parent] =
    seated && !isSelf(chain[0]) && values.includes(seated) ? [seated, chain[0]] : chain;
  const isSource = (global: number) => decides(prober, command, inventory, global, parent);
  return {
    player,
    playerGlobal: GLOBALS.find((global) => values[global] === player && isSource(global)) ?? null,
    roomHolder: family === "zil" && chain.length > 2 ? chain[chain.length - 1] : 0,
  };
}
