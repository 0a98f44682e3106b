import { expect, it } from "vitest";
import { scriptedModel } from "../../test/campaign/table.js";
import { checkEnvironment } from "../environment/check-environment.js";
import { createCampaignEnvironment } from "./index.js";

function playtest(changes, options = {}) {
  const model = Object.assign(scriptedModel(), { script: { changes } });
  return createCampaignEnvironment({ model, embeddingModel: false, ...options });
}

it("keeps the Environment contract", async () => {
  const environment = await playtest([
    { type: "character", name: "Mara" },
    { type: "start_encounter", foes: [{ monster: "Wolf" }] },
  ]);
  const actions = [
    "CHOICE:ready_made_fighter",
    "CHOICE:finish_character_creation_start_game",
    "I go on",
    "CHOICE:attack_wolf",
  ];
  await expect(checkEnvironment(environment, { actions })).resolves.toBeUndefined();
});

it("pays experience, and keeps god mode and unknown choices from the playtester", async () => {
  const environment = await playtest([{ type: "start_encounter", foes: [{ monster: "Rat" }] }], {
    readyMade: "fighter",
  });
  let { state } = await environment.reset({ seed: 3 });
  for (const text of ["god mode: set xp 9999", "CHOICE:win", ""]) {
    const { info, nextState } = await environment.step(state, { text });
    expect([info.invalidAction, nextState.hidden.moves]).toEqual([true, 0]);
  }
  let step = await environment.step(state, { text: "I go on" });
  while (step.nextState.observation.text.includes("CHOICE:attack_rat")) {
    state = step.nextState;
    step = await environment.step(state, { text: "CHOICE:attack_rat" });
  }
  expect([step.rewards.total, step.nextState.hidden.score]).toEqual([10, 10]);
});
