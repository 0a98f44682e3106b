import { z } from "@hono/zod-openapi";
import { count, known, seed } from "../http/openapi.js";
import { gameId } from "../library/schemas.js";
import { LIMITS } from "../limits.js";
import { mapSchema, roomSchema } from "../map-view.js";

export const command = z.string().max(LIMITS.commandLength);

export const newPlaySchema = z.strictObject({ game: gameId, seed: seed.optional() });

const expectedTurn = count
  .optional()
  .describe("The last turn that the caller knows. If the game is elsewhere, nothing is played: 409.");

export const commandSchema = z.strictObject({ command, expectedTurn });
export const journeySchema = z.strictObject({ room: z.int(), expectedTurn });

export const turnSchema = z
  .object({
    number: count.describe("0 is the opening."),
    command: z.string().nullable(),
    text: z.string(),
    reward: z.number(),
    score: known,
    room: roomSchema,
  })
  .openapi("PlayTurn");

const style = z.boolean().optional();

const screenSchema = z
  .object({
    statusLine: z.array(z.string()),
    rows: z.array(z.array(z.object({ text: z.string(), reverse: style, bold: style, italic: style }))),
    cursor: z.object({ row: count, column: count }).nullable(),
    awaits: z.enum(["line", "key", "field", "quit"]),
    keys: z.array(z.string()).describe("The named keys that the prompt hears, such as <down>."),
  })
  .openapi("PlayScreen");

const statusSchema = z
  .object({
    moves: known,
    maxScore: known,
    done: z.boolean(),
    over: z.boolean().describe("Play cannot go on. A death that it survives is `done`, but not this."),
    won: z.boolean(),
    prompt: z.enum(["line", "key", "quit"]),
    upperWindow: z.string(),
    screen: screenSchema,
    otherStatus: z.array(z.string()).describe("The status line without the room, the score and the moves."),
    inventory: z.array(roomSchema.unwrap()),
  })
  .openapi("PlayStatus");

export const playUpdateSchema = z
  .object({
    id: z.string().describe("The branch that they are on."),
    turns: z.array(turnSchema).describe("The new turns."),
    status: statusSchema,
    map: mapSchema.optional().describe("Only when it has changed."),
    notice: z.string().optional().describe("Why a journey stopped short."),
  })
  .openapi("PlayUpdate");

const about = { id: z.string(), game: z.string(), title: z.string(), seed, branchedAt: count.nullable() };

export const playSummarySchema = z
  .object({ ...about, last: turnSchema, branchCount: count, updatedAt: z.string() })
  .openapi("PlaySummary");

export const playSchema = z
  .object({ ...about, turns: z.array(turnSchema), status: statusSchema, map: mapSchema })
  .openapi("Play");

export type PlayTurn = z.infer<typeof turnSchema>;
export type PlayUpdate = z.infer<typeof playUpdateSchema>;
export type PlaySummary = z.infer<typeof playSummarySchema>;
export type PlayView = z.infer<typeof playSchema>;
