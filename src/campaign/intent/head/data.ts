import { readFileSync } from "node:fs";
import { packageFile } from "../../../files/package-files.js";
import { INTENTS, type Intent } from "../intents.js";
import { createPicker } from "./picker.js";

export interface Example {
  text: string;
  intent: Intent;
}

const GENERATED_PER_INTENT = 500;

export const dataFile = (name: string): string => packageFile(`data/intent/${name}`);
const read = (name: string) => readFileSync(dataFile(name), "utf8");
const lines = (name: string) => read(`${name}.txt`).trim().split(/\r?\n/);

export const writtenExamples = (): Example[] =>
  INTENTS.flatMap((intent) => lines(`examples/${intent}`).map((text) => ({ text, intent })));

export const background = (): string[] => lines("background");

export const phrases = (): Record<string, string[]> => JSON.parse(read("phrases.json"));

export const shippedHead = (): { version: number; examplesHash: string; head: unknown } =>
  JSON.parse(read("trained-head.json"));

/** Fills the templates, the same way every time. */
export function generateExamples(): Example[] {
  const pick = createPicker();
  const fillers = phrases();
  const fill = (text: string): string => text.replace(/{(\w+)}/g, (_, slot) => fill(pick(fillers[slot])));
  return INTENTS.flatMap((intent) => {
    const templates = lines(`templates/${intent}`);
    return Array.from({ length: GENERATED_PER_INTENT }, (_, i) => ({
      intent,
      text: fill(templates[i % templates.length]),
    }));
  });
}
