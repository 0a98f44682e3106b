import { readFileSync } from "node:fs";
import { type Game, GameMap, goTo, openGame, stepAndMap, validActions } from "lanthorn";
import type { PlayUpdate, PlayView } from "../../src/server/api-types.js";
import { pythonWithLanthorn } from "../../test/python/python-package.js";
import { mcpTools } from "../support/mcp-tools.js";
import { startPeer } from "../support/peer.js";
import { startApi } from "./start-api.js";

export const SEED = 7;

/** One game at a time, through one interface. */
export interface Player {
  open(story: string): Promise<unknown>;
  /** Plays them in turn, and says whether the game is then over. */
  play(commands: string[]): Promise<boolean>;
  validActions(): Promise<string[]>;
  /** Saves the present state and goes back to it, so many times. */
  saveAndRestore(times: number): Promise<unknown>;
  /** To the room where the game began. */
  walkBack?(): Promise<unknown>;
  close(): Promise<unknown>;
}

async function library(): Promise<Player> {
  let game: Game;
  let map: GameMap;
  return {
    async open(story) {
      [game, map] = [await openGame(story, { seed: SEED }), new GameMap()];
    },
    async play(commands) {
      for (const command of commands) stepAndMap(game, map, command);
      return game.done;
    },
    validActions: async () => validActions(game),
    async saveAndRestore(times) {
      for (let time = 0; time < times; time++) game.restore(game.snapshot());
    },
    walkBack: async () => goTo(game, map, map.rooms[0].id),
    close: async () => {},
  };
}

async function mcp(): Promise<Player> {
  const { call, close } = await mcpTools({ args: ["--valid-actions"] });
  let start = "";
  return {
    async open(game) {
      const { location } = await call("new_game", { game, seed: SEED });
      start = `${location?.name} #${location?.id}`;
    },
    async play(commands) {
      let done = false;
      for (const action of commands) ({ done } = await call("play_action", { action }));
      return done;
    },
    validActions: async () => (await call<{ actions: string[] }>("valid_actions", {})).actions,
    async saveAndRestore(times) {
      for (let time = 0; time < times; time++)
        for (const tool of ["save", "restore"]) await call(tool, { name: "here" });
    },
    walkBack: () => call("go_to", { room: start }),
    close,
  };
}

async function http(): Promise<Player> {
  const { api, stop } = await startApi();
  let play: PlayView;
  let turn = 0;
  return {
    async open(story) {
      const file = { method: "POST", headers: { "content-type": "application/octet-stream" } };
      const { id } = await api<{ id: string }>("/uploads", undefined, { ...file, body: readFileSync(story) });
      [play, turn] = [await api<PlayView>("/plays", { game: id, seed: SEED }), 0];
    },
    async play(commands) {
      let update: PlayUpdate | undefined;
      for (const command of commands) update = await api(`/plays/${play.id}/commands`, { command });
      turn += commands.length;
      return update?.status.done ?? false;
    },
    validActions: () => api(`/plays/${play.id}/valid-actions`),
    async saveAndRestore(times) {
      for (let time = 0; time < times; time++) play = await api(`/plays/${play.id}/branches`, { turn });
    },
    walkBack: () => api(`/plays/${play.id}/journeys`, { room: play.turns[0].room?.id }),
    close: stop,
  };
}

async function python(): Promise<Player> {
  const { ask, stop } = startPeer(new URL("player.py", import.meta.url), await pythonWithLanthorn("bench"));
  return {
    open: (story) => ask(["open_game", story, SEED]),
    play: (commands) => ask(["play", commands]),
    validActions: () => ask(["valid_actions"]),
    saveAndRestore: (times) => ask(["save_and_restore", times]),
    close: stop,
  };
}

export const PLAYERS = [
  ["library", library],
  ["MCP", mcp],
  ["HTTP", http],
  ["Python", python],
] as const;
