import defaults from "./prompts.json" with { type: "json" };

export type Prompts = Readonly<Record<keyof typeof defaults, string>>;

/** Any of the prompts, each as a text or as a list of its lines. */
export type PromptOverrides = { readonly [Name in keyof Prompts]?: string | readonly string[] };

/** Leaves most of the bounded prompt to the state of play. */
const LONGEST_OVERRIDES = 8_000;

function asText([name, value]: [string, unknown]) {
  if (!Object.hasOwn(defaults, name)) {
    throw new Error(`There is no prompt "${name}". The prompts are ${Object.keys(defaults).join(", ")}.`);
  }
  const lines = [value].flat();
  if (lines.some((line) => typeof line !== "string")) {
    throw new TypeError(`The prompt "${name}" must be a text, or a list of lines.`);
  }
  return [name, lines.join("\n")];
}

const asTexts = (prompts: object) => Object.fromEntries(Object.entries(prompts).map(asText));

export const DEFAULT_PROMPTS: Prompts = Object.freeze(asTexts(defaults));

export function withOverrides(overrides: PromptOverrides = {}): Prompts {
  if (overrides?.constructor !== Object) {
    throw new TypeError('Prompts are an object such as { "role": "You are a careful player." }.');
  }
  const given = asTexts(overrides);
  if (Object.values(given).join("").length > LONGEST_OVERRIDES) {
    throw new RangeError(`Your prompts may hold ${LONGEST_OVERRIDES} characters in all.`);
  }
  return { ...DEFAULT_PROMPTS, ...given };
}

/** Puts values in place of `{name}`. Text that a value holds is never read as a placeholder. */
export const fill = (template: string, values: Record<string, string | number>) =>
  template.replace(/\{(\w+)\}/g, (whole, name) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
