import { z } from "zod";
import type { EpisodeContext, Json, Step, View } from "../../agents/agent.js";
import { REASONING_EFFORTS } from "../../models/model.js";
import type { Callbacks } from "./python-process.js";

const requestSchema = z
  .strictObject({
    system: z.string(),
    purpose: z.string(),
    temperature: z.number(),
    topP: z.number(),
    maxOutputTokens: z.int(),
    stopSequences: z.array(z.string()),
    reasoningEffort: z.enum(REASONING_EFFORTS),
    seed: z.int(),
    logprobs: z.boolean(),
    jsonSchema: z.looseObject({}),
    stableMessages: z.int(),
    acceptCutReply: z.boolean(),
  })
  .partial()
  .extend({
    messages: z.array(
      z.object({
        role: z.enum(["user", "assistant"], "expected user or assistant; give a system prompt as system="),
        content: z.string(),
      }),
    ),
  });

function checkRequest(given: object) {
  const { data, error } = requestSchema.safeParse(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
  );
  if (data) return data;
  throw new TypeError(`generate: ${[...error.issues[0].path, error.issues[0].message].join(": ")}.`);
}

/** Python reads a field that is missing as an error, and has no use for the prompts that it wrote itself. */
export function stepForPython({ calls, ...step }: Step) {
  const { external = false, invalid = false, undone = false, playedOn = null } = step;
  const replies = calls.map(({ model, purpose = null, reply, usage }) => ({ model, purpose, reply, usage }));
  return { ...step, external, invalid, undone, playedOn, calls: replies };
}

/** An episode's side of the pipe: views as plain data, and the answers to what Python asks about them. */
export function pythonEpisode(context: EpisodeContext) {
  const views: View[] = [];
  const services: Callbacks = {
    messages: (id: number) => views[id].observation.messages,
    aid: (id: number, name: "peek", args: [string]) => views[id].aids[name]?.(...args),
    progress: (status: Record<string, Json>) => context.progress(status),
    async model(source: string | null) {
      const { name, contextTokens = null } = await open(source);
      return { name, contextTokens };
    },
    generate: async (source: string | null, request: object) =>
      (await open(source)).generate(checkRequest(request)),
  };

  const models = new Map<string | null, ReturnType<EpisodeContext["model"]>>();
  function open(source: string | null) {
    const model = models.get(source) ?? context.model(source ?? undefined);
    models.set(source, model);
    return model;
  }

  function show(view: View) {
    const { prompt, text } = view.observation;
    return { ...view, id: views.push(view) - 1, observation: { prompt, text }, aids: Object.keys(view.aids) };
  }
  return { services, show };
}
