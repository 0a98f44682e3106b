import { z } from "zod";

export const action = z
  .string()
  .trim()
  .max(500)
  .refine((command) => !/[\r\n]/.test(command), "Send one command at a time, on one line")
  .describe('One command, such as "north" or "open door". An empty one presses Enter.');

export const inGame = z.object({
  gameId: z.string().max(100).optional().describe("From new_game. Over stdio, the newest game by default."),
});
