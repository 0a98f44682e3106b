import { INTENTS, type Intent } from "../intents.js";
import { background } from "./background.js";
import { combat } from "./combat.js";
import { dialogue } from "./dialogue.js";
import { info } from "./info.js";
import { levelUp } from "./level-up.js";
import { planning } from "./planning.js";
import { story } from "./story.js";

export interface Example {
  text: string;
  intent: Intent;
}

const lines = (text: string) => text.trim().split("\n");

export const toExamples = (texts: Record<Intent, string>): Example[] =>
  INTENTS.flatMap((intent) => lines(texts[intent]).map((text) => ({ text, intent })));

export const EXAMPLES = toExamples({ story, combat, dialogue, info, planning, level_up: levelUp });

export const BACKGROUND = lines(background);
