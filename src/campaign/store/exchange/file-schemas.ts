import { z } from "zod";
import { LIMITS } from "../../turn/proposal/changes.js";
import { startSchema } from "../../turn/start.js";

const text = z.string().max(4 * LIMITS.narration);
const texts = z.array(text);
const count = z.int().min(0);
const choices = z.array(z.looseObject({ id: text, label: text }));

const turn = z.looseObject({
  number: count,
  input: text,
  said: text,
  route: z.object({ rule: z.int(), name: text, agent: text, reason: text }),
  rolls: z.array(z.looseObject({ label: text, text, success: z.boolean().optional() })),
  events: texts,
  narration: text,
  warnings: texts,
  choices,
  command: z.looseObject({
    agent: text,
    changes: z.array(z.looseObject({ type: text })),
    suggestions: texts,
  }),
});

const lore = z.array(
  z.looseObject({
    kind: z.enum(["character", "place", "quest"]),
    name: text,
    description: text,
    notes: texts,
    status: text,
    rewarded: texts,
    turn: count,
    sequence: count,
  }),
);

const recordedTurn = turn.extend({ facts: texts, lore, changed: z.looseObject({}), unset: texts.optional() });

export const fileSchema = z.object({
  stateVersion: z.int().min(1),
  checksum: text,
  start: startSchema,
  state: z.looseObject({}),
  opening: recordedTurn,
  turns: z.array(recordedTurn),
});

const effects = z.array(z.looseObject({ name: text, until: z.number() }));

/** Version 1 has no checksum, and only the last state. */
export const firstFileSchema = z.object({
  start: startSchema,
  turns: z.array(turn),
  state: z.looseObject({
    title: text,
    premise: text,
    tone: text,
    location: text,
    summary: text,
    seed: count,
    turn: count,
    clock: count,
    flags: z.record(text, z.boolean()),
    hero: z.looseObject({
      picks: z.record(text, texts),
      adjustments: z.record(text, z.int()),
      level: z.int().min(1).max(20),
      xp: count,
      hp: count,
      tempHp: count,
      dead: z.boolean(),
      spent: z.record(text, count),
      effects,
      copper: count,
      inventory: z.array(z.object({ name: text, quantity: count, equipped: z.boolean() })),
    }),
    encounter: z
      .looseObject({
        round: count,
        foes: z.array(z.looseObject({ name: text, monster: text, hp: count, effects })),
      })
      .nullable(),
    choices,
    lore,
  }),
});
export type FirstFile = z.infer<typeof firstFileSchema>;
