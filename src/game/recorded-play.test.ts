import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readReference, walkthroughs } from "../../bench/support/reference.js";
import { openGame, openGameFromBytes } from "../../dist/api/root.js";
import { describeWith, sharedData } from "../../test/needs.js";

const lettersAndDigits = (text) => text.replace(/[^a-z0-9]/gi, "");
/** What Jericho takes for murdac's score is the story's scratch space. It has a test of its own. */
const hasTrueScore = ({ game }) => game !== "murdac";

/** The recordings follow one object, also while the player is in another body. */
function isWhereRecorded(game, walkthrough, { parent }) {
  if (game.player !== walkthrough.player) return game.location !== null;
  const { objects } = game.machine;
  const around = [parent, objects.parent(parent), objects.parent(objects.parent(parent))];
  // One bed serves all of planetfall's dormitories, so it is in none of them.
  if (walkthrough.game === "planetfall" && objects.name(parent) === "bed")
    return /^Dorm/.test(game.location.name);
  return around.includes(game.location?.id);
}

describeWith([sharedData], "recorded play", () => {
  const all = walkthroughs();

  it.each(all)("$game matches its walkthrough and its wanders", async (walkthrough) => {
    const game = await openGame(walkthrough.path, { seed: walkthrough.seed });
    const outcomeOf = ({ text, score, done }) =>
      `${hasTrueScore(walkthrough) && score} ${done} ${lettersAndDigits(text)}`;
    expect([game.name, game.score, game.maxScore, game.player]).toEqual([
      walkthrough.game,
      hasTrueScore(walkthrough) ? walkthrough.startScore : 10,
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
      expect([game.location, ...game.inventory].filter(({ name }) => name === "")).toEqual([]);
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

  it("matches in score, end and location without overrides, but for murdac and three games that have one", async () => {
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

  it("matches in score and end as an unlisted game, but for those four and four that keep no score", () => {
    const differing = all.filter(({ path, seed, intro, steps }) => {
      const game = openGameFromBytes(Buffer.concat([readFileSync(path), Buffer.alloc(8)]), { seed });
      for (const input of intro) game.step(input);
      return steps.some(
        ({ command, score, done }) => game.step(command).score !== score || game.done !== done,
      );
    });
    const names = differing.map(({ game }) => game).join(" ");
    expect(names).toBe("905 afflicted huntdark inhumane moonlit murdac partyfoul weapon");
  });

  it("gives murdac the score that it reports, at every step", async () => {
    const { path, seed, steps } = all.find((walkthrough) => !hasTrueScore(walkthrough));
    const game = await openGame(path, { seed });
    for (const { command } of steps) {
      const { score, done, text } = game.step(command);
      const report = /scored (\d+) points/.exec(done ? text : game.peek("score").text);
      if (game.atMainPrompt || done) expect(score, command).toBe(Number(report[1]));
    }
    expect([game.score, game.won]).toEqual([250, true]);
  });

  it("counts moves as recorded", async () => {
    for (const { game: name, path, seed, steps } of all) {
      const game = await openGame(path, { seed });
      // From its shower on, Jericho's count for 905 is the game's clock.
      for (const step of steps.slice(0, name === "905" ? 6 : 20)) {
        const { moves } = game.step(step.command);
        if (game.atMainPrompt) expect(moves, name).toBe(step.moves);
      }
    }
  });
});
