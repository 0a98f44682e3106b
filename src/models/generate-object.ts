import type { ZodType } from "zod";
import { parseJson } from "./backends/backend.js";
import type { ModelReply, ModelRequest, ModelSource } from "./model.js";
import { ModelError } from "./model-error.js";
import { openModel } from "./open-model.js";
import { withoutSecrets } from "./without-secrets.js";

/** Each place where an object may end costs a reading of it. */
const MOST_ENDS = 20;

/**
 * Asks for JSON that follows `request.jsonSchema`, or else `schema`. A reply that `schema` does not accept is a
 * `ModelError` of kind `reply`.
 */
export async function generateObject<Value>(
  source: ModelSource,
  request: ModelRequest,
  schema: ZodType<Value>,
): Promise<ModelReply & { readonly object: Value }> {
  const model = await openModel(source);
  const jsonSchema = request.jsonSchema ?? schema.toJSONSchema({ io: "input", target: "draft-7" });
  const reply = await model.generate({ ...request, jsonSchema });
  const checked = schema.safeParse(findObject(reply.text));
  if (checked.success) return { ...reply, object: checked.data };
  const [{ path, message }] = checked.error.issues;
  const fault = withoutSecrets(path.length > 0 ? `${message} at ${path.join(".")}` : message);
  throw new ModelError("reply", `${model.name}: the reply is not the JSON that was asked for (${fault})`, {
    usage: reply.usage,
    reply,
  });
}

/** Servers that ignore the schema let a model put a code fence or sentences, braces and all, around the object. */
function findObject(text: string): unknown {
  const braced = (part: string) => parseJson(part.slice(part.indexOf("{"), part.lastIndexOf("}") + 1));
  return braced(text) ?? text.split("```").map(braced).findLast(Boolean) ?? firstObject(text);
}

function firstObject(text: string): unknown {
  const start = text.search(/\{\s*"/);
  const ends = [...text.matchAll(/\}(?!\s*[,\]}])/g)]
    .filter(({ index }) => index > start)
    .slice(0, MOST_ENDS);
  return ends.map(({ index }) => parseJson(text.slice(start, index + 1))).find(Boolean);
}
