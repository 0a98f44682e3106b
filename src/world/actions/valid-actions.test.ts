import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { playTo } from "../../../test/stories/play-to.js";
import { openGame, openGameFromBytes } from "../../game/index.js";
import { actionOutcomes, changesWorld, tryActions, validActions, worldHash } from "../index.js";
import { modelOf } from "../model/story-model.js";
import { Trial } from "../state/trial.js";
import { Collector } from "./listing/collector.js";
import { searchCommands } from "./search-commands.js";

describe("valid actions in the bundled game", () => {
  it("lists each change once, and wait", async () => {
    const actions = validActions(await openGame("lamplighter", { seed: 1 }));
    expect(actions).toEqual(expect.arrayContaining(["east", "take lanthorn", "open chest", "wait"]));
    expect(actions.filter((action) => /^(north|look|inventory|get|save|undo|verbose)/.test(action))).toEqual(
      [],
    );
  });

  it("takes no direction for a thing, although the library lets one be dropped", async () => {
    const game = await openGame("lamplighter", { seed: 1 });
    game.step("take lanthorn");
    expect(validActions(game).filter((action) => action.startsWith("drop"))).toEqual(["drop lanthorn"]);
  });

  it("leaves the game untouched, and gives outcomes that equal playing the commands", async () => {
    const game = await openGame("lamplighter", { seed: 3 });
    const walk = fc.property(fc.array(fc.nat(), { minLength: 3, maxLength: 8 }), (choices) => {
      game.reset();
      for (const choice of choices) {
        const before = game.snapshot().serialize();
        const outcomes = actionOutcomes(game);
        const { command, text, done, moved, snapshot, hash } = outcomes[choice % outcomes.length];
        expect(game.snapshot().serialize()).toEqual(before);
        const room = game.location.id;
        expect(game.step(command)).toMatchObject({ text, done });
        expect([game.location.id !== room, worldHash(game)]).toEqual([moved, hash]);
        expect(game.snapshot().serialize()).toEqual(snapshot.serialize());
      }
    });
    fc.assert(walk, { seed: 1, numRuns: 5 });
  });

  it("tries given commands, keeping the first of each change", async () => {
    const game = await openGame("lamplighter", { seed: 1 });
    const outcomes = tryActions(game, ["sing", "get lanthorn", "take lanthorn", "xqzzy", "e"]);
    expect(outcomes.map(({ command }) => command)).toEqual(["get lanthorn", "e"]);
  });
});

describeWith([sharedData], "valid actions in published games", () => {
  it.each([
    ["zork1", 19, ["drop lantern", "put clove in sack", "take all", "open bottle"]],
    ["library", 35, ["ask technician about security gates"]],
    ["balances", 24, ["gnusto torn"]],
    ["enchanter", 264, ["guncho krill"]],
    ["plundered", 70, ["north"]],
    ["yomomma", 14, ["take off jacket"]],
    ["enter", 35, [expect.stringMatching(/^push basket to /)]],
    ["zork2", 79, ['say "well"']],
    ["night", 4, ["search box"]],
    ["zork1", 366, ["take all from basket"]],
    ["lostpig", 0, [expect.stringMatching(/^(listen|search forest)$/)]],
    ["hhgg", 100, ["look"]],
    ["sherlock", 0, ["knock on front door"]],
    ["curses", 199, ["fore", "aft"]],
    ["curses", 312, ["point returning at me"]],
    ["karn", 94, ["k9, follow me"]],
    ["wishbringer", 40, ["give envelope to woman"]],
    ["spirit", 151, ["learn zemdor"]],
    ["zork2", 89, ["eat green cake"]],
    ["zork3", 133, ["push machine east"]],
    ["partyfoul", 14, ["drop purse", "put knife in purse", "unplug microwave"]],
    ["spirit", 568, ["drop book"]],
    ["seastalker", 132, [expect.stringMatching(/^give .*tool to /)]],
    ["anchor", 132, ["drop album"]],
    ["afflicted", 44, ["drop flashlight"]],
    ["afflicted", 59, ["turn on chopper"]],
    ["zork1", 51, ["drop candles"]],
    ["enchanter", 34, ["drink water"]],
  ])("%s after %i steps has %j", async (name, steps, expected) => {
    expect(validActions(await playTo(name, steps))).toEqual(expect.arrayContaining(expected));
  });

  it("leaves out a topic once asking about it changes nothing", async () => {
    const game = await playTo("library", 50);
    expect(changesWorld(game, "ask technician about security gates")).toBe(false);
    expect(validActions(game).filter((action) => action.startsWith("ask"))).toEqual([]);
  });

  it("lists a spell that is found through the spell book", async () => {
    const game = await playTo("balances", 0);
    game.step("search furniture");
    expect(validActions(game)).toContainEqual(expect.stringMatching(/^learn rezrov/));
  });

  it.each([
    ["zork1", 0, /^(examine|go around)/],
    ["zork1", 19, /^hello/],
    ["balances", 91, /^examine/],
    ["planetfall", 19, /^examine ocean/],
    ["spirit", 63, /^inventory/],
    ["acorncourt", 0, /^point machine$/],
    ["snacktime", 1, /^take (cold|secret)/],
    ["cutthroat", 84, /^examine tables/],
    ["hollywood", 300, /^tten/],
    ["zork2", 0, /^debug/],
  ])("%s after %i steps lists no mere bookkeeping, such as %s", async (name, steps, junk) => {
    expect(validActions(await playTo(name, steps))).not.toContainEqual(expect.stringMatching(junk));
  });

  it("finds what only another wording does, unless told not to", async () => {
    const game = await playTo("trinity", 152);
    const isTakenFirst = ({ text }) => /taking the small coin out.*You put the small coin on/s.test(text);
    expect(actionOutcomes(game).some(isTakenFirst)).toBe(true);
    expect(validActions(game, { loopholes: false }).length).toBeLessThan(validActions(game).length);
  });

  it("does not count a rejected command as a change", async () => {
    const game = await playTo("reverb", 0);
    const hash = worldHash(game);
    expect(changesWorld(game, "get boost")).toBe(false);
    game.step("get boost");
    expect(worldHash(game)).toBe(hash);
  });

  it("depends on the state alone, not on earlier questions", async () => {
    const game = await playTo("zork1", 59);
    const first = validActions(game);
    validActions(await playTo("zork1", 200));
    expect(validActions(game)).toEqual(first);
  });

  it("leaves out commands that fault, and reports them", async () => {
    const halts = [];
    const outcomes = actionOutcomes(await playTo("ballyhoo", 228), {
      onHalt: ({ command }) => halts.push(command),
    });
    expect(halts.length).toBeGreaterThan(0);
    expect(outcomes.filter(({ command }) => halts.includes(command))).toEqual([]);
  });

  it("offers the word that a room reading its own input listens for", async () => {
    expect(validActions(await playTo("zork1", 94))).toContain("echo");
  });

  it("stops at a counted amount of work, with the most natural commands found", async () => {
    const game = await playTo("zork1", 19);
    const model = modelOf(game);
    const collector = new Collector(new Trial(game, model), undefined, 100_000);
    searchCommands(model, collector, true);
    const found = collector.outcomes.map(({ command }) => command);
    collector.trial.rewind();
    const all = validActions(game);
    expect(found).toEqual(all.slice(0, found.length));
    expect([found.length > 0, found.length < all.length / 2]).toEqual([true, true]);
  });

  it("answers key prompts", async () => {
    const game = await openGame(sharedPath("games/curses.z5"), { seed: 1, intro: false });
    expect([game.prompt, validActions(game)]).toEqual(["key", [""]]);
  });

  it("takes no notice of what a later Infocom parser notes of a command", async () => {
    const game = await openGame(sharedPath("games/lgop.z3"), { seed: 1 });
    game.step("");
    const hash = worldHash(game);
    const actions = validActions(game);
    expect(actions).toEqual(expect.arrayContaining(["northeast", "drop flashlight", "turn on flashlight"]));
    expect(actions.filter((action) => /^(examine|enter|put|throw)/.test(action))).toEqual([]);
    for (const command of ["examine flashlight", "look behind flashlight"]) {
      expect(changesWorld(game, command), command).toBe(false);
    }
    game.step("stand up");
    expect(worldHash(game)).toBe(hash);
  });

  it('calls the player "me", though the story also takes the "I" on the screen for a name', async () => {
    const game = await openGame(sharedPath("inputs/outside/hitchhikers_guide.z5"), { seed: 1 });
    expect(validActions(game).filter((action) => action.startsWith("attack"))).toEqual(["attack me"]);
  });

  it("finds an Inform 7 story's own actions, and none of its notes of what was mentioned", async () => {
    const game = await openGame(sharedPath("inputs/outside/textworld-cooking.z8"), { seed: 1 });
    for (const command of [
      "take knife",
      "cook yellow potato with stove",
      "slice yellow potato with knife",
      "dice parsley with knife",
      "chop block of cheese with knife",
      "prepare meal",
      "eat meal",
    ]) {
      const actions = validActions(game);
      expect(actions).toContain(command);
      expect(actions).not.toContainEqual(
        expect.stringMatching(/^(look|examine|inventory|drop oven|tw-)| from me$/),
      );
      game.step(command);
    }
    expect(game.won).toBe(true);
  });

  it("works on a game outside the suite", () => {
    const game = openGameFromBytes(readFileSync(sharedPath("inputs/textworld.z8")), { seed: 1 });
    expect(validActions(game)).toEqual(["east", "drop carrot", "close wooden door", "eat carrot", "wait"]);
  });
});

describeWith([informLibrary], "valid actions in a story written for the test", () => {
  const source = `
    Include "Parser"; Include "VerbLib";
    Global rung; Global beats;
    Object hall "Hall" with description "A hall.", n_to cellar,
      each_turn [; beats++; if (beats == 900) deadflag = 1; ], has light;
    Object -> bell "bell" with name 'bell', before [; Pull: rung = 1; "Dong."; ], has static;
    Object -> safe "safe" with name 'safe', number 0,
      before [; SetTo: if (second == 417) { give self open; "Click."; } "Nothing."; ], has static container;
    Object -> monk "monk" with name 'monk',
      life [; Ask: if (second == 'abbot' && rung) { move key to player; "A key."; } "Silence."; ],
      orders [; Pray: give self general; "He prays."; ], has animate;
    Object -> cliff "cliff" with name 'cliff',
      before [; Climb: print "Sure? "; if (YesOrNo()) { deadflag = 1; "Oops."; } "Wise."; ], has scenery;
    Object key "key" with name 'key';
    Object cellar "Cellar" with description "A cellar.", s_to hall, has light;
    [ Initialise; location = hall; ];
    Include "Grammar";
    [ XyzzySub; PlayerTo(cellar); remove bell; ];
    Verb 'xyzzy' * -> Xyzzy;`;
  const open = () => openGameFromBytes(compileInform(source), { seed: 1 });

  it("finds flags, numbers, orders, questions and magic words, and nothing else", () => {
    expect(validActions(open()).toSorted()).toEqual([
      "climb cliff",
      "monk, pray",
      "north",
      "pull bell",
      "set safe to 417",
      "wait",
      "xyzzy",
    ]);
  });

  it("finds a setting that other code tests, and a change whose reply opens like a refusal", () => {
    const story = compileInform(`
      Include "Parser"; Include "VerbLib";
      Global setting; Global pulled;
      Object hall "Hall" with description "A hall.",
        n_to [; if (setting == 73 && pulled) return vault; "Shut."; ], has light;
      Object -> "dial" with name 'dial', before [; SetTo: setting = second; "Set."; ], has static;
      Object -> "lever" with name 'lever',
        before [; Pull: pulled = 1; "You can't move it far, but something clicks."; ], has static;
      Object vault "Vault" with description "A vault.", has light;
      [ Initialise; location = hall; ];
      Include "Grammar";`);
    const actions = validActions(openGameFromBytes(story, { seed: 1 }));
    expect(actions.toSorted()).toEqual(["pull lever", "set dial to 73", "wait"]);
  });

  it("finds a topic once it has an effect", () => {
    const game = open();
    game.step("pull bell");
    expect(validActions(game)).toContain("ask monk about abbot");
    expect(validActions(game)).not.toContain("pull bell");
  });

  it("answers a question", () => {
    const game = open();
    game.step("climb cliff");
    expect(actionOutcomes(game).map(({ command, done }) => [command, done])).toEqual([
      ["yes", true],
      ["no", false],
      ["wait", false],
    ]);
  });

  it("lists no key that the story only keeps a copy of", () => {
    const story = compileInform(`
      Global key; Global place;
      [ Main; for (::) { print "At ", place, ".^"; @read_char 1 -> key; if (key == 'e') place++; } ];`);
    expect(validActions(openGameFromBytes(story, { seed: 1 }))).toEqual(["e"]);
  });

  it("takes no notice of a flag that a look sets on the things that it lists", () => {
    const fixtures = [..."abcdefg"].map(
      (letter) => `Object -> "${letter}ox" with name '${letter}ox', has scenery;`,
    );
    const story = compileInform(`
      Attribute listed; Replace LookSub LibraryLook;
      Include "Parser"; Include "VerbLib";
      Object hall "Hall" with description "A hall.", has light;
      Object -> "coin" with name 'coin', initial "A coin shines.";
      Object attic "Attic"; ${fixtures.join("")}
      [ LookSub x; objectloop (x in location) if (x has moved && x hasnt scenery && x ~= player) give x listed; LibraryLook(); ];
      [ Initialise; location = hall; ];
      Include "Grammar";`);
    const game = openGameFromBytes(story, { seed: 1 });
    for (const command of ["take coin", "drop coin"]) game.step(command);
    expect(validActions(game)).toEqual(["take coin", "wait"]);
  });

  it("lists the actions of a story that has a grammar, and numbers for rooms", () => {
    const story = compileInform(`
      Replace LookSub; Replace GoSub; Replace DrawStatusLine;
      Include "Parser"; Include "VerbLib";
      Global place = 1;
      Object stage "STAGE" has light;
      Object -> "coin" with name 'coin';
      [ DrawStatusLine; ];
      [ LookSub; "Platform ", place, "^Rails run east."; ];
      [ GoSub; if (noun ~= e_obj) "You can't go that way."; place++; LookSub(); ];
      [ Initialise; location = stage; ];
      Include "Grammar";`);
    const game = openGameFromBytes(story, { seed: 1 });
    expect(game.location.id).toBeGreaterThan(game.story.objectCount);
    expect(validActions(game)).toEqual(expect.arrayContaining(["east", "take coin"]));
  });

  it("names things by the words that their class reads from a property, and lists no page about the story", () => {
    const story = compileInform(`
      Include "Parser"; Include "VerbLib";
      Class Ball with hue 0, short_name [; print (address) self.hue, " ball"; rtrue; ],
        parse_name [ count; while (NextWord() == 'ball' or self.hue) count++; return count; ];
      Object hall "Hall" with description "A hall.", has light;
      Ball -> with hue 'red'; Ball -> with hue 'blue';
      [ Initialise; location = hall; ];
      Include "Grammar";
      [ AboutSub key; print "A test."; @read_char 1 -> key; ]; Verb 'about' * -> About;`);
    const actions = validActions(openGameFromBytes(story, { seed: 1 }));
    expect(actions.toSorted()).toEqual(["take all", "take blue ball", "take red ball", "wait"]);
  });

  it("hashes a flag but not a counter", () => {
    const game = open();
    const hash = worldHash(game);
    for (const command of ["wait", "north", "south"]) game.step(command);
    expect(worldHash(game)).toBe(hash);
    game.step("pull bell");
    expect(worldHash(game)).not.toBe(hash);
  });
});
