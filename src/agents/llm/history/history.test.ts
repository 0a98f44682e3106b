import { expect, it } from "vitest";
import { followWalkthrough } from "../../../../bench/agent/follow-walkthrough.js";
import { walkthroughs } from "../../../../bench/support/reference.js";
import { play, section, sizeOf } from "../../../../test/models/llm-play.js";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";
import { createEnvironment } from "../../../environment/index.js";
import { ModelError } from "../../../models/index.js";

const letters = (text) => text.replace(/[^\p{L}\d]/gu, "");
const fileOf = ({ file }) => sharedPath(`games/${file}`);
const commandsOf = ({ steps }) => steps.map(({ command }) => command);
const CHARACTERS_A_TOKEN = 3.3;

describeWith([sharedData], "the full history", () => {
  it.each(["deephome", "ludicorp", "zork1"])(
    "holds every line of 100 steps of %s, and only grows",
    async (name) => {
      const [walkthrough] = walkthroughs(name);
      const environment = await createEnvironment(fileOf(walkthrough), { maxSteps: 101 });
      const { lastPrompt, repeated, promptSizes } = await followWalkthrough(environment, walkthrough, {});
      const shown = letters(lastPrompt);
      const lines = walkthrough.steps.slice(0, 100).flatMap(({ text }) => text.split("\n"));
      expect(lines.filter((line) => !shown.includes(letters(line)))).toEqual([]);
      expect(repeated / promptSizes.reduce((sum, size) => sum + size)).toBeGreaterThanOrEqual(0.9);
    },
  );

  // The benchmark "agent" follows all 56.
  it("lets a walkthrough reach its score in a small context", async () => {
    const missed = [];
    for (const walkthrough of walkthroughs("905,detective,hhgg,lostpig,murdac,zork1")) {
      const environment = await createEnvironment(fileOf(walkthrough), {
        maxSteps: walkthrough.steps.length,
      });
      const { reachedScore } = await followWalkthrough(environment, walkthrough, { contextBudget: 4_000 });
      if (!reachedScore) missed.push(walkthrough.game);
    }
    expect(missed).toEqual([]);
  });

  it("keeps 2,000 steps inside 8,000 tokens, compacting rarely", async () => {
    const [walkthrough] = walkthroughs("spirit");
    const episode = { game: fileOf(walkthrough), seed: walkthrough.seed, maxSteps: 2_000, onEnd: "restart" };
    const lap = commandsOf(walkthrough).slice(0, 1_000);
    const { model, result } = await play([...lap, ...lap], { contextBudget: 8_000 }, episode);
    expect(result.steps).toBe(2_000);
    expect(Math.max(...model.requests.map(sizeOf))).toBeLessThanOrEqual(8_000 * CHARACTERS_A_TOKEN);
    expect(new Set(model.requests.map(({ messages }) => messages[0].content)).size).toBeLessThan(2_000 / 15);
  });

  const deephome = (count, more, options, wrap) => {
    const [walkthrough] = walkthroughs("deephome");
    const replies = [...commandsOf(walkthrough).slice(0, count), ...more];
    return play(replies, options, {
      game: fileOf(walkthrough),
      seed: walkthrough.seed,
      maxSteps: count + 1,
      wrap,
    });
  };

  it("keeps what was read when the walking is compacted away", async () => {
    const { last } = await deephome(60, [], { contextBudget: 8_000 });
    expect(last).toContain("Notes on the earlier moves");
    expect(last).toContain("Restore Power to the City");
    expect(last).not.toContain("> push mountain\n");
  });

  it("follows a small model's context, and finds with /recall what no longer fits", async () => {
    const wrap = (model) => ({ ...model, contextTokens: 4_000 });
    const { model, prompts, last } = await deephome(100, ["/recall exorcisms tome"], {}, wrap);
    expect(Math.max(...model.requests.map(sizeOf))).toBeLessThanOrEqual(3_200 * CHARACTERS_A_TOKEN);
    expect(prompts.at(-2)).not.toContain("General Ilgam");
    expect(last).toContain("General Ilgam");
  });

  it("shrinks when the model says that the prompt is too long", async () => {
    let refused = 0;
    const wrap = (model) => ({
      ...model,
      async generate(request) {
        if (sizeOf(request) <= 12_000) return model.generate(request);
        refused++;
        throw new ModelError("context", "too long");
      },
    });
    expect((await deephome(60, [], {}, wrap)).result.steps).toBe(61);
    expect(refused).toBe(1);
  });

  it("keeps a refused way on the map, with the reason", async () => {
    const [walkthrough] = walkthroughs("deephome");
    const replies = ["push mountain", "sw", "sw", "south", "ne"];
    for (const without of [[], ["exits"]]) {
      const { last, steps } = await play(
        replies,
        { without },
        { game: fileOf(walkthrough), seed: walkthrough.seed },
      );
      expect(section(last, "Map")).toMatch(
        new RegExp(`Main Hall:.* refused: [^|]*south[^ ]* "${steps[3].text.slice(0, 20)}`),
      );
    }
  });
});
