import type { Model } from "../../models/index.js";
import type { Agent, Json } from "../agent.js";
import type { Exploration } from "./exploration.js";
import { explore } from "./explore.js";
import type { ExploreOptions } from "./options.js";

export type ExplorerOptions = Omit<ExploreOptions, "signal" | "onProgress" | "once">;

/** An episode cancels its own calls, and may first let one finish that is being paid for. */
const stoppedByEpisode = (model: Model): Model => ({
  name: model.name,
  get contextTokens() {
    return model.contextTokens;
  },
  generate: (request) => model.generate({ ...request, signal: undefined }),
});

/** Searches before its first move, then plays what it found. If a person takes over, it searches again from there. */
export function explorerAgent(options: ExplorerOptions = {}): Agent {
  return {
    name: "explorer",
    aids: ["snapshots", "validActions"],
    playsOutWhenStopped: true,
    start({ signal, progress, once, hasModel, model: openModel }) {
      let plan: string[] | null = null;
      let report: Omit<Exploration, "commands"> | undefined;
      return {
        async act({ aids, step }) {
          if (plan) return plan[0] ?? null;
          if (!aids.game) throw new Error("The explorer plays only story files.");
          const onProgress = (status: object) => progress(status as Record<string, Json>);
          // The saved paths start where the episode did.
          const archive = step === 0 ? options.archive : undefined;
          const isAdvised = (options.model || hasModel) && options.maxCalls !== 0;
          const model = isAdvised ? stoppedByEpisode(await openModel(options.model)) : undefined;
          const { commands, ...found } = await explore(await aids.game(), {
            ...options,
            archive,
            model,
            once,
            signal,
            onProgress,
          });
          report = found;
          return commands.length > 0 ? { text: commands[0], memo: commands } : null;
        },
        observe({ decision, external }) {
          plan = external ? null : (((decision.memo as string[] | undefined) ?? plan)?.slice(1) ?? null);
        },
        finish: () => ({ report }),
      };
    },
  };
}
