import { type Model, ModelError, type ModelSource, openModel } from "../../models/index.js";
import { CampaignError } from "../errors.js";
import { type Embedder, type IntentClassifier, loadEmbedder, loadIntentClassifier } from "../intent/index.js";

export interface Understanding {
  classifier: IntentClassifier | null;
  embedder: Embedder | null;
}

export interface ServiceOptions {
  /** The narrator, as `provider:name`, a model of your own or one of the AI SDK; LANTHORN_MODEL by default. */
  model?: ModelSource;
  /** The embedding model's name or folder. With `false` there is no rule 7, and memory is searched by words alone. */
  embeddingModel?: string | false;
  /** Where warnings are logged; standard error by default. */
  onWarning?: (warning: string) => void;
}

/** What a turn may call on. Each is loaded only when a turn first needs it. */
export interface TurnServices {
  /** The usual narrator, unless another is named. */
  model(source?: ModelSource): Promise<Model>;
  understanding(): Promise<Understanding>;
  warn(warning: string): void;
}

/** A model that thinks long or runs on a CPU needs minutes. Node's fetch waits no longer than this. */
const PATIENCE_SECONDS = 300;

async function resolveModel(model?: ModelSource): Promise<Model> {
  try {
    // A failed turn goes back to the player at once, and is never tried again behind their back.
    const timeoutSeconds = typeof model === "object" ? undefined : PATIENCE_SECONDS;
    return await openModel(model, { retries: 0, timeoutSeconds });
  } catch (error) {
    throw error instanceof ModelError
      ? new CampaignError("no_model", `This turn needs a narrator. ${error.message}`)
      : error;
  }
}

export function createServices({ model, embeddingModel, onWarning }: ServiceOptions): TurnServices {
  const warn = onWarning ?? ((warning) => console.warn(`lanthorn: ${warning}`));
  let understanding: Promise<Understanding> | undefined;

  /** A provider repeats its warning with every reply; the user needs it once. */
  const warned = new Set<string>();
  const heeded = (narrator: Model): Model => ({
    name: narrator.name,
    async generate(request) {
      const reply = await narrator.generate(request);
      for (const warning of reply.warnings ?? []) {
        if (!warned.has(warning)) warn(warning);
        warned.add(warning);
      }
      return reply;
    },
  });

  async function loadUnderstanding(): Promise<Understanding> {
    try {
      if (embeddingModel !== false) {
        const options = { model: embeddingModel };
        return { embedder: await loadEmbedder(options), classifier: await loadIntentClassifier(options) };
      }
    } catch (error) {
      warn(`Going on without the intent classifier. ${error instanceof Error ? error.message : error}`);
    }
    return { classifier: null, embedder: null };
  }
  return {
    warn,
    model: async (source = model) => heeded(await resolveModel(source)),
    understanding: () => (understanding ??= loadUnderstanding()),
  };
}
