import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith, program, sharedData, sharedPath } from "../../test/needs.js";
import { storyFromInform } from "../../test/stories/tiny-story.js";
import { deserializeState, loadStory, Machine, serializeState } from "./index.js";

const stories = new Map<string, Buffer>();

/** A machine on a story that runs `turn` after each line of input. */
function playOn(tier: string, turn, { declarations = "", version = 5, seed = 0 } = {}) {
  const source = `Global place; Global count; Global moves; Array buffer -> 42; Array parse -> 42; Array table -> 99;
    ${declarations}
    [ Main; buffer->0 = 20; parse->0 = 9; for (::) { read buffer parse; Turn(buffer->${version <= 4 ? 1 : 2}); } ];
    [ Turn key x y; ${turn} ];`;
  if (!stories.has(version + source)) stories.set(version + source, storyFromInform(source, version));
  const machine = new Machine(loadStory(Buffer.concat([stories.get(version + source), Buffer.from(tier)])));
  machine.start(seed);
  if (tier === "compiled") machine.compile();
  return machine;
}

describeWith([sharedData], "conformance", () => {
  it("passes Praxix", () => {
    const machine = new Machine(loadStory(readFileSync(sharedPath("inputs/praxix.z5"))));
    machine.start(1);
    expect(machine.send("all")).toContain("All tests passed.");
    machine.compile();
    expect(machine.send("all")).toContain("All tests passed.");
  });
});

function behaviours(play) {
  it.each([3, 4, 5, 7, 8])("parses words and calls routines in version %i", (version) => {
    const machine = play(`if (parse-->1 == 'lantern') Say("known"); else Say("unknown"); print parse->1;`, {
      version,
      declarations: "[ Say text; @print_paddr text; ];",
    });
    expect(machine.send("LANTERN, on")).toBe("known3");
    expect(machine.send("lamp")).toBe("unknown1");
  });

  it("takes input as plain text, cut to the story's buffer", () => {
    const machine = play("for (x = 0: x < buffer->1: x++) print (char) buffer->(2 + x);");
    expect(machine.send("\\s É\t“it’s”\n日")).toBe('\\s é "it\'s" ?');
    expect(machine.send("x".repeat(100_000))).toBe("x".repeat(20));
  });

  it("prints Unicode, but no control codes", () => {
    const machine = play(`print "Ж é"; @print_unicode $263a; @print_unicode 27;`, {
      declarations: "Zcharacter table + '@{416}';",
    });
    expect(machine.send("")).toBe("Ж é☺?");
  });

  it("follows an abbreviation that the story changes", () => {
    const machine = play(`if (key == 'a') string 0 "one"; if (key == 'b') string 0 "two"; print "is @00";`);
    expect(machine.send("a")).toBe("is one");
    const one = machine.snapshot();
    expect(machine.send("b")).toBe("is two");
    machine.restore(one);
    expect(machine.send("c")).toBe("is one");
  });

  it("keeps the upper window apart, and in snapshots", () => {
    const machine = play(
      `@split_window 2; @set_window 1; @set_cursor 2 3; print (char) key; @set_window 0; print "main";`,
    );
    expect(machine.send("a")).toBe("main");
    const saved = serializeState(machine.snapshot());
    machine.send("b");
    expect(machine.upperWindow).toBe("\n  b");
    machine.restore(deserializeState(machine.story, saved));
    expect(machine.upperWindow).toBe("\n  a");
  });

  it("sends text to each output stream", () => {
    const machine = play(`@output_stream 2; @output_stream 4; print "a";
      @output_stream -1; print "b"; @output_stream 1;
      @output_stream 3 table; print "cd"; @output_stream -3; print table-->0, (char) table->3;`);
    expect(machine.send("first")).toBe("a2d");
    machine.send("second");
    expect([machine.transcript, machine.commandRecord]).toEqual(["second\nab2d", "second\n"]);
  });

  it("reads a key as the input's first character, and nothing as Return", () => {
    const machine = play('@read_char 1 -> x; @read_char 1 -> y; print x, " ", y;');
    machine.send("");
    expect(machine.prompt).toBe("key");
    machine.send("Yes");
    expect(machine.send("")).toBe("89 13");
    for (const input of ["", "\x1b"]) machine.send(input);
    expect(machine.send("\x7f")).toBe("27 8");
    for (const input of ["", "↑"]) machine.send(input);
    expect(machine.send("→")).toBe("129 132");
  });

  it("sends keys to the record of commands, and not to the transcript", () => {
    const machine = play("@output_stream 2; @output_stream 4; @read_char 1 -> x;");
    machine.send("");
    machine.send("Yes");
    expect([machine.transcript, machine.commandRecord]).toEqual(["", "Y\n"]);
  });

  it("grows the upper window to a cursor below it, so that a menu outlasts a key", () => {
    const machine = play(`@split_window 1; @set_window 1; @set_cursor 3 2; print "Hints"; @read_char 1 -> x;
      @set_cursor 3 1; print ">"; @read_char 1 -> x;`);
    for (const input of ["", "n"]) machine.send(input);
    expect(machine.upperWindow).toBe("\n\n>Hints");
  });

  it("collapses the upper window after a restore in version 3", () => {
    const machine = play(
      `switch (key) { 's': @save ?done; 'r': @restore ?done;
        default: @split_window 1; @set_window 1; print "sonar"; @set_window 0; } .done; return;`,
      { version: 3 },
    );
    for (const input of ["s", "draw"]) machine.send(input);
    expect(machine.upperWindow).toBe("sonar");
    machine.send("r");
    expect(machine.upperWindow).toBe("");
  });

  it("does not take over the colours and styles of the interpreter that made a save", () => {
    const machine = play("if (key == 's') { x->1 = $9d; @save -> x; } else @restore -> x; print 0->1;");
    expect([machine.send("s"), machine.send("r")]).toEqual(["157", "128"]);
  });

  it("compiles a routine with a thousand cases", () => {
    const cases = Array.from({ length: 1000 }, (_, index) => `${index}: x = ${index + 1};`);
    expect(play(`switch (key * 10) { ${cases.join(" ")} } print x;`).send("a")).toBe("971");
  });

  it("plays a call from a short loop the same once it is inlined, also across a prompt", () => {
    const machine = play("for (x = 0: x < 3: x++) y = y + 100 * x + Ask(x, 2, 3, 4); print y;", {
      declarations:
        "[ Ask a b c d fresh; @push d; if (a == 1) @read_char 1 -> fresh; @pull b; return fresh + b; ];",
    });
    const rounds = Array.from({ length: 10 }, (_, round) => {
      if (round === 5) machine.compile();
      machine.send("");
      const waiting = [machine.callStack, machine.work];
      return [machine.send("A"), machine.work, waiting];
    });
    expect(rounds[0][0]).toBe("377");
    expect(rounds.at(-1)).toEqual(rounds[1]);
  });

  it("keeps a global that is written just after saving for undo", () => {
    const machine = play("if (key == 'w') { @save_undo -> x; count = 9; } print count;");
    machine.send("w");
    const twin = new Machine(machine.story);
    twin.restore(machine.snapshot());
    expect(twin.send("")).toBe("9");
  });

  it("throws across a prompt", () => {
    const machine = play("print Catcher();", {
      declarations:
        "[ Catcher f; @catch -> f; Thrower(f); return 1; ]; [ Thrower f k; @read_char 1 -> k; @throw k f; ];",
    });
    machine.send("");
    expect(machine.send("A")).toBe("65");
  });

  it("draws the documented random numbers", () => {
    const machine = play(
      `if (key == 'c') @random -3 -> x; if (key == 'z') @random 0 -> x; for (x = 0: x < 4: x++) print random(1000), " ";`,
      { seed: 12 },
    );
    let state = 12n;
    const draw = () => {
      state = (0x015a4e35n * state + 1n) % 2n ** 32n;
      return `${(Number((state >> 16n) & 0x7fffn) % 1000) + 1} `;
    };
    const first = draw() + draw() + draw() + draw();
    expect([machine.send("a"), machine.send("c"), machine.send("z")]).toEqual([first, "1 2 3 1 ", first]);
  });

  it("finds properties after the story reshapes a list, on that branch alone", () => {
    const machine = play(
      `if (key == 'c') { x = box.&size - 1; x->0 = 0; } @get_prop box size -> y; print y;`,
      {
        declarations: "Property size 9; Object box with size 5;",
      },
    );
    const before = machine.snapshot();
    expect(machine.send("c")).toBe("9");
    const after = serializeState(machine.snapshot());
    machine.restore(before);
    expect(machine.send("a")).toBe("5");
    machine.restore(deserializeState(machine.story, after));
    expect(machine.send("a")).toBe("9");
  });

  it("counts the search of a property list that has been made long", () => {
    const machine = play(
      `for (x = 0: x < 1000: x++) { long-->x = $0101; } long->0 = 0; (0-->5 + 126 + 14 * (box - 1) + 12)-->0 = long;
      @read_char 1 -> x; @get_prop box 5 -> y;`,
      { declarations: "Array long --> 1001; Object box;" },
    );
    for (const input of ["", ""]) machine.send(input);
    expect(machine.work).toBeGreaterThan(900);
  });

  it("goes on at object 0", () => {
    const machine = play(
      "@get_parent x -> y; print y; @set_attr x 1; @remove_obj x; @print_obj x; @get_prop x 1 -> y; print y;",
    );
    expect(machine.send("")).toBe("00");
  });

  it.each([
    ["divided by zero", "print 1 / y;"],
    ["read-only memory", "y = $fff0; y->0 = 1;"],
    ["no object", "y = 5000; @get_parent y -> x;"],
    ["stack overflowed", "Turn(key);"],
    ["stack overflowed", "for (::) { @push 1; if (y) { @pull x; @pull x; } }"],
    ["ran on", "for (::) x++;"],
    ["ran on", "Fork(40);"],
    ["ran on", "for (::) @save_undo -> x;"],
    ["ran on", "for (::) @save -> x;"],
    ["ran on", "for (::) @scan_table 12345 0 30000 -> x ?~next; .next;"],
    ["printed on", 'for (::) print "all work and no play";'],
  ])("halts when it %s, and is then as before (%s)", (reason, fault) => {
    const machine = play(`print ++count, " ", random(1000); if (key == 'x') { ${fault} }`, {
      declarations: "[ Fork n; if (n) { Fork(n - 1); Fork(n - 1); } ];",
    });
    const twin = new Machine(machine.story);
    twin.start(0);
    const expected = Array.from({ length: 4 }, () => twin.send("a")).at(-1);
    for (let turn = 0; turn < 3; turn++) machine.send("a");
    expect(() => machine.send("x")).toThrow(
      expect.objectContaining({
        name: "EmulatorHaltedError",
        command: "x",
        reason: expect.stringContaining(reason),
      }),
    );
    expect(machine.send("a")).toBe(expected);
  });

  it("keeps machines on one story apart", () => {
    const first = play("print ++count;");
    const second = new Machine(first.story);
    first.send("");
    second.start(0);
    expect([first.send(""), second.send(""), first.send(""), second.global(1)]).toEqual(["2", "1", "3", 1]);
  });

  it("keeps the save and undo slots on their own branch", () => {
    const machine = play(`switch (key) {
      's': @save -> x; 'r': @restore -> x; 'k': @save_undo -> x; 'u': @restore_undo -> x; default: count++;
    } print x, " ", count;`);
    const empty = machine.snapshot();
    for (const input of ["s", "+", "k", "+"]) machine.send(input);
    const filled = serializeState(machine.snapshot());
    machine.restore(empty);
    expect([machine.send("u"), machine.send("r")]).toEqual(["0 0", "0 0"]);
    machine.restore(deserializeState(machine.story, filled));
    expect([machine.send("u"), machine.send("r")]).toEqual(["2 1", "2 0"]);
  });

  it("keeps the last four undo levels, whenever snapshots are taken", () => {
    const machine = play(
      "if (key == 'k') { count++; @save_undo -> x; } else @restore_undo -> x; print count, x;",
    );
    for (const input of "kk.kkkkk.k") input === "." ? machine.snapshot() : machine.send(input);
    expect(Array.from("uuuuu", (input) => machine.send(input))).toEqual(["82", "72", "62", "52", "50"]);
  });

  it("calls a routine without a trace", () => {
    const machine = play("place = Lamp; print count;", {
      declarations: '[ Lamp; count++; print "lamp"; return 7; ];',
    });
    machine.send("");
    expect(machine.call(machine.global(0))).toEqual({ text: "lamp", result: 7 });
    expect(machine.send("")).toBe("0");
  });
}

for (const tier of ["interpreted", "compiled"])
  describeWith([program("inform6")], `a machine, ${tier}`, () => behaviours(playOn.bind(null, tier)));
