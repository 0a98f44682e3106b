import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { downloadGames } from "../cli/games/download-games.js";
import { listGames } from "../cli/games/list-games.js";
import { bundledGame, openGame, openGameFromBytes, storyPath } from "./index.js";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "lanthorn jeux é-"));
  vi.stubEnv("LANTHORN_GAMES", folder);
  vi.stubEnv("LANTHORN_OFFLINE", "1");
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

describe("openGame", () => {
  it.each([
    ["zrok1", "zork1"],
    ["Anchorhed", "anchor"],
    ["lost pigs", "lostpig"],
    ["zork1.z5", "zork1"],
    ["hitchhiker", "hhgg"],
  ])("suggests a name for %s", async (typed, name) => {
    await expect(openGame(typed)).rejects.toMatchObject({ name: "GameNotFoundError", suggestions: [name] });
  });

  it("suggests every game of a series", async () => {
    const suggestions = expect.arrayContaining(["zork1", "zork2", "zork3"]);
    await expect(openGame("zork")).rejects.toMatchObject({ suggestions });
  });

  it("refuses a folder, a path through a file, and a file that is no story", async () => {
    const notes = join(folder, "notes.txt");
    writeFileSync(notes, "Not a story. ".repeat(20));
    await expect(openGame(folder)).rejects.toMatchObject({ name: "GameNotFoundError" });
    await expect(openGame(join(notes, "x.z5"))).rejects.toMatchObject({ name: "GameNotFoundError" });
    await expect(openGame(notes)).rejects.toMatchObject({
      name: "StoryFormatError",
      message: expect.stringContaining(notes),
    });
  });

  it("opens a game by its title", async () => {
    expect((await openGame(" the lamplighter's apprentice")).name).toBe("lamplighter");
  });

  it("recognises a known game under any file name", async () => {
    copyFileSync(storyPath(bundledGame), join(folder, "Mon Jeu.DAT"));
    expect((await openGame(join(folder, "Mon Jeu.DAT"))).name).toBe("lamplighter");
  });

  it("says where to put a game that it may not fetch", async () => {
    await expect(openGame(" Zork1 ")).rejects.toThrow(/LANTHORN_OFFLINE.*save it as .*zork1\.z5/);
  });

  it("does not pass off another file as a catalog game", async () => {
    copyFileSync(storyPath(bundledGame), join(folder, "zork1.z5"));
    await expect(openGame("zork1")).rejects.toThrow("lanthorn games download zork1");
  });

  it("opens a corrupted story, or refuses it with a typed error", () => {
    const story = readFileSync(storyPath(bundledGame));
    const changes = fc.array(
      fc.tuple(fc.oneof(fc.nat(63), fc.nat(9000), fc.nat(story.length - 1)), fc.nat(255)),
      { minLength: 1 },
    );
    const property = fc.property(changes, (bytes) => {
      const corrupted = Buffer.from(story);
      for (const [at, value] of bytes) corrupted[at] = value;
      try {
        const game = openGameFromBytes(corrupted, { seed: 1 });
        game.step("take all");
        expect([game.location, game.inventory]).toEqual([
          expect.toBeOneOf([null, expect.any(Object)]),
          expect.any(Array),
        ]);
      } catch (error) {
        expect(error.name, error.stack).toMatch(/^(StoryFormatError|EmulatorHaltedError)$/);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });
});

describeWith([sharedData], "fetching from a mirror", () => {
  const serveFile = (request, response) =>
    response.end(readFileSync(sharedPath(`games/${basename(request.url)}`)));
  let reply = serveFile;
  const server = createServer((request, response) => reply(request, response));
  beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
  afterAll(() => void server.close());
  beforeEach(() => {
    reply = serveFile;
    vi.stubEnv("LANTHORN_OFFLINE", "0");
    vi.stubEnv("LANTHORN_MIRROR", `http://127.0.0.1:${server.address().port}/suite/`);
  });

  it("fetches a game once, with a notice", async () => {
    const notice = vi.spyOn(console, "error").mockReturnValue();
    await openGame("zork1");
    expect((await openGame("zork1")).location.name).toBe("West of House");
    expect(notice.mock.calls).toEqual([[expect.stringContaining("Fetching Zork I")]]);
  });

  it.each([
    ["status 404", (_, response) => response.writeHead(404).end()],
    ["SHA-256", (_, response) => response.end("<html>Sign in</html>")],
    ["more than", (_, response) => response.end(Buffer.alloc(2_000_000))],
    [
      "broke off",
      (_, response) =>
        response.writeHead(200, { "content-length": 9000 }).write("half", () => response.destroy()),
    ],
  ])("leaves no file after a bad reply: %s", async (cause, badReply) => {
    reply = badReply;
    const opening = openGame("zork1", { onDownload() {} });
    await expect(opening).rejects.toMatchObject({
      name: "DownloadError",
      message: expect.stringContaining(cause),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it("downloads all 57, mends a damaged file, and goes on past a failure", async () => {
    const progress = vi.spyOn(console, "error").mockReturnValue();
    vi.spyOn(console, "log").mockReturnValue();
    writeFileSync(join(folder, "zork1.z5"), "damaged");
    reply = (request, response) =>
      request.url.includes("905") ? response.writeHead(500).end() : serveFile(request, response);
    await expect(downloadGames([])).rejects.toThrow("Could not fetch 905");
    expect(progress).toHaveBeenLastCalledWith(expect.stringContaining("[57/57]"));
    expect(listGames(false)).toContain("56 of 57 games");
    expect(existsSync(join(folder, "905.z5"))).toBe(false);
    expect((await openGame("zork1")).maxScore).toBe(350);
  });
});
