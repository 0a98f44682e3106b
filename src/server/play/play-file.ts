import { z } from "zod";
import { parseStored } from "../../evaluation/files/formats.js";
import { readText, splitLines } from "../../evaluation/files/json-lines.js";
import { writeWhole } from "../../game/index.js";
import { type PlayTurn, playSchema, turnSchema } from "./schemas.js";

const STAMP = { format: "lanthorn-play", version: 1 } as const;

const aboutSchema = playSchema.pick({ game: true, title: true, seed: true, branchedAt: true });
const headerSchema = aboutSchema.extend({
  format: z.literal(STAMP.format),
  version: z.literal(STAMP.version, `this Lanthorn reads only version ${STAMP.version}`),
});

export type About = z.infer<typeof aboutSchema>;

/** A header, then a line for each turn. */
export function writePlay(file: string, about: About, turns: PlayTurn[]): void {
  writeWhole(file, [{ ...STAMP, ...about }, ...turns].map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** `from` counts as it does for `slice`. */
export function readPlay(file: string, from = 0): { about: About; turns: PlayTurn[] } {
  const [header = "", ...lines] = splitLines(readText(file)).filter((line) => line.trim());
  return {
    about: aboutSchema.parse(parseStored(headerSchema, header, file)),
    turns: lines.slice(from).map((line) => parseStored(turnSchema, line, file)),
  };
}
