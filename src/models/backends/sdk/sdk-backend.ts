import { type Backend, type BackendRequest, parseJson, type RawReply } from "../backend.js";
import { blamedFeature, type Refused } from "../refused-features.js";
import { sentSettings } from "../sent-settings.js";
import { withoutBlanks } from "./few-optionals.js";
import { toSdkCall } from "./sdk-call.js";
import { askSdk } from "./sdk-reply.js";
import type { CurrentSdkModel } from "./sdk-types.js";

export interface SdkConnection {
  /** Tells one served model from another, so that what is learnt about it lasts for the process. */
  readonly identity?: string;
  readonly keyVariable?: string;
  readonly knownRefusals?: readonly string[];
  modelFor(refused: Refused): CurrentSdkModel;
  /** Given the `Server` header of the first reply. */
  askContextSize?(software?: string): Promise<number | undefined>;
}

interface Learnt {
  refused: Refused;
  contextTokens?: Promise<number | undefined>;
}

const learntByIdentity = new Map<string, Learnt>();

const UNENFORCED = "The server does not enforce this JSON Schema, so it was only shown to the model.";

/** Calls a model of the AI SDK. A call that is refused for a feature which it can do without is sent again without it. */
export function sdkBackend({
  identity,
  keyVariable,
  knownRefusals,
  modelFor,
  askContextSize,
}: SdkConnection): Backend {
  const learnt = learntByIdentity.get(identity ?? "") ?? { refused: new Set(knownRefusals) };
  if (identity) learntByIdentity.set(identity, learnt);

  async function send(request: BackendRequest, refused: Refused): Promise<RawReply> {
    const model = modelFor(refused);
    const { call, settings: given, hasBlanks, unenforced } = toSdkCall(model, request, refused);
    const answer = await askSdk(model, call, request);
    if (refused !== learnt.refused) learnt.refused = new Set([...learnt.refused, ...refused]);
    learnt.contextTokens ??= askContextSize?.(answer.headers?.server);
    backend.contextTokens ??= await learnt.contextTokens;
    const { reply } = answer;
    const { settings, warnings } = sentSettings(request, given, answer);
    const object = hasBlanks ? parseJson(reply.text) : undefined;
    // A server that gives no reason has still stopped at the bound, if it wrote that much.
    const isCut =
      reply.finishReason === "other" && Number(reply.usage?.outputTokens) >= Number(settings.maxOutputTokens);
    return {
      ...reply,
      finishReason: isCut ? "length" : reply.finishReason,
      text: object ? JSON.stringify(withoutBlanks(object, request.jsonSchema)) : reply.text,
      settings,
      warnings: [...(reply.warnings ?? []), ...warnings, ...(unenforced ? [UNENFORCED] : [])],
    };
  }

  async function call(request: BackendRequest, refused = learnt.refused): Promise<RawReply> {
    try {
      return await send(request, refused);
    } catch (error) {
      const feature = blamedFeature(error, request, refused);
      if (!feature) throw error;
      return call(request, new Set([...refused, feature]));
    }
  }
  const backend: Backend = { call, keyVariable };
  return backend;
}
