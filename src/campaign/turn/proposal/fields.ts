import { z } from "zod";
import { ABILITIES, ABILITY_NAMES } from "../../tables/abilities.js";
import { slug } from "../../text.js";

/** In characters. */
export const LIMITS = { name: 60, note: 240, summary: 900, premise: 4000, input: 4000, narration: 6000 };

const SYNONYMS = new Map([
  ...ABILITIES.map((ability) => [slug(ABILITY_NAMES[ability]), ability] as const),
  ...Object.entries({ experience: "xp", hit_points: "hp", gp: "gold" }),
]);
export const keyword = (text: string) => SYNONYMS.get(slug(text)) ?? slug(text);

export const oneOf = <const Words extends readonly string[]>(words: Words) =>
  z.preprocess((value) => (typeof value === "string" ? keyword(value) : value), z.enum(words));

export const plainText = (length: number) =>
  z
    .string()
    .trim()
    .max(length)
    .refine((text) => slug(text) !== "" && !/[{}\p{Cc}]/u.test(text), "must be plain words on one line");

export const name = plainText(LIMITS.name);
export const note = plainText(LIMITS.note);
export const between = (least: number, most: number) => z.int().min(least).max(most);
/** Makes a change wait on a roll, which the model cannot foresee: "success", "failure:Hold Person". */
export const when = {
  when: z
    .string()
    .trim()
    .max(LIMITS.name + 10)
    .refine(
      (text) => /^(always|(success|failure)(\s*:.+)?)$/i.test(text),
      "must be always, success, failure, success:NAME or failure:NAME",
    )
    .optional(),
};

/** Strict, so that a change which brings its own roll or result is refused. */
export const change = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
