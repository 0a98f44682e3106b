import { z } from "zod";

export const action = z
  .string()
  .max(500)
  .regex(/^\s*[^\r\n]*\s*$/, "Send one command at a time, on one line")
  .describe('One command, such as "north" or "open door". An empty one presses Enter.');

export const inGame = z.object({
  gameId: z.string().max(100).optional().describe("From new_game. Over stdio, the newest game by default."),
});
