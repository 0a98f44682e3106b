import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createMcpEnvironment } from "../../src/mcp/index.js";
import { overStdio } from "../programs/mcp-client.js";
import { serveLanthorn } from "../programs/web-server.js";
import { workspace } from "../spawn-cli.js";

function terminalAt(home: string, typed: string, ...options: string[]) {
  const { child, ended } = workspace({ LANTHORN_HOME: home }).start(["play", ...options]);
  child.stdin.end(typed);
  return ended.then(({ stdout, stderr }) => stdout + stderr);
}

it("goes from the terminal to the browser, to MCP and back", async () => {
  const { api, home, stop } = await serveLanthorn();
  onTestFinished(stop);
  await terminalAt(home, "light lanthorn\neast\nsave\nquit\nyes\n");

  const [{ id }] = (await api("/plays")).body;
  expect((await api(`/plays/${id}/commands`, { command: "north" })).status).toBe(409);
  await api(`/plays/${id}/carry-on`, {});
  await api(`/plays/${id}/commands`, { command: "north", expectedTurn: 3 });

  const first = await overStdio([], { LANTHORN_HOME: home });
  const [{ gameId }] = (await first.call("list_kept_games")).games;
  expect(await first.call("resume_game", { gameId })).toMatchObject({
    step: 4,
    location: { name: "Market Square" },
  });
  await first.call("save", { name: "market" });
  await first.call("notes", { text: "Mind the cliff." });
  await first.call("restore", { step: 0 });
  expect((await first.call("play_action", { action: "restore" })).location.name).toBe("Cobble Lane");
  await first.client.close();

  const { call } = await overStdio([], { LANTHORN_HOME: home });
  expect((await call("notes", { gameId })).notes).toBe("Mind the cliff.");
  expect((await call("restore", { gameId, name: "market" })).location.name).toBe("Market Square");
  expect((await call("go_to", { gameId, room: "cottage" })).notice).toContain("Arrived");

  expect(await terminalAt(home, "", "--list")).toContain(gameId);
  expect(await terminalAt(home, "east\n", "--resume", gameId)).toMatch(
    /Score 5 of 100.*Cottage.*> east\nCobble Lane/s,
  );
  const stale = await call("play_action", { gameId, action: "wait" });
  expect(stale).toMatchObject({
    location: { name: "Lamplighter's Cottage" },
    notice: expect.stringContaining("played on elsewhere"),
  });
  expect((await api("/plays")).body).toMatchObject([{ branchCount: 4, last: { command: "wait" } }]);
});

it("shows a measured agent no other's saves, and keeps none of its games", async () => {
  const { folder: home } = workspace();
  await terminalAt(home, "east\nsave\n");
  const { client, call } = await overStdio([], { LANTHORN_HOME: home });
  const environment = await createMcpEnvironment(client, "lamplighter");
  for (let episode = 0; episode < 2; episode++) {
    const { state } = await environment.reset();
    await environment.step(state, { text: "save" });
    const { nextState } = await environment.step(state, { text: "restore" });
    expect(nextState.observation.text).toMatch(/failed/i);
  }
  const { games } = await call("list_kept_games");
  expect(games).toHaveLength(1);

  const measuring = await overStdio(["--no-keep"], { LANTHORN_HOME: home });
  expect((await measuring.call("play_action", { action: "restore" })).text).toMatch(/failed/i);
  await expect(measuring.call("get_map", { gameId: games[0].gameId })).rejects.toThrow("No open game");
  await expect(measuring.call("list_kept_games")).rejects.toThrow("not found");

  const { folder: empty } = workspace();
  const baseline = await overStdio(["--tools", "baseline"], { LANTHORN_HOME: empty, GAME: "lamplighter" });
  await baseline.call("play_action", { action: "save" });
  expect(existsSync(join(empty, "saves"))).toBe(false);
});
