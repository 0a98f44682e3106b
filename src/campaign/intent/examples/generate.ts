import { INTENTS } from "../intents.js";
import { createPicker } from "../picker.js";
import { type Example, toExamples } from "./index.js";
import { PHRASES } from "./phrases.js";
import { TEMPLATES } from "./templates.js";

const PER_INTENT = 500;

/** Fills the templates, the same way every time. */
export function generateExamples(): Example[] {
  const pick = createPicker();
  const fillers = new Map(Object.entries(PHRASES).map(([slot, list]) => [slot, list.split(/\|\s*/)]));
  const fill = (text: string): string =>
    text.replace(/{(\w+)}/g, (_, slot) => fill(pick(fillers.get(slot) ?? [])));
  return INTENTS.flatMap((intent) => {
    const templates = toExamples(TEMPLATES).filter((template) => template.intent === intent);
    return Array.from({ length: PER_INTENT }, (_, i) => ({
      intent,
      text: fill(templates[i % templates.length].text),
    }));
  });
}
