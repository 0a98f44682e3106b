import { z } from "zod";

export const LONGEST_ACTION = 500;

export const action = z
  .string()
  // A lone space is a key.
  .overwrite((command) => (command === " " ? command : command.trim()))
  .max(LONGEST_ACTION)
  .refine((command) => !/[\r\n]/.test(command), "Send one command at a time, on one line")
  .describe('One command, such as "north" or "open door". An empty one presses Enter.');

export const gameId = z.string().max(100).describe("From new_game");

/** Strict, because a misspelt argument that was ignored would act on another game or another save. */
export const inGame = z.strictObject({
  gameId: gameId.optional().describe("From new_game. Over stdio, the newest game by default."),
});

/** Of a text whose things are examined. */
export const LONGEST_TEXT = 20_000;
