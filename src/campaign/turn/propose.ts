import { z } from "zod";
import { generateObject, type Model, type ModelRequest } from "../../models/index.js";
import { FINISH_CHOICES } from "../modals/active-modal.js";
import { AGENTS, type AgentName } from "../routing/agents.js";
import { PREFIX } from "../routing/parse-input.js";
import { clip, slug } from "../text.js";
import { type Change, changeSchema, LIMITS, plainText } from "./changes.js";
import type { Command } from "./resolve-turn.js";

const MOST_CHANGES = 12;
export const MOST_SUGGESTIONS = 3;
export const suggestionSchema = plainText(100);

/** Loose, so that one bad change costs a warning and not the turn. */
const replySchema = z.looseObject({
  changes: z.array(z.unknown()),
  suggestions: z.array(z.unknown()).nullish(),
  summary: z.string().nullish(),
});

const schemas = new Map<string, object>();

/** What the model is asked for: exactly the agent's own changes. */
function askedSchema(agent: AgentName, summarize: boolean): object {
  const key = `${agent} ${summarize}`;
  const allowed = changeSchema.options.filter((option) =>
    AGENTS[agent].changes.includes(option.shape.type.value),
  );
  const schema =
    schemas.get(key) ??
    z
      .object({
        changes:
          allowed.length > 0 ? z.array(z.union(allowed)).max(MOST_CHANGES) : z.array(z.string()).max(0),
        suggestions: z.array(suggestionSchema).max(MOST_SUGGESTIONS),
        ...(summarize && { summary: z.string().max(LIMITS.summary) }),
      })
      .toJSONSchema({ target: "draft-7" });
  schemas.set(key, schema);
  return schema;
}

const printable = (text: string) => clip(text.replace(/[{}\p{Cc}]/gu, " "), 120);

/** Returns the change, or why it is refused. */
function readChange(proposed: unknown, agent: AgentName): Change | string {
  // Models often write null for a field that they mean to leave out.
  const fields = Object.fromEntries(Object.entries(proposed ?? {}).filter(([, value]) => value !== null));
  if (typeof fields.type !== "string") return "Refused a change that has no type.";
  const type = slug(fields.type);
  if (!AGENTS[agent].changes.some((allowed) => allowed === type)) {
    return `Refused ${printable(type)}: the ${agent} agent may not propose it.`;
  }
  const { data, error } = changeSchema.safeParse({ ...fields, type });
  if (data) return data;
  const [{ path, message }] = error.issues;
  return `Refused ${type}: ${printable([...path, message].join(": "))}.`;
}

const imitatesCode = (label: string) =>
  PREFIX.test(label) ||
  Object.values(FINISH_CHOICES).some(({ id }) => slug(label).includes(id.split("_", 3).join("_")));

function readProposal(reply: z.infer<typeof replySchema>, agent: AgentName) {
  const { changes: proposed, suggestions: suggested, summary, ...extra } = reply;
  const read = proposed.slice(0, MOST_CHANGES).map((change) => readChange(change, agent));
  const warnings = read.filter((entry) => typeof entry === "string");
  if (proposed.length > MOST_CHANGES) warnings.push(`Refused all changes after the first ${MOST_CHANGES}.`);
  if (Object.keys(extra).length > 0)
    warnings.push(
      `Refused ${printable(Object.keys(extra).join(", "))}: only typed changes alter the campaign.`,
    );

  const offered = (suggested ?? []).slice(0, 2 * MOST_SUGGESTIONS);
  const labels = offered
    .flatMap((label) => suggestionSchema.safeParse(label).data ?? [])
    .filter((label) => !imitatesCode(label));
  if (labels.length < offered.length) warnings.push("Refused a suggestion that was not a plain action.");

  const command: Command = {
    agent,
    changes: read.filter((entry) => typeof entry !== "string"),
    suggestions: [...new Set(labels)].slice(0, MOST_SUGGESTIONS),
    ...(summary?.trim() && { summary: clip(summary.replace(/[\s\p{Cc}]+/gu, " ").trim(), LIMITS.summary) }),
  };
  return { command, warnings };
}

export async function propose(model: Model, request: ModelRequest, agent: AgentName, summarize: boolean) {
  const jsonSchema = askedSchema(agent, summarize);
  const strictlyAsked: Model = {
    name: model.name,
    generate: (loose) => model.generate({ ...loose, jsonSchema }),
  };
  const { object } = await generateObject(strictlyAsked, request, replySchema);
  return readProposal({ ...object, summary: summarize ? object.summary : null }, agent);
}
