import { expect, it } from "vitest";
import { readReference, walkthroughs } from "../../bench/support/reference.js";
import { openGame } from "../../dist/game/index.js";
import { describeWith, sharedData } from "../../test/needs.js";

const lettersAndDigits = (text) => text.replace(/[^a-z0-9]/gi, "");
const outcomeOf = ({ text, score, done }) => `${score} ${done} ${lettersAndDigits(text)}`;

/** The recordings follow one object, also while the player is in another body. */
function isWhereRecorded(game, walkthrough, { parent }) {
  if (game.player !== walkthrough.player) return game.location !== null;
  const { objects } = game.machine;
  const around = [parent, objects.parent(parent), objects.parent(objects.parent(parent))];
  const isSharedSeat = game.story.version <= 3 && game.location?.id === game.machine.global(0);
  return around.includes(game.location?.id) || isSharedSeat;
}

describeWith([sharedData], "recorded play", () => {
  const all = walkthroughs();

  it.each(all)("$game matches its walkthrough and its wanders", async (walkthrough) => {
    const game = await openGame(walkthrough.path, { seed: walkthrough.seed });
    expect([game.name, game.score, game.maxScore, game.player]).toEqual([
      walkthrough.game,
      walkthrough.startScore,
      walkthrough.maxScore,
      walkthrough.player,
    ]);
    let earned = game.score;
    for (const step of walkthrough.steps) {
      const turn = game.step(step.command);
      earned += turn.reward;
      expect(outcomeOf(turn), step.command).toBe(outcomeOf(step));
      expect(turn.won).toBe(step.done);
      expect(isWhereRecorded(game, walkthrough, step), step.command).toBe(true);
      if (game.player === walkthrough.player)
        expect(new Set(game.inventory.map(({ id }) => id))).toEqual(new Set(step.held));
    }
    expect(earned).toBe(game.score);

    for (const { seed, prefix, steps } of readReference(`wanders/${walkthrough.game}.json`)) {
      game.reset({ seed });
      for (const { command } of walkthrough.steps.slice(0, prefix)) game.step(command);
      expect(steps.map(({ command }) => outcomeOf(game.step(command)))).toEqual(steps.map(outcomeOf));
      if (/You have (died|lost)|snuffed it|reincarnate|pancake|toast/.test(game.turn.text))
        expect(game.won).toBe(false);
    }
  });

  it("matches in score, end and location without overrides, but for the four games that have one", async () => {
    const differing = [];
    for (const walkthrough of all) {
      const game = await openGame(walkthrough.path, { seed: walkthrough.seed, overrides: false });
      const matches = walkthrough.steps.every((step) => {
        const { score, done } = game.step(step.command);
        return score === step.score && done === step.done && isWhereRecorded(game, walkthrough, step);
      });
      if (!matches) differing.push(walkthrough.game);
    }
    expect(differing).toEqual(["905", "afflicted", "inhumane", "murdac"]);
  });

  it("counts moves as recorded, or says that it cannot", async () => {
    const uncounted = [];
    for (const { game: name, path, seed, steps } of all) {
      const game = await openGame(path, { seed });
      if (game.moves === null) uncounted.push(name);
      for (const step of game.moves === null ? [] : steps.slice(0, 20)) {
        const { moves } = game.step(step.command);
        if (game.atMainPrompt) expect(moves, name).toBe(step.moves);
      }
    }
    expect(uncounted).toEqual(["905", "murdac"]);
  });
});
