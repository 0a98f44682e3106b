import type { Game } from "../../game/index.js";
import { modelOf } from "../model/story-model.js";
import type { Fact } from "../state/fact.js";
import { Trial } from "../state/trial.js";
import { Collector } from "./listing/collector.js";

/** What each command would change in the world, judged on its own. The game is left untouched. */
export function changesOfEach(game: Game, commands: string[]): Fact[][] {
  if (game.prompt === "quit") return commands.map(() => []);
  const here = game.snapshot();
  try {
    const trial = new Trial(game, modelOf(game));
    return commands.map((command) => {
      const collector = new Collector(trial);
      return collector.offer(command) ? collector.outcomes[0].changes : [];
    });
  } finally {
    game.restore(here);
  }
}
