import { z } from "zod";
import { createObservation, type Progress, type State } from "../../environment/index.js";
import { extendTrail, stepsOf, type Trail } from "./remote-games.js";

export interface RemoteHidden extends Progress {
  readonly done: boolean;
  readonly asking: boolean;
  readonly awaitsKey: boolean;
  readonly otherStatus: readonly string[];
  readonly trail: Trail;
}

const FORMAT = { format: "lanthorn-mcp-state", version: 1 } as const;
const known = z.number().nullable();

const storedSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  game: z.string(),
  commands: z.array(z.string()),
  prompt: z.string(),
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), content: z.string() })),
  progress: z.object({
    seed: z.number(),
    episodeStep: z.number(),
    lastAction: z.string().nullable(),
    score: known,
    maxScore: known,
    moves: known,
    done: z.boolean(),
    won: z.boolean(),
    asking: z.boolean(),
    awaitsKey: z.boolean().default(false),
    otherStatus: z.array(z.string()).default([]),
    location: z.object({ id: z.number(), name: z.string() }).nullable(),
  }),
});

export function writeRemoteState({
  observation,
  hidden: { trail, ...progress },
}: State<RemoteHidden>): string {
  const commands = stepsOf(trail)
    .slice(1)
    .map(({ command }) => command);
  const { prompt, messages } = observation;
  return JSON.stringify({ ...FORMAT, game: trail.start.game, commands, prompt, messages, progress });
}

export function readRemoteState(text: string, tasks: readonly string[]): State<RemoteHidden> {
  const { data, error } = storedSchema.safeParse(JSON.parse(text));
  if (error) throw new Error(`This is not a state of an MCP environment.\n${z.prettifyError(error)}`);
  const { game, commands, prompt, messages, progress } = data;
  const taskIndex = tasks.indexOf(game);
  if (taskIndex < 0) throw new Error(`This state is of ${game}, which this environment does not play.`);
  const first: Trail = { start: { game, seed: progress.seed }, step: 0, command: "", earlier: null };
  const trail = commands.reduce(extendTrail, first);
  return { observation: createObservation(prompt, messages), hidden: { ...progress, taskIndex, trail } };
}
