import { z } from "zod";
import { generateObject, type Model } from "../../../models/index.js";
import { clip } from "../../../text/clip.js";
import { oneLine } from "../../../text/one-line.js";
import { FINISH_CHOICES } from "../../modals/active-modal.js";
import { changesSchema, fieldsOf, isOptional } from "../../prompts/forms.js";
import type { Question } from "../../prompts/requests.js";
import { PREFIX } from "../../routing/parse-input.js";
import { slug } from "../../text.js";
import type { Command } from "../resolve-turn.js";
import { type Change, type ChangeType, changeSchema } from "./changes.js";
import { LIMITS, plainText } from "./fields.js";

const MOST_CHANGES = 16;
export const MOST_SUGGESTIONS = 3;
const LONGEST_DIRECTION = 1800;
export const suggestionSchema = plainText(100);

/** Loose, so that one bad change costs a warning and not the turn. */
const replySchema = z.looseObject({
  direction: z.unknown().optional(),
  changes: z.array(z.unknown()),
  suggestions: z.array(z.unknown()).nullish(),
  summary: z.string().nullish(),
  goesOn: z.unknown().optional(),
});

export interface Proposal extends Omit<Command, "agent"> {
  /** Why some changes were left out. */
  refusals: string[];
  warnings: string[];
  /** The words that finish a level-up also do something in the story. */
  goesOn: boolean;
  /** As the model wrote it. */
  reply: string;
}

const schemas = new Map<string, object>();

/** What the model is asked for: exactly the changes that the prompt explains. */
function askedSchema({ verbs, summarize, finishing }: Question): object {
  const key = `${verbs} ${summarize} ${finishing}`;
  const known = schemas.get(key);
  if (known) return known;
  const text = { type: "string" };
  const properties = {
    direction: { ...text, maxLength: LONGEST_DIRECTION },
    changes:
      verbs.length > 0
        ? { type: "array", items: changesSchema(verbs), maxItems: MOST_CHANGES }
        : { type: "array", items: text, maxItems: 0 },
    suggestions: { type: "array", items: { ...text, maxLength: 100 }, maxItems: MOST_SUGGESTIONS },
    ...(summarize && { summary: { ...text, maxLength: LIMITS.summary } }),
    ...(finishing && { goesOn: { type: "boolean" } }),
  };
  const schema = {
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
  schemas.set(key, schema);
  return schema;
}

const quotable = (text: string) => clip(text.replace(/[{}\p{Cc}]/gu, " "), 160);

/** Models write null or "" for a field that they mean to leave out, and run over a note's length. */
function tidy(value: unknown, schema?: z.core.JSONSchema.JSONSchema): unknown {
  if (typeof value === "string") {
    const { maxLength = 0 } = schema ?? {};
    return maxLength > LIMITS.name ? clip(oneLine(value), maxLength) : value;
  }
  if (Array.isArray(value))
    return schema ? value.map((item) => tidy(item, schema.items as typeof schema)) : value;
  if (!value || typeof value !== "object" || !schema?.properties) return value;
  const fields = schema.properties as Record<string, typeof schema>;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, inner]) => inner !== null && inner !== "")
      .map(([field, inner]) => [field, tidy(inner, fields[field])]),
  );
}

/** Returns the change, or why it is refused. */
function readChange(proposed: unknown, verbs: readonly ChangeType[]): Change | string {
  const named = (proposed as { type?: unknown } | null)?.type;
  if (typeof named !== "string") return "Refused a change that has no type.";
  const type = verbs.find((verb) => verb === slug(named));
  if (!type) return `Refused ${quotable(slug(named))}: it is not a change that this turn can make.`;
  const properties = fieldsOf(type);
  const fields = Object.entries(tidy(proposed, { properties }) as object).filter(([field, value]) =>
    field === "when" ? value !== "always" : !(value === 0 && isOptional(type, field)),
  );
  const { data, error } = changeSchema.safeParse({ ...Object.fromEntries(fields), type });
  if (data) return data;
  // The player reads a refusal, so that of a plot quotes none of it.
  if (type === "plot") return "Refused plot: it does not follow its form.";
  const [{ path, message }] = error.issues;
  return `Refused ${type}: ${quotable([...path, message].join(": "))}.`;
}

const imitatesCode = (label: string) =>
  PREFIX.test(label) ||
  Object.values(FINISH_CHOICES).some(({ id }) => slug(label).includes(id.split("_", 3).join("_")));

export async function propose(model: Model, question: Question, signal?: AbortSignal): Promise<Proposal> {
  const request = { ...question.request, jsonSchema: askedSchema(question), signal };
  const { object, text } = await generateObject(model, request, replySchema);
  const { direction, changes, suggestions, summary, goesOn, ...extra } = object;

  const read = changes.slice(0, MOST_CHANGES).map((change) => readChange(change, question.verbs));
  const refusals = read.filter((entry) => typeof entry === "string");
  if (changes.length > MOST_CHANGES) refusals.push(`Refused all changes after the first ${MOST_CHANGES}.`);

  const warnings: string[] = [];
  if (Object.keys(extra).length > 0)
    warnings.push(
      `Refused ${quotable(Object.keys(extra).join(", "))}: only typed changes alter the campaign.`,
    );
  const offered = (suggestions ?? []).slice(0, 2 * MOST_SUGGESTIONS);
  const labels = offered
    .flatMap((label) => suggestionSchema.safeParse(label).data ?? [])
    .filter((label) => !imitatesCode(label));
  if (labels.length < offered.length) warnings.push("Refused a suggestion that was not a plain action.");

  return {
    changes: read.filter((entry) => typeof entry !== "string"),
    suggestions: [...new Set(labels)].slice(0, MOST_SUGGESTIONS),
    ...(question.summarize && summary?.trim() && { summary: clip(oneLine(summary), LIMITS.summary) }),
    ...(typeof direction === "string" &&
      direction.trim() && { direction: clip(oneLine(direction), LONGEST_DIRECTION) }),
    refusals,
    warnings,
    goesOn: goesOn === true,
    reply: text,
  };
}
