import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, describe, expect, it, vi } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";
import { openGame } from "../../../game/index.js";
import { explore } from "../explore.js";
import { Search } from "../search/search.js";

const folder = mkdtempSync(join(tmpdir(), "archive-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("a saved archive", () => {
  it("gives back the score, the rooms and the endings, and is searched on to a win", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const archive = join(folder, "kept");
    const first = await explore(game, { searchMoves: 1200, searchSeed: 1, archive });
    expect(first.score).toBeGreaterThan(0);
    const again = await explore(game, { searchMoves: 1, searchSeed: 1, archive });
    expect(again).toMatchObject({ score: first.score, rooms: first.rooms, endings: first.endings });
    expect(await explore(game, { searchMoves: 200_000, searchSeed: 1, archive })).toMatchObject({
      won: true,
    });
  });

  it("is refused, and left as it is, if it is of another start, of a later format or damaged", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const archive = join(folder, "refused");
    await explore(game, { searchMoves: 50, archive });
    const bytes = readFileSync(archive);
    await expect(explore(await openGame("lamplighter", { seed: 4 }), { archive })).rejects.toThrow(
      "seed 3, not 4",
    );
    const moved = game.fork();
    moved.step("wait");
    await expect(explore(moved, { archive })).rejects.toThrow("another state");
    expect(readFileSync(archive)).toEqual(bytes);
    writeFileSync(
      archive,
      gzipSync(JSON.stringify({ ...JSON.parse(String(gunzipSync(bytes))), version: 2 })),
    );
    await expect(explore(game, { archive })).rejects.toThrow("has format 2");
    await expect(explore(game, { archive: "" })).rejects.toThrow("needs the name of a file");
    writeFileSync(archive, bytes.subarray(0, 200));
    await expect(explore(game, { archive })).rejects.toThrow("is damaged");
    await expect(explore(game, { archive: join(archive, "under-a-file") })).rejects.toThrow(
      "cannot be written",
    );
  });
});

it("refuses cores that it could not use", async () => {
  const game = await openGame("lamplighter", { seed: 3 });
  await expect(explore(game, { cores: 2, searchMoves: 10 })).rejects.toThrow("runs on one core");
  await expect(explore(game, { cores: 2, memory: 300 })).rejects.toThrow("512 megabytes or more on 2 cores");
  await expect(explore(game, { cores: 0.5 })).rejects.toThrow("whole number");
});

describeWith([sharedData], "on two cores", () => {
  it("counts the other thread's moves, and gives paths that replay", async () => {
    const game = await openGame(sharedPath("games/zork1.z5"), { seed: 12 });
    const stop = new AbortController();
    const advance = vi.spyOn(Search.prototype, "advance");
    const own = () => (advance.mock.contexts[0] as Search).cursor.moves;
    const found = await explore(game, {
      cores: 2,
      seconds: 100,
      signal: stop.signal,
      onProgress: ({ moves }) => (moves > own() + 5000 ? stop.abort() : undefined),
    });
    expect(found.moves).toBeGreaterThan(own() + 5000);
    advance.mockRestore();
    for (const { id, commands } of found.rooms) {
      const twin = game.fork();
      for (const command of commands) twin.step(command);
      expect(twin.roomId).toBe(id);
    }
  });
});
