import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { sitDown, tempFolder } from "../../test/campaign/table.js";
import { startModelServer } from "../../test/model-server.js";
import { openCampaigns } from "./index.js";

const coin = { type: "gold", amount: 1 };
const meet = (name) => ({ type: "character", name, note: `${name} is here` });

async function reopen(settings) {
  const campaigns = await openCampaigns(settings);
  onTestFinished(() => campaigns.close());
  return campaigns;
}

async function sql(folder, statement) {
  const client = createClient({ url: pathToFileURL(join(folder, "campaigns.db")).href });
  const { rows } = await client.execute(statement);
  client.close();
  return rows;
}

it("shows a hero under review with the kit that the game will start with", async () => {
  const { campaigns } = await sitDown();
  const { id } = await campaigns.create({ seed: 1 });
  const { view: review } = await campaigns.play(id, { input: "CHOICE:ready_made_rogue" });
  const { view: start } = await campaigns.play(id, { input: "CHOICE:finish_character_creation_start_game" });
  expect(review).toMatchObject({ mode: "character_creation", gold: 15, sheet: { ac: 14 } });
  expect([review.sheet, review.inventory, review.gold]).toEqual([start.sheet, start.inventory, start.gold]);
  expect(review.sheet.skills.map(({ name }) => name)).toContain("Sleight of Hand");
});

it("starts from a setting or from the player's own premise", async () => {
  const { campaigns } = await sitDown();
  expect(await campaigns.create({ setting: "Ember Road" })).toMatchObject({
    title: "The Ember Road",
    mode: "character_creation",
  });
  const own = await campaigns.create({
    premise: "A heist on the moon.",
    tone: "Farce",
    readyMade: "bard",
    name: "Zoë",
    level: 5,
  });
  expect(own).toMatchObject({
    tone: "Farce",
    mode: "story",
    sheet: { name: "Zoë", level: 5 },
    lastTurn: { narration: "A heist on the moon." },
  });
  expect((await campaigns.list())[0]).toMatchObject({ id: own.id, hero: "Zoë, level 5 Bard", turn: 0 });
  await expect(campaigns.create({ setting: "mars" })).rejects.toThrow(/Choose from: saltmere/);
  await expect(campaigns.create({ level: 21 })).rejects.toThrow("The level must be at most 20.");
  await expect(campaigns.view("nope")).rejects.toMatchObject({ code: "not_found" });
  await expect(campaigns.play(own.id, { input: "a".repeat(4001) })).rejects.toThrow(/4,000 characters/);
});

it("talks to a real model server: a schema for the proposal, a stream for the story, and no retry", async () => {
  const answers = [JSON.stringify({ changes: [coin] }), "You find a coin. It is warm.", { status: 500 }];
  const server = await startModelServer((_, index) => answers[index]);
  onTestFinished(() => server.close());
  const table = await sitDown(undefined, { model: server.model });
  const pieces = [];
  await table.say("I search", {}, { onText: (piece) => pieces.push(piece) });
  expect([pieces, table.view.gold]).toEqual([["You find a coin.", " It is warm."], 16]);
  await expect(table.say("Again")).rejects.toMatchObject({ code: "model_failed" });
  expect(server.requests.map(({ stream, response_format }) => [!!stream, response_format?.type])).toEqual([
    [false, "json_schema"],
    [true, undefined],
    [false, "json_schema"],
  ]);
});

it("says how to set a model when there is none", async () => {
  const table = await sitDown(undefined, { model: "" });
  await expect(table.say("I look")).rejects.toMatchObject({
    code: "no_model",
    message: expect.stringContaining("LANTHORN_MODEL"),
  });
});

describe("two turns at once", () => {
  it.each(["one process", "two processes"])("in %s: one is refused", async (where) => {
    const table = await sitDown();
    const other = where === "one process" ? table.campaigns : await reopen(table.settings);
    table.model.script = { changes: [coin] };
    const results = await Promise.allSettled(
      [table.campaigns, other].map((side) => side.play(table.id, { input: "I search" })),
    );
    expect(results.map((result) => result.reason?.code ?? "played").sort()).toEqual(["conflict", "played"]);
    expect(await other.view(table.id)).toMatchObject({ turn: 1, gold: 16 });
  });

  it("with one request id apply once, and so does a later repeat", async () => {
    const table = await sitDown();
    const other = await reopen(table.settings);
    table.model.script = { changes: [coin] };
    const request = { input: "I search", requestId: "r1" };
    const results = await Promise.all(
      [table.campaigns, table.campaigns, other].map((side) => side.play(table.id, request)),
    );
    results.push(await other.play(table.id, request));
    expect(results.filter(({ repeated }) => !repeated)).toHaveLength(1);
    expect(results.map(({ turn, view }) => [turn.number, view.gold])).toEqual(Array(4).fill([1, 16]));
    await expect(other.play(table.id, { ...request, input: "Other" })).rejects.toThrow(
      /used for another input/,
    );
  });

  it("a turn is refused if the campaign was rewound under it", async () => {
    const table = await sitDown();
    await table.propose(coin);
    const story = async () => {
      await table.campaigns.rewind(table.id, 0);
      return "Too late.";
    };
    await expect(table.say("I search", { changes: [coin], story })).rejects.toMatchObject({
      code: "conflict",
    });
    expect(await table.campaigns.view(table.id)).toMatchObject({ turn: 0, gold: 15 });
  });
});

it("commits nothing of a turn whose last write fails", async () => {
  const table = await sitDown();
  await sql(
    table.folder,
    "CREATE TRIGGER fail BEFORE INSERT ON memories BEGIN SELECT RAISE(ABORT, 'disk full'); END",
  );
  await expect(table.propose(coin)).rejects.toThrow(/disk full/);
  expect(await table.campaigns.view(table.id)).toEqual(table.view);
  expect(await table.campaigns.turns(table.id)).toHaveLength(1);
});

it("resumes, rewinds and branches at any turn, with the same dice", async () => {
  const table = await sitDown();
  const check = { type: "check", test: "str", dc: 10 };
  const views = [table.view];
  for (const name of ["Mara", "Tom", "Mara"]) {
    await table.propose(meet(name), coin, check);
    views.push(table.view);
  }
  expect(await (await reopen(table.settings)).view(table.id)).toEqual(views[3]);
  for (const view of views)
    expect({ ...(await table.campaigns.branch(table.id, view.turn)), id: table.id }).toEqual(view);
  expect(await table.campaigns.rewind(table.id, 1)).toEqual(views[1]);
  expect((await table.propose(check)).rolls).toEqual(views[2].lastTurn.rolls);
  await expect(table.campaigns.rewind(table.id, 3)).rejects.toThrow(/from 0 to 2/);
  await table.campaigns.delete(table.id);
  expect(await sql(table.folder, `SELECT 1 FROM turns WHERE campaign = '${table.id}'`)).toEqual([]);
});

it("updates all of the values or none", async () => {
  const { campaigns, id } = await sitDown();
  expect(await campaigns.update(id, { hp: 30, level: 5, title: "New", defeat: "death" })).toMatchObject({
    defeat: "death",
    title: "New",
    sheet: { hp: 30, level: 5 },
  });
  await expect(campaigns.update(id, { gold: 9, hp: 999 })).rejects.toThrow(/set max_hp first/);
  expect(await campaigns.update(id, { level: 1 })).toMatchObject({
    turn: 2,
    gold: 15,
    sheet: { maxHp: 12, xp: 0, subclass: null },
  });
});

describe("an export", () => {
  it("imports again, however the file was saved, and not when it was tampered with", async () => {
    const table = await sitDown();
    await table.propose(meet("Mara"), coin);
    const json = await table.campaigns.export(table.id);
    const copy = await table.campaigns.import(`\uFEFF${json.replaceAll("\n", "\r\n")}`);
    expect({ ...copy, id: table.id }).toEqual(table.view);
    const broken = {
      "of another kind": "# Markdown",
      "not a campaign export": "null",
      "up to version 2": json.replace('"version": 2', '"version": 3'),
      "a newer Lanthorn": json.replace(/"stateVersion": \d+/, '"stateVersion": 99'),
      "state.hero is not what its start and turns lead to": json.replace(/"copper": \d+/, '"copper": 9900'),
      "do not match its checksum": json.replaceAll(/"copper": \d+/g, '"copper": 9900'),
      "turns.0.narration": json.replace('"narration": "The story goes on."', '"narration": 5'),
    };
    for (const [cause, text] of Object.entries(broken))
      await expect(table.campaigns.import(text)).rejects.toThrow(cause);
    expect(await table.campaigns.list()).toHaveLength(2);
  });

  it("to Markdown keeps written text as text, line by line", async () => {
    const table = await sitDown();
    await table.say("<script>x</script>", { changes: [coin], story: "![a](b)\n# Loud" });
    expect(await table.campaigns.export(table.id, "markdown")).toContain(
      "## Turn 1\n\n> \\<script>x\\</script>\n\n- Gained 1 gp (16 gp in the purse).\n\n!\\[a\\](b)  \n\\# Loud",
    );
  });
});

it("refuses a database from a newer version", async () => {
  const folder = tempFolder();
  await sql(folder, "PRAGMA user_version = 99");
  await expect(openCampaigns({ folder })).rejects.toThrow(/format 99, which needs a newer Lanthorn/);
});

it("loses no committed turn to kill -9", async () => {
  const table = await sitDown();
  const player = `
    import { writeSync } from "node:fs";
    import { openCampaigns } from ${JSON.stringify(new URL("../../dist/api/campaign.js", import.meta.url).href)};
    const changes = [{ type: "pass_time", amount: 1, unit: "minutes" }];
    const generate = async ({ jsonSchema }) => ({ text: jsonSchema ? JSON.stringify({ changes }) : "Time passes." });
    const campaigns = await openCampaigns({ folder: process.argv[1], model: { generate }, embeddingModel: false });
    for (;;) writeSync(1, (await campaigns.play(process.argv[2], { input: "I wait" })).turn.number + "\\n");`;
  for (const delay of [0, 3, 7, 20]) {
    const child = spawn(process.execPath, ["--input-type=module", "-e", player, table.folder, table.id], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(child, "close");
    const acknowledged = [];
    for await (const line of createInterface({ input: child.stdout })) {
      if (acknowledged.push(Number(line)) === 5) setTimeout(() => child.kill("SIGKILL"), delay);
    }
    expect((await closed)[1]).toBe("SIGKILL");
    const { turn, clock } = await table.campaigns.view(table.id);
    expect([0, 1]).toContain(turn - acknowledged.at(-1));
    expect(clock.seconds - table.view.clock.seconds).toBe(60 * turn);
    const { stored, replayed } = await table.campaigns.replay(table.id);
    expect(replayed).toEqual(stored);
  }
});
