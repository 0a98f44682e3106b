import { z } from "zod";
import { describeAttempt, describeScore, describeSighting } from "../../agents/notebook/index.js";

const known = z.number().nullable();
const sense = z.string().nullable();

export const sightingSchema = z.object({
  name: z.string(),
  description: sense,
  play: sense.describe("The command, if looking at it for real would change the game"),
  scores: z.boolean().describe("Whether that command earns points"),
});

/** What every tool that moves a game answers with. */
export const gameViewSchema = z.object({
  gameId: z.string(),
  game: z.string(),
  seed: z.number(),
  step: z.number().describe("Commands played since the start"),
  text: z.string().describe("The game's reply"),
  screen: sense.describe("While the game waits for one key: its upper window, where menus are drawn"),
  display: sense.describe("The reply with all that the story has drawn, where that is more than `text`"),
  otherStatus: z.array(z.string()).describe("What else the status line shows, such as a clock"),
  notice: z.string().nullable().describe("The server's own remark, such as why a walk stopped"),
  reward: z.number().describe("The change of score"),
  score: known,
  maxScore: known,
  moves: known,
  done: z.boolean(),
  over: z.boolean().describe("Play cannot go on. A death that it survives is `done`, but not this"),
  won: z.boolean(),
  asking: z.boolean().describe("The game waits for an answer or a key, not for a command"),
  location: z.object({ id: z.number(), name: z.string() }).nullable(),
  look: sense,
  listen: sense,
  inventory: sense,
  examined: z.array(sightingSchema).describe("What examining says of each thing that is new"),
  exits: sense.describe("This room on the map: its passages, unexplored and refused ways, and things"),
  triedHere: z.array(z.object({ command: z.string(), result: z.string(), times: z.number() })),
});

export type GameView = z.infer<typeof gameViewSchema>;

const PRESS_A_KEY = "The game waits for one key: an action's first character, or Enter for an empty action.";

export function describeView(view: GameView): string {
  const sections = {
    Look: view.look && !view.text.includes(view.look) && view.look,
    Examined: view.examined.map(describeSighting).join("\n"),
    Listen: view.listen,
    Inventory: view.inventory,
    Exits: view.exits,
    "Already tried here": view.triedHere.map(describeAttempt).join("\n"),
  };
  const standing = [
    `${describeScore(view)}${view.reward ? ` (${view.reward > 0 ? "+" : ""}${view.reward})` : ""}`,
    view.moves !== null && `Moves: ${view.moves}`,
    ...view.otherStatus,
    `Step: ${view.step}`,
    view.done && (view.won ? "GAME WON" : view.over ? "GAME OVER" : "You died, but play goes on"),
  ];
  const paragraphs = [
    view.display ?? view.text,
    view.notice && `[${view.notice}]`,
    view.screen !== null && view.display === null && `[${PRESS_A_KEY}]`,
    // The room would only hide the question.
    ...Object.entries(view.asking ? {} : sections).map(([title, text]) => text && `## ${title}\n${text}`),
    `[${standing.filter(Boolean).join(" | ")}]`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}
