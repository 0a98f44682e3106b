import type { Machine } from "../../zmachine/index.js";
import { GLOBALS, type Prober } from "./prober.js";

export interface Body {
  /** The player's object at the start. */
  player: number;
  /** The global that names the player, in a game that can change bodies. */
  playerGlobal: number | null;
  /** The object that holds all rooms, as in Infocom's games; otherwise 0. */
  roomHolder: number;
}

/** An object, its parent, and so on up. It ends even where the tree has a cycle. */
export function ancestry(machine: Machine, object: number): number[] {
  const { objects } = machine;
  const chain: number[] = [];
  for (let at = object; at > 0 && at <= objects.count && !chain.includes(at); at = objects.parent(at))
    chain.push(at);
  return chain;
}

function setLink(
  machine: Machine,
  object: number,
  link: "parent" | "sibling" | "child",
  value: number,
): void {
  const index = ["parent", "sibling", "child"].indexOf(link);
  const entry = machine.objects.entryAddress(object);
  if (machine.story.version > 3) machine.setWord(entry + 6 + 2 * index, value);
  else machine.setWord(entry + 4 + index, (value << 8) | machine.memory[entry + 5 + index]);
}

/** Finds the player: the outermost object whose contents show in the reply to "inventory". */
export function findPlayer(prober: Prober): Body | null {
  const machine = prober.rewind();
  const { objects } = machine;
  const values = GLOBALS.map((global) => machine.global(global));
  const chains = [...new Set(values)]
    .map((value) => ancestry(machine, value))
    .filter((chain) => chain.length > 1)
    .sort((a, b) => a.length - b.length);
  const hasRoomHolder = ancestry(machine, values[0]).length === 2;
  const gifts = Array.from({ length: objects.count }, (_, index) => objects.count - index)
    .filter(
      (object) => objects.child(object) === 0 && !values.includes(object) && objects.parent(object) !== 0,
    )
    .filter((_, index, all) => index % Math.ceil(all.length / 6) === 0);

  const inventory = prober.ask("inventory");
  const swapContents = (holder: number) => () => {
    const contents = objects.child(holder) === 0 ? gifts : [];
    setLink(machine, holder, "child", contents[0] ?? 0);
    contents.forEach((gift, index) => {
      setLink(machine, gift, "parent", holder);
      setLink(machine, gift, "sibling", contents[index + 1] ?? 0);
    });
  };
  const chain = chains.find(
    ([object, ...above]) =>
      above.length > (hasRoomHolder ? 1 : 0) && prober.ask("inventory", swapContents(object)) !== inventory,
  );
  if (!chain) return null;

  // Other globals may name the player too, but the parser sets those afresh for each command.
  const [player] = chain;
  const isSource = (global: number) =>
    prober.ask("inventory", () => machine.setGlobal(global, chain[1])) !== inventory &&
    machine.global(global) === chain[1];
  return {
    player,
    playerGlobal: GLOBALS.find((global) => values[global] === player && isSource(global)) ?? null,
    roomHolder: hasRoomHolder ? chain[chain.length - 1] : 0,
  };
}
