export const INTENTS = ["story", "combat", "dialogue", "info", "planning", "level_up"] as const;

export type Intent = (typeof INTENTS)[number];
