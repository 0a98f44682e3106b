import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith, sharedData } from "../../test/needs.js";
import { overStdio } from "../../test/programs/mcp-client.js";
import { workspace } from "../../test/spawn-cli.js";
import { bundledGame, storyPath } from "../game/index.js";

it("answers an action with the reply, the senses and the history of the place", async () => {
  const { call } = await overStdio();
  await call("play_action", { action: "jump" });
  const view = await call("play_action", { action: "take lanthorn\n" });
  expect(view).toMatchObject({ game: "lamplighter", step: 2, moves: 2, done: false, notice: null });
  expect(view.inventory).toContain("lanthorn");
  expect(view.triedHere.map(({ command }) => command)).toEqual(["jump", "take lanthorn"]);
  for (const part of [view.text, view.look, view.inventory, view.exits, "> jump"])
    expect(view.shown).toContain(part);
  expect((await call("play_action", { action: "frobnicate" })).notice).toContain("frobnicate");
});

it("walks, saves, restores, and serves the map and the transcript", async () => {
  const { client, call } = await overStdio();
  const { gameId, location: home, text: opening } = await call("new_game", { seed: 3 });
  const read = async (name) =>
    (await client.readResource({ uri: `lanthorn://games/${gameId}/${name}` })).contents[0].text;
  await call("play_action", { action: "east" });
  const { location: far } = await call("play_action", { action: "south" });
  await call("save", { name: "far" });
  for (const action of ["north", "west"]) await call("play_action", { action });

  expect(await call("go_to", { room: far.name.toUpperCase() })).toMatchObject({ location: far, step: 6 });
  expect(await call("restore", { step: 0 })).toMatchObject({ location: home, moves: 0, triedHere: [] });
  expect(await call("restore", { name: "far" })).toMatchObject({ location: far, step: 2 });
  await expect(call("restore", { name: "near" })).rejects.toThrow("Saves: far");
  expect(await call("restore", { step: 6 })).toMatchObject({ location: far, step: 6 });
  await call("restore", { name: "far" });
  await expect(call("restore", { step: 7 })).rejects.toThrow("last step is 6");
  expect((await call("list_saves")).saves).toEqual([{ name: "far", step: 2, room: far.name, score: 0 }]);
  await expect(call("go_to", { room: "Atlantis" })).rejects.toThrow(home.name);

  expect(await read("map")).toContain(`Here: ${far.name}: north to`);
  const transcript = await read("transcript");
  expect(transcript.startsWith(opening)).toBe(true);
  expect(transcript.match(/^> .*/gm)).toEqual(["> east", "> south"]);
  expect((await call("get_map")).shown).toBe(await read("map"));
});

it("lists the same resources before and after a game starts, and tells one that is missing", async () => {
  const { client, call } = await overStdio();
  const { resources } = await client.listResources();
  const { location } = await call("new_game");
  expect((await client.listResources()).resources).toEqual(resources);
  expect(client.getServerCapabilities().resources.listChanged).toBe(false);
  expect((await client.readResource({ uri: resources[0].uri })).contents[0].text).toContain(location.name);
  await expect(client.readResource({ uri: "lanthorn://games/gone/map" })).rejects.toMatchObject({
    code: -32602,
  });
});

describeWith([sharedData], "in a menu", () =>
  it("shows the menu, takes keys, and keeps them out of the room's history", async () => {
    const { call } = await overStdio();
    await call("new_game", { game: "Lost Pig" });
    const menu = await call("play_action", { action: "help" });
    expect(menu.shown).toMatch(/N = Next[\s\S]*one key/i);
    expect((await call("play_action", { action: "n" })).screen).not.toBe(menu.screen);
    const back = await call("play_action", { action: "q" });
    expect(back).toMatchObject({ screen: null, asking: false, triedHere: [{ command: "help" }] });
    expect(back.shown.split(back.look)).toHaveLength(2);
    expect((await call("play_action", { action: " " })).triedHere.at(-1).command).toBe(" ");
  }),
);

it("keeps notes, what killed, and all that the game said, through a restore", async () => {
  const { call } = await overStdio();
  const { examined } = await call("new_game");
  expect(examined.map(({ name }) => name).join()).toContain("lanthorn");
  await call("notes", { text: "Mind the drop." });
  for (const action of ["east", "north", "north"]) await call("play_action", { action });
  const last = await call("play_action", { action: "west" });
  await call("play_action", { action: "jump" });
  await call("restore", { step: 0 });
  expect(await call("notes")).toMatchObject({
    notes: "Mind the drop.",
    milestones: [expect.stringMatching(/^> west .* ended the game/)],
  });
  expect((await call("search_transcript", { query: last.text.slice(0, 60) })).passages).toContain(last.text);
  expect((await call("get_map")).map).toContain("deadly: west");
  expect(await call("go_to", { room: "cottage" })).toMatchObject({
    step: 0,
    notice: expect.stringContaining("Already"),
  });
});

it("keeps games apart, up to a cap", async () => {
  const { call } = await overStdio(["--max-games", "2"]);
  const [first, second] = [await call("new_game"), await call("new_game")];
  await expect(call("new_game")).rejects.toThrow("No more than 2 games");
  await Promise.all(
    ["take lanthorn", "east"].map((action) => call("play_action", { gameId: first.gameId, action })),
  );
  const other = await call("play_action", { gameId: second.gameId, action: "wait" });
  expect(other).toMatchObject({ step: 1, location: second.location, inventory: second.inventory });
  await call("close_game", { gameId: first.gameId });
  await expect(call("peek", { gameId: first.gameId, action: "look" })).rejects.toThrow("No open game");
  expect((await call("new_game")).step).toBe(0);
});

it("lists games, opens a file, gives instructions, and refuses bad input", async () => {
  const { client, call } = await overStdio();
  const { folder, write } = workspace();
  write("my game.z5", readFileSync(storyPath(bundledGame)));
  expect((await call("list_games")).games).toHaveLength(58);
  expect((await call("new_game", { game: `${folder}/my game.z5` })).game).toBe("lamplighter");
  expect((await client.getPrompt({ name: "play" })).messages[0].content.text).toMatch(
    /explore[\s\S]*play_action/,
  );
  await expect(call("new_game", { game: "zrok1" })).rejects.toThrow("zork1");
  await expect(call("play_action", { action: "east\nwest" })).rejects.toThrow("one line");
  await expect(call("play_action", { action: "x".repeat(501) })).rejects.toThrow(
    "The action must have at most 500 characters.",
  );
  await expect(call("play_action", { action: `${" ".repeat(100_000)}east\nwest` })).rejects.toThrow(
    "one line",
  );
  await expect(call("restore", { steps: 0 })).rejects.toThrow("steps");
  await expect(call("valid_actions")).rejects.toThrow("valid_actions");
});

it("says what to do once the game is over", async () => {
  const { call } = await overStdio();
  for (const action of ["quit", "yes"]) await call("play_action", { action });
  expect(await call("play_action", { action: "look" })).toMatchObject({
    done: true,
    notice: expect.stringContaining("restore or new_game"),
  });
});

it("offers valid actions where enabled", async () => {
  const { call } = await overStdio(["--valid-actions"]);
  expect((await call("valid_actions")).actions).toContain("east");
});

it("exits when its input ends", async () => {
  const { child, ended } = workspace().start(["mcp"]);
  child.stdin.end();
  expect(await ended).toEqual({ code: 0, stdout: "", stderr: "" });
});

it("serves campaigns too, unless told to serve games alone", async () => {
  expect((await (await overStdio()).call("get_campaigns_list")).campaigns).toEqual([]);
  await expect((await overStdio(["--tools", "games"])).call("get_campaigns_list")).rejects.toThrow(
    "not found",
  );
});

it("maps the rooms that a line of several commands passes through", async () => {
  const { call } = await overStdio();
  await call("play_action", { action: "east. north" });
  expect((await call("get_map")).map).toMatch(/^Cobble Lane: north to Market Square/m);
});
