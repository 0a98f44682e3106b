import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openGame } from "../../src/api/root.js";
import { openCampaigns } from "../../src/campaign/index.js";
import { replay } from "../../src/evaluation/replay.js";
import { scriptedModel, tempFolder } from "../campaign/table.js";
import { describeWith, sharedData, sharedPath } from "../needs.js";
import { serveLanthorn } from "../programs/web-server.js";
import { workspace } from "../spawn-cli.js";

const released = (path) => sharedPath(`released/0.1.0/${path}`);
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const readLines = (file) => readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
const expected = () => readJson(released("expected.json"));
const walkthrough = (game) => readJson(sharedPath(`reference/walkthroughs/${game}.json`)).steps;
const copyHome = (folder) => cpSync(released("home"), folder, { recursive: true });

async function releasedCampaigns() {
  const folder = tempFolder();
  copyHome(folder);
  const campaigns = await openCampaigns({ folder, model: scriptedModel(), embeddingModel: false });
  onTestFinished(() => campaigns.close());
  return campaigns;
}

const figures = ({ id, title, mode, turn, sheet, gold, location }) => ({
  id,
  title,
  mode,
  turns: turn + 1,
  hp: sheet?.hp ?? null,
  xp: sheet?.xp ?? null,
  gold,
  location,
});

/** It replays, comes back from its export, branches at every turn, and takes each choice that it offers there. */
async function expectWhole(campaigns, id) {
  const view = await campaigns.view(id);
  const turns = await campaigns.turns(id);
  expect(turns).toHaveLength(view.turn + 1);
  const { stored, replayed } = await campaigns.replay(id);
  expect(replayed).toEqual(stored);
  expect(await campaigns.export(id, "markdown")).toContain(view.title);
  const copy = await campaigns.import(await campaigns.export(id));
  expect({ ...copy, id }).toEqual(view);
  expect(await campaigns.turns(copy.id)).toEqual(turns);
  for (const turn of turns.toReversed()) {
    const branch = await campaigns.branch(id, turn.number);
    expect(branch.lastTurn).toEqual(turn);
    expect(await campaigns.rewind(copy.id, turn.number)).toEqual({ ...branch, id: copy.id });
    for (const choice of branch.choices) {
      const played = await campaigns.play(branch.id, { input: `CHOICE:${choice.id}` });
      expect(played.turn).toMatchObject({ number: turn.number + 1, said: choice.label });
      await campaigns.rewind(branch.id, turn.number);
    }
  }
}

describeWith([sharedData], "what 0.1.0 stored", () => {
  it("snapshots play on to the end of the walkthrough", async () => {
    for (const { game: name, step, snapshot } of readJson(released("snapshots.json"))) {
      const game = await openGame(
        sharedPath(`games/${readJson(sharedPath(`reference/walkthroughs/${name}.json`)).file}`),
      );
      game.restore(snapshot);
      const rest = walkthrough(name).slice(step);
      expect(rest.map(({ command }) => game.step(command).score)).toEqual(rest.map(({ score }) => score));
    }
  });

  it("runs are reported, replayed and resumed", async () => {
    const { folder, run, trajectories } = workspace();
    copyHome(folder);
    for (const name of readdirSync(released("home/runs"))) {
      expect((await run("report", join("runs", name))).stdout).toContain("zork1");
      for (const { trajectory, score, steps } of readLines(released(`home/runs/${name}/results.jsonl`))) {
        const { stdout } = await run("replay", join("runs", name, trajectory), "--json");
        expect(JSON.parse(stdout)).toMatchObject({ score, steps, verified: true });
      }
    }
    const before = trajectories("runs/random");
    const again = "eval --games zork1,detective --agent random --trials 2 --max-steps 20 --out runs/random";
    expect(await run(...again.split(" "))).toMatchObject({ code: 0 });
    expect(trajectories("runs/random")).toEqual(before);
  });

  it("an episode of murdac is shown with the scores that it had", async () => {
    const game = await openGame(sharedPath("games/murdac.z5"), { seed: 0 });
    const settings = {
      agent: "random",
      agentOptions: {},
      aids: [],
      maxSteps: 30,
      includeValidActions: false,
    };
    const header = { type: "header", format: "lanthorn-trajectory", version: 1, lanthorn: "0.1.0", trial: 0 };
    const turn = { ...game.step("inventory"), score: 0 };
    const lines = [
      { ...header, game: { name: game.name, sha256: game.hash, file: game.file }, seed: 0, settings },
      { type: "step", step: 1, decision: { text: "inventory" }, command: "inventory", ...turn, calls: [] },
    ];
    const file = join(tempFolder(), "murdac.0.jsonl");
    writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    expect(await replay(file)).toMatchObject({
      score: 0,
      peakScore: 0,
      verified: false,
      recordedBy: "0.1.0",
    });
  });

  it("the terminal's playthrough and the game's own save carry on", async () => {
    const { folder, start } = workspace();
    copyHome(folder);
    const { game, score } = expected().terminalPlay;
    for (const [flags, typed] of [
      [[], "score\n"],
      [["--new"], "restore\nscore\n"],
    ]) {
      const { child, ended } = start(["play", game, ...flags]);
      child.stdin.end(typed);
      expect((await ended).stdout).toContain(`Your score is ${score} `);
    }
  });

  it("the web app plays on, and shows the runs with their prompts", async () => {
    const server = await serveLanthorn({ env: { LANTHORN_GAMES: sharedPath("games") } });
    onTestFinished(() => server.stop());
    await server.kill();
    copyHome(server.home);
    await server.restart();
    const { id, turns, score } = expected().webPlay;
    const { body: play } = await server.api(`/plays/${id}`);
    expect(play.turns.at(-1)).toMatchObject({ number: turns, score });
    const next = walkthrough("zork1")[turns];
    const { body: update } = await server.api(`/plays/${id}/commands`, { command: next.command });
    expect(update.turns).toMatchObject([{ number: turns + 1, score: next.score }]);
    const fromTerminal = (await server.api("/plays")).body.find((each) => each.id !== id);
    const { body: carried } = await server.api(`/plays/${fromTerminal.id}`);
    expect(carried.turns).toMatchObject([{ score, room: play.turns.at(-1).room }]);
    expect((await server.api("/runs/llm")).status).toBe(200);
    expect(JSON.stringify((await server.api("/runs/llm/zork1/0/calls/1")).body)).toContain("West of House");
  });

  it("campaigns show their figures, keep their history and play on", async () => {
    const campaigns = await releasedCampaigns();
    for (const campaign of expected().campaigns) {
      expect(figures(await campaigns.view(campaign.id))).toEqual(campaign);
      await expectWhole(campaigns, campaign.id);
      const { view } = await campaigns.play(campaign.id, { input: "I carry on." });
      expect(view.turn).toBe(campaign.turns);
      const { stored, replayed } = await campaigns.replay(campaign.id);
      expect(replayed).toEqual(stored);
    }
  });

  it("the export imports as the campaign that it was made from", async () => {
    const campaigns = await releasedCampaigns();
    const original = expected().campaigns[1];
    const file = readFileSync(released("campaign-export.json"), "utf8");
    await expect(campaigns.import(file.replace('"copper": 1400', '"copper": 9900'))).rejects.toThrow(
      /unedited/,
    );
    const view = await campaigns.import(file);
    expect({ ...view, id: original.id }).toEqual(await campaigns.view(original.id));
    await expectWhole(campaigns, view.id);
    for (let turn = 0; turn < original.turns; turn++) {
      const [imported, stored] = [
        await campaigns.branch(view.id, turn),
        await campaigns.branch(original.id, turn),
      ];
      expect(figures({ ...imported, id: stored.id })).toEqual(figures(stored));
    }
  });
});
