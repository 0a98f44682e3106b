import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, it } from "vitest";
import { informLibrary } from "../../../../test/inform.js";
import { describeWith } from "../../../../test/needs.js";
import { safeStory } from "../../../../test/safe-story.js";
import { CallLog } from "../../../evaluation/episode/call-log.js";
import type { Receipt } from "../../../evaluation/episode/receipts.js";
import { type Game, openGameFromBytes } from "../../../game/index.js";
import { ModelError, type ModelRequest } from "../../../models/index.js";
import { estimatePrompt } from "../../../models/model.js";
import { explore } from "../explore.js";
import type { ExploreOptions } from "../options.js";

const GUESS = "The comet, then.\nfrom start: fetch crank; goto Lobby; dial 1066 | undo";
const ANSWER = "1. **from p1:** dial 1910; keep";

/** Gives each reply in turn, and then the last again. */
function adviser(...replies: (string | (() => Promise<string>))[]) {
  const requests: ModelRequest[] = [];
  return {
    name: "scripted",
    requests,
    prompts: () => requests.map(({ messages }) => messages.map(({ content }) => content).join("\n")),
    async generate(request: ModelRequest) {
      const reply = replies[Math.min(requests.push(request), replies.length) - 1];
      const text = typeof reply === "string" ? reply : await reply();
      return { text, usage: { inputTokens: 1, outputTokens: 1 } };
    },
  };
}

describeWith([informLibrary], "the explorer with a model", () => {
  let game: Game;
  beforeAll(() => {
    game = openGameFromBytes(safeStory(), { seed: 1 });
  });
  const search = (options: ExploreOptions) => explore(game, { searchMoves: 4000, searchSeed: 1, ...options });

  it("shows each clue once, lets a plan be mended, and wins by commands that need no model", async () => {
    expect((await search({})).score).toBe(0);
    const model = adviser(GUESS, ANSWER);
    const { commands, consultations } = await search({ model });
    const [first, second] = model.prompts();
    expect(first).toMatch(/footnote: Halley came by in 1910/);
    expect(first).toMatch(/north: The steel door is shut/);
    expect(first).not.toMatch(/can't go that way|Taken|Dropped/);
    expect(second.match(/year of the comet/g)).toHaveLength(1);
    expect(second).toMatch(/dial 1066: Nothing.\n {2}undo: refused/);
    expect(consultations?.map(({ plans }) => plans[0].outcome)).toEqual(["nothing new", "kept"]);
    const replay = game.fork();
    for (const command of commands) replay.step(command);
    expect(replay.turn).toMatchObject({ score: 10, won: true });
  });

  it("makes all its calls and no more, and tells the model why a plan stopped", async () => {
    const model = adviser("from Moon: wait\nfrom Hall: north; goto Moon; dial 1910\nfrom same: east");
    const { consultations } = await search({ model, maxCalls: 5 });
    expect(consultations?.map(({ call }) => call)).toEqual([1, 2, 3, 4, 5]);
    expect(model.requests).toHaveLength(5);
    expect(model.prompts()[1]).toMatch(
      /no state or room "Moon".*STOPPED: no branch has reached a room "Moon".*east: \(to Shed\)/s,
    );
  });

  it("stops its clock while it waits", async () => {
    const clock: number[] = [];
    await search({
      model: adviser(() => sleep(50, GUESS), ANSWER),
      onProgress: ({ phase, seconds }) => void (phase === "consulting" && clock.push(seconds)),
    });
    expect(clock[1]).toBe(clock[0]);
  });

  it.each([
    ["answers nonsense", "I would rather not.", 3, /no plan/],
    ["has a bad key", () => Promise.reject(new ModelError("setup", "The key is bad.")), 1, /key is bad/],
  ])("searches on alone if the model %s", async (_, reply, calls, failure) => {
    const { consultations, moves } = await search({ model: adviser(reply) });
    expect(consultations).toHaveLength(calls);
    expect(consultations?.at(-1)?.failure).toMatch(failure);
    expect(moves).toBe(4000);
  });

  it("keeps its prompts within the model's context", async () => {
    const model = { ...adviser(`${"Hmm. ".repeat(200)}\n${GUESS}`), contextTokens: 2500 };
    await search({ model, maxCalls: 8 });
    expect(model.requests).toHaveLength(8);
    for (const request of model.requests) expect(estimatePrompt(request)).toBeLessThan(2000);
  });

  it("takes up the advice that it has paid for, though a resumed search goes another way", async () => {
    const receipts: Receipt[] = [];
    async function attempt(model: ReturnType<typeof adviser>, searchSeed: number) {
      const onReceipt = async (receipt: Receipt) => void receipts.push(receipt);
      const log = new CallLog({ model, receipts: [...receipts], onReceipt });
      return search({ model: await log.open(), once: log.once.bind(log), searchSeed });
    }
    await attempt(
      adviser(GUESS, () => Promise.reject(new ModelError("setup", "No credit."))),
      1,
    );
    const model = adviser(ANSWER);
    expect((await attempt(model, 2)).won).toBe(true);
    expect(model.requests).toHaveLength(1);
  });
});
