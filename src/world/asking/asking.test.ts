import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { type Game, openGameFromBytes } from "../../game/index.js";
import { Collector } from "../actions/listing/collector.js";
import { directions, knowsWord, validActions, worldHash } from "../index.js";
import { modelOf } from "../model/story-model.js";
import { Trial } from "../state/trial.js";
import { searchByAsking } from "./search-by-asking.js";

function play(game: Game, ...commands: string[]) {
  for (const command of commands) game.step(command);
  return game;
}
const outside = (file: string) =>
  openGameFromBytes(readFileSync(sharedPath(`inputs/outside/${file}`)), { seed: 1 });

describeWith([sharedData], "ports whose tables cannot be read", () => {
  it("lists the moves of a story with no dictionary", () => {
    const game = play(outside("advent-port.z8"), "no", "east");
    const actions = validActions(game);
    expect(actions).toEqual(expect.arrayContaining(["west", "take lamp", "take keys", "eat food", "xyzzy"]));
    expect(actions.filter((action) => /^(north|look|inventory|wave|score|save|get)/.test(action))).toEqual(
      [],
    );
    expect(validActions(play(game, "take keys", "w", "s", "s", "s"))).toContain("open grate");
    expect([knowsWord(game, "lamp"), knowsWord(game, "teapot")]).toEqual([true, false]);
    expect(directions(game)).toContain("ne");
  });

  it.each([
    ["advent-port.z8", ["east", "west"]],
    ["Parc.z5", ["west", "east"]],
  ])("gives %s its hash back after a walk there and back", (file, [there, back]) => {
    const game = play(outside(file), "no");
    const hash = worldHash(game);
    expect(worldHash(play(game, "look", "inventory", "take teapot"))).toBe(hash);
    expect(worldHash(play(game, there))).not.toBe(hash);
    expect(worldHash(play(game, back))).toBe(hash);
  });

  it("lists the answers to a question, and not what it refuses", () => {
    expect(validActions(outside("Parc.z5")).filter((answer) => /\d/.test(answer))).toEqual([]);
  });
});

describeWith([informLibrary], "a two-word parser that reads three letters and shows the room above", () => {
  const source = `
    Array line -> 64; Array where -> 1 2 0;
    Global room = 1; Global first; Global second; Global turns; Global spoken;
    [ Code at; return (line->at - 96) * 729 + (line->(at + 1) - 96) * 27 + line->(at + 2) - 96; ];
    [ Is word a b c; return word == (a - 96) * 729 + (b - 96) * 27 + c - 96; ];
    [ Show;
      @split_window 4; @erase_window 1; @set_window 1; @set_cursor 2 1;
      if (room == 1) print "I'm in a hut."; else print "I'm in a glade.";
      @set_cursor 3 1; print "I can see:";
      if (where->0 == room) print " rusty axe"; if (where->1 == room) print " tall tree";
      if (where->2 == room) print " log";
      @set_window 0; ];
    [ Thing; if (Is(second, 'a', 'x', 'e')) return 0; if (Is(second, 't', 'r', 'e')) return 1;
      if (Is(second, 'l', 'o', 'g')) return 2; return -1; ];
    [ Obey it;
      it = Thing();
      if (Is(first, 'l', 'o', 'o')) "O.K.";
      if (Is(first, 'i', 'n', 'v')) { print "I have:"; if (where->0 == 9) print " axe"; if (where->2 == 9) print " log"; ""; }
      if (Is(first, 'n', 'o', 'r')) { if (room ~= 1) "I can't go that way."; room = 2; "O.K."; }
      if (Is(first, 's', 'o', 'u')) { if (room ~= 2) "I can't go that way."; room = 1; "O.K."; }
      if (second && it < 0) "You use words that I don't know!";
      if (Is(first, 't', 'a', 'k')) { if (it < 0 || it == 1 || where->it ~= room) "It's beyond my power."; where->it = 9; "O.K."; }
      if (Is(first, 'd', 'r', 'o')) { if (it < 0 || where->it ~= 9) "It's beyond my power."; where->it = room; "O.K."; }
      if (Is(first, 'c', 'h', 'o')) { if (it ~= 1 || where->1 ~= room || where->0 ~= 9) "I can't do that yet.";
        where->1 = 0; where->2 = room; "Timber!"; }
      if (Is(first, 'p', 'r', 'a')) { if (spoken) "I can't do that yet."; spoken = 1; "Far off, a gate opens."; }
      "You use words that I don't know!"; ];
    [ Main i;
      for (::) {
        Show(); print "^Tell me what to do ? ";
        for (i = 1 : i < 64 : i++) line->i = 0;
        line->0 = 58; @aread line 0 -> i;
        first = Code(2); second = 0;
        for (i = 2 : i < line->1 + 2 && ~~second : i++) if (line->i == ' ') second = Code(i + 1);
        turns++; Obey();
      } ];`;

  it("lists what it has found, although the search has used up its work", () => {
    const game = openGameFromBytes(compileInform(source), { seed: 1 });
    const model = modelOf(game);
    const collector = new Collector(new Trial(game, model), undefined, 50_000);
    searchByAsking(model, model.inquiry, collector);
    expect(collector.outcomes.map(({ command }) => command)).toContain("north");
    expect(collector.trial.work).toBeGreaterThan(50_000);
  });

  it("finds its words, things and moves", () => {
    const game = openGameFromBytes(compileInform(source), { seed: 1 });
    expect(validActions(game)).toEqual(["north", "take axe", "pray", "wait"]);
    expect(validActions(play(game, "pray", "take axe", "north"))).toEqual([
      "south",
      "drop axe",
      "chop tree",
      "wait",
    ]);
    const hash = worldHash(game);
    expect(worldHash(play(game, "south", "look", "north"))).toBe(hash);
    expect(worldHash(play(game, "chop tree"))).not.toBe(hash);
  });
});
