import type { Machine } from "../../zmachine/index.js";
import type { Prober, Tamper } from "../detect/prober.js";
import { listedThings } from "./listed-things.js";
import { closingScore, statedMaxScore, statedScore } from "./numbers-in.js";
import { roomTitle } from "./room-title.js";

export const NONSENSE = "qxzj";
const INVENTORY_WORDS = ["inventory", "i", "inv"];

/** The score, by the reply to "score" or else the status line. */
export function askScore(prober: Prober): number | null {
  const { upperWindow } = prober.rewind();
  return statedScore(prober.askThrough("score") ?? "") ?? statedScore(upperWindow);
}

export const askMaxScore = (prober: Prober): number | null =>
  statedMaxScore(prober.askThrough("score") ?? "");

/** What "look" calls the room, or "". */
export function askRoom(prober: Prober, tamper?: Tamper, read = roomTitle): string {
  const reply = prober.ask("look", tamper);
  // Where the next turn is the player's last, whatever it is spent on, the reply tells of that and not of the room.
  return reply === null || closingScore(reply) !== null ? "" : read(reply, prober.machine.upperWindow);
}

/** Whether a prompt tells "look" from nonsense, as a question does not. */
export function understandsLook(prober: Prober): boolean {
  const [sense, nonsense] = ["look", NONSENSE].map((command) => prober.ask(command)?.replace(command, ""));
  return sense !== nonsense;
}

/** The word that this story takes for "inventory". Some have a dictionary of their own making. */
export const inventoryWord = ({ dictionary }: Machine): string =>
  INVENTORY_WORDS.find((word) => dictionary.lookup(word) !== 0) ?? INVENTORY_WORDS[0];

/** The things that "inventory" lists, or null if the game does not say. */
export const askInventory = (prober: Prober, tamper?: Tamper): string[] | null =>
  listedThings(prober.ask(inventoryWord(prober.machine), tamper) ?? "");
