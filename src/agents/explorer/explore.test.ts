import { beforeAll, describe, expect, it, vi } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { type Game, openGame, openGameFromBytes } from "../../game/index.js";
import { GameMap } from "../../world/index.js";
import type { Exploration, ExploreProgress } from "./exploration.js";
import { explore } from "./explore.js";

function replay(game: Game, commands: string[]) {
  game.reset();
  for (const command of commands) game.step(command);
  return game.turn;
}

describe("the bundled game", () => {
  it("is won, by commands that replay, long before the budget is spent", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const found = await explore(game, { searchMoves: 200_000, searchSeed: 1 });
    expect(game.turn).toBe(game.opening);
    expect(found).toMatchObject({ score: 100, won: true });
    expect(found.moves).toBeLessThan(100_000);
    expect(found.commands.length).toBeLessThan(80);
    expect(replay(game, found.commands)).toMatchObject({ score: 100, won: true });
  }, 120_000);

  it("is searched the same way for the same search seed, within the budget of moves", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const search = async (searchSeed: number) => {
      const { timeline: _, ...found } = await explore(game, { searchMoves: 1500, searchSeed });
      return found;
    };
    const first = await search(1);
    expect(first.moves).toBe(1500);
    expect(await search(1)).toEqual(first);
    expect(await search(2)).not.toEqual(first);
  }, 60_000);

  it("shows its progress, and gives the best so far when it is stopped", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const stop = new AbortController();
    let latest: Partial<ExploreProgress> = {};
    const found = await explore(game, {
      signal: stop.signal,
      cores: 1,
      onProgress(progress) {
        latest = { ...latest, ...progress };
        if (progress.score) stop.abort();
      },
    });
    expect(found.score).toBeGreaterThan(0);
    expect(found.score).toBe(latest.score);
    expect(replay(game, found.commands).score).toBe(found.score);
    expect(replay(game, latest.commands ?? []).score).toBe(found.score);
    expect(latest.map && GameMap.fromJSON(latest.map).rooms).toHaveLength(found.rooms.length);
  }, 60_000);

  it("ends with the best so far when its memory is full", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const ballast: Uint8Array[] = [];
    const found = await explore(game, {
      memory: 256,
      onProgress({ score }) {
        if (score && ballast.length === 0) ballast.push(new Uint8Array(400 * 2 ** 20));
      },
    });
    expect(found.isOutOfMemory).toBe(true);
    expect(found.score).toBeGreaterThan(0);
    expect(replay(game, found.commands).score).toBe(found.score);
    await expect(explore(game, { memory: 10 })).rejects.toThrow(/256 megabytes or more/);
  }, 60_000);

  it.each(["seconds", "searchMoves"])("refuses a limit of %s that would never be reached", async (name) => {
    const game = await openGame("lamplighter", { seed: 3 });
    await expect(explore(game, { [name]: Number.NaN })).rejects.toThrow(`${name} must be above 0`);
  });

  it("stops its clock while it is paused", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const clock = vi.spyOn(performance, "now");
    let now = 0;
    clock.mockImplementation(() => (now += 0.01));
    const found = await explore(game, {
      seconds: 60,
      searchMoves: 1500,
      async onProgress() {
        await Promise.resolve();
        now += 3_600_000;
      },
    }).finally(() => clock.mockRestore());
    expect(found.moves).toBe(1500);
  }, 60_000);
});

describeWith([sharedData], "a game with a scoring bug", () => {
  it("pays once for the elephant's ear in sherbet", async () => {
    const game = await openGame(sharedPath("inputs/outside/sherbet.z5"), { seed: 1 });
    const toTheCharge = ["", ...Array(24).fill("wait"), "chirrup", "coo", "throw sherbet at elephant"];
    for (const command of toTheCharge) game.step(command);
    const { commands } = await explore(game, { searchMoves: 2000, searchSeed: 1 });
    const paid = commands.map((command) => game.step(command)).filter(({ reward }) => reward > 0);
    expect(paid.filter(({ text }) => text.includes("gives a huge trumpet"))).toHaveLength(1);
  }, 60_000);

  it("takes no row of paying rooms in detective for a loop", async () => {
    const game = await openGame(sharedPath("games/detective.z5"));
    expect((await explore(game, { searchMoves: 30_000, searchSeed: 1 })).score).toBe(360);
  });
});

const PITFALLS = `
Constant Story "PITFALLS"; Constant Headline "^"; Constant MAX_SCORE 100; Constant DEBUG;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "A hall.", n_to Gate, e_to Shed,
  d_to [; deadflag = 1; "You fall down the well."; ], has light;
Object -> bell "bell" with name 'bell', before [; Push: score++; "Ding."; ], has static;
Object -> lever "lever" with name 'lever', before [; Pull: give self general; while (self has general) {} ], has static;
Object -> cake "cake" with name 'cake', after [; Eat: score = score + 10; "Delicious."; ], has edible;
Object Shed "Shed" with description "A shed.", w_to Hall, has light;
Object -> box "box" with name 'box', after [; Open: score = score + 2; "It creaks."; ], has static openable;
Object -> gem "gem" with name 'gem', number 0, before [; Transfer: "No."; ], after [; Drop: if (location == Shed) {
  score = score + 5; print "The gem lands "; for (self.number = random(40): self.number > 0: self.number--) print "very "; "softly."; } ];
Object -> winch "winch" with name 'winch', number 0, before [; Turn: self.number++; if (self.number % 2) "Click."; score = score + 3;
  print "It "; switch (random(3)) { 1: print "hums"; 2: print "whirs"; 3: print "groans"; } spaces random(9); "."; ], has static;
Object Gate "Gate" with description "A gate.", s_to Hall,
  n_to [; if (cake in player) return Garden; "The guard wants to see a cake."; ], has light;
Object Garden "Garden" with description "A garden.", s_to Gate, has light;
Object -> rose "rose" with name 'rose', after [; Take: if (self hasnt general) score = score + 30; give self general; ];
Object Vault "Vault" with description "It has no door.", has light;
Object -> crown "crown" with name 'crown', each_turn [; if (self in player) { score = 100; deadflag = 2; } ];
[ Initialise; location = Hall; ];
Include "Grammar";
`;

describeWith([informLibrary], "a game full of pitfalls", () => {
  let found: Exploration;
  beforeAll(async () => {
    const game = openGameFromBytes(compileInform(PITFALLS), { seed: 1 });
    found = await explore(game, { searchMoves: 3000, searchSeed: 1 });
  }, 120_000);

  it("gives up early points to get more, and takes each repeatable award once", () => {
    expect(found.score).toBe(30 + 10 + 5 + 2 + 1 + 3);
  });

  it("reaches no room by a debugging verb", () => {
    expect(found.rooms.map(({ name }) => name).sort()).toEqual(["Garden", "Gate", "Hall", "Shed"]);
  });

  it("reports a way to each room", () => {
    const game = openGameFromBytes(compileInform(PITFALLS), { seed: 1 });
    for (const { id, commands } of found.rooms) {
      replay(game, commands);
      expect(game.roomId).toBe(id);
    }
  });

  it("reports the endings, with a way to each", () => {
    expect(found.endings).toEqual([
      { text: "You fall down the well. [You have died]", won: false, score: 0, commands: ["down"] },
    ]);
  });

  it("reports the commands that halt the emulator", () => {
    expect(found.halts).toContainEqual({ command: "pull lever", room: "Hall", reason: expect.any(String) });
  });
});

const WORKSHOP = `
Constant Story "WORKSHOP"; Constant Headline "^"; Constant MAX_SCORE 25;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "A hall.", e_to Shed, has light;
Object -> chest "chest" with name 'chest', after [; Receive: if (noun ~= ruby or pearl || noun has general) rfalse;
  give noun general; score = score + 5; "It gleams."; ], has static container open;
Object Shed "Shed" with description "A shed.", w_to Hall, e_to Yard, has light;
Object -> ruby "ruby" with name 'ruby';
Object -> raft "raft" with name 'raft', before [; Blow: if (self in player) "Lay it flat on the floor before all else.";
  if (pump notin player) "Your lungs are much too weak for such work."; if (self has general) "It is full.";
  give self general; score = score + 15; move pearl to location; "It swells, and a pearl rolls out."; ];
Object Yard "Yard" with description "A yard.", w_to Shed, has light;
Object -> pump "pump" with name 'pump';
Object pearl "pearl" with name 'pearl';
[ Initialise; location = Hall; ];
Include "Grammar";
Extend 'blow' replace * noun -> Blow;
`;

describeWith([informLibrary], "a game of tools and treasures", () => {
  it("works a thing on the ground with a tool from elsewhere, and delivers every treasure", async () => {
    const game = openGameFromBytes(compileInform(WORKSHOP), { seed: 1 });
    const { commands } = await explore(game, { searchMoves: 3000, searchSeed: 1 });
    expect(replay(game, commands).score).toBe(25);
  }, 60_000);
});

const ROPE = `
Constant Story "ROPE"; Constant Headline "^"; Constant MAX_SCORE 10;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "A hall.", has light;
Object -> rope "rope" with name 'rope', before [; Pull: if (self hasnt general) score = score + 2; "It slips away."; ],
  after [; Take: if (self hasnt general) score = score + 2; give self general; ];
[ Initialise; location = Hall; ];
Include "Grammar";
`;

describeWith([informLibrary], "an award that one command leaves open and another closes", () => {
  it("counts once", async () => {
    const game = openGameFromBytes(compileInform(ROPE), { seed: 1 });
    expect((await explore(game, { searchMoves: 500, searchSeed: 1 })).score).toBe(2);
  }, 60_000);
});
