import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, it, onTestFinished, vi } from "vitest";
import { mcpClient, startHttpServer } from "../../test/programs/mcp-client.js";
import { workspace } from "../../test/spawn-cli.js";
import { bundledGame, storyPath } from "../game/index.js";
import { serveMcpOverHttp } from "./index.js";

async function serve(options = {}) {
  vi.stubEnv("LANTHORN_HOME", workspace().folder);
  const { url, close } = await serveMcpOverHttp({ port: 0, ...options });
  onTestFinished(close);
  return url;
}

const statusOfPing = (url, extra) =>
  new Promise((resolve) => {
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...extra,
    };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    request(url, { method: "POST", headers }, (response) => resolve(response.resume().statusCode)).end(body);
  });

it("keeps each client to the games whose ids it holds", async () => {
  const url = await serve();
  const [first, second] = [await mcpClient({ url }), await mcpClient({ url })];
  const { gameId } = await first.call("new_game");
  expect((await first.call("play_action", { gameId, action: "east" })).step).toBe(1);
  await expect(second.call("play_action", { action: "east" })).rejects.toThrow("Give the gameId");
  expect((await second.client.listResources()).resources).toEqual([]);
});

it("speaks the revision of the protocol that has no handshake", async () => {
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  onTestFinished(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(await serve())));
  expect((await client.callTool({ name: "new_game", arguments: {} })).structuredContent.step).toBe(0);
});

it("opens no file by its path", async () => {
  const { call } = await mcpClient({ url: await serve() });
  await expect(call("new_game", { game: storyPath(bundledGame) })).rejects.toThrow("never by a path");
});

it("closes an idle game, and opens it again if it is kept", async () => {
  const { call } = await mcpClient({ url: await serve({ idleMinutes: 0.001 }) });
  const [kept, { gameId }] = [await call("new_game"), await call("new_game", { keep: false })];
  await sleep(100);
  await expect(call("save", { gameId })).rejects.toThrow("idle minutes");
  expect((await call("save", { gameId: kept.gameId })).step).toBe(0);
});

it("listens on loopback, and checks Host and Origin", async () => {
  const url = await serve();
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect(await statusOfPing(url, {})).toBe(200);
  expect(await statusOfPing(url, { host: "other.example" })).toBe(403);
  expect(await statusOfPing(url, { origin: "https://other.example" })).toBe(403);
});

it("needs a token on any other address", async () => {
  await expect(startHttpServer(["--host", "0.0.0.0"])).rejects.toThrow("Set LANTHORN_TOKEN");
});

it("lets in only those who hold the token", async () => {
  const url = await startHttpServer([], { LANTHORN_TOKEN: "sesame" });
  expect(await statusOfPing(url, { authorization: "Bearer barley" })).toBe(401);
  const { call } = await mcpClient({ url, token: "sesame" });
  expect((await call("new_game")).game).toBe("lamplighter");
});
