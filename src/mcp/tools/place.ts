import { z } from "zod";
import type { Moment } from "../../playthrough/index.js";

/** Where a save or a kept game stands. */
export const placeSchema = z.object({
  step: z.number(),
  room: z.string().nullable(),
  score: z.number().nullable(),
});

type Place = z.infer<typeof placeSchema>;

export const placeOf = ({ number, room, score }: Moment): Place => ({
  step: number,
  room: room?.name ?? null,
  score,
});

export const describePlace = ({ step, room, score }: Place) =>
  `step ${step}, ${room ?? "room unknown"}, score ${score ?? "unknown"}`;
