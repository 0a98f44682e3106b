import { afterAll, beforeAll, expect, it } from "vitest";
import { chatModel, serveChatModel } from "../../../test/models/chat-model.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { createEnvironment } from "../../environment/index.js";
import { runTrajectory } from "../../evaluation/index.js";
import { findEntry } from "../../game/index.js";
import { llmAgent } from "./llm-agent.js";

const STEPS = 100;
const HOUR = 3_600_000;

describeWith([chatModel, sharedData], "SmolLM2-135M-Instruct as the llm agent", () => {
  let server: Awaited<ReturnType<typeof serveChatModel>>;
  beforeAll(async () => {
    server = await serveChatModel();
  }, HOUR);
  afterAll(() => server?.stop());

  it.each(["905", "lostpig", "zork1"])(
    `plays ${STEPS} steps of %s`,
    async (name) => {
      const { file, seed } = findEntry(name);
      const { result, steps } = await runTrajectory({
        environment: await createEnvironment(sharedPath(`games/${file}`), { maxSteps: STEPS }),
        agent: llmAgent({ undo: true }),
        model: `compatible:${server.model}@${server.baseUrl}`,
        sampling: { temperature: 0.7, maxOutputTokens: 64, timeoutSeconds: 900 },
        seed,
        onStep: ({ step, command, invalid }) =>
          console.log(name, step, invalid ? "(unusable reply)" : command),
      });
      const { score, maxScore, rooms, invalidActions, usage } = result;
      const commands = new Set(result.commands).size;
      console.log(JSON.stringify({ name, score, maxScore, rooms, invalidActions, commands, ...usage }));
      expect(steps).toHaveLength(STEPS);
      expect(usage.outputTokens).toBeGreaterThan(STEPS);
    },
    HOUR,
  );
});
