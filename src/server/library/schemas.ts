import { z } from "@hono/zod-openapi";
import { known } from "../http/openapi.js";

export const gameId = z.string().max(64).describe("A book's id, from /api/library.");

export const bookSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    maxScore: known,
    shelf: z.enum(["bundled", "suite", "uploaded"]),
    installed: z.boolean(),
  })
  .openapi("Book");

export const renamingSchema = z.strictObject({ title: z.string().trim().min(1).max(80) });

export type Book = z.infer<typeof bookSchema>;
