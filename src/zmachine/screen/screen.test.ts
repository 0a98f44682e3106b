import { expect, it } from "vitest";
import { describeWith, program } from "../../../test/needs.js";
import { storyFromInform } from "../../../test/stories/tiny-story.js";
import { deserializeState, keyNamed, loadStory, Machine, serializeState } from "../index.js";

function started(main, { declarations = "", version = 5 } = {}) {
  const source = `${declarations} Array buffer -> 42; [ Main key at; buffer->0 = 20; ${main} ];`;
  const machine = new Machine(loadStory(storyFromInform(source, version)));
  machine.start(0);
  return machine;
}

/** Takes up to six letters after "Name:", and prints how many it took. */
const FORM = `@split_window 200; for (::) {
  @erase_window 1; @set_window 1; @set_cursor 120 50; print "Name: ";
  for (at = 0::) { @read_char 1 -> key; if (key == 13) break; if (key >= 'A' && at < 6) { at++; print (char) key; } }
  @set_window 0; print at; }`;

it("names keys as terminals and browsers do", () => {
  const names = [
    "up",
    "ArrowDown",
    "Enter",
    "Esc",
    "Backspace",
    "F12",
    "left arrow",
    "Shift",
    "a",
    "constructor",
  ];
  expect(names.map(keyNamed).join()).toBe("<up>,<down>,<return>,<escape>,<delete>,<f12>,<left>,,,");
});

describeWith([program("inform6")], "the screen and the keyboard", () => {
  it("sends named keys, one or several", () => {
    const machine = started('for (::) { @read_char 1 -> key; print key, " "; }');
    const inputs = ["<up>", "<ENTER>", "<esc> <f1><space>", "x<delete>", "<nothing>", "down", "<"];
    expect(inputs.map((input) => machine.send(input)).join("| ")).toBe(
      "129 | 13 | 27 133 32 | 120 8 | 60 | 100 | 60 ",
    );
    expect(machine.screen.awaits).toBe("key");
  });

  it("ends a line at the keys that the story lists, and at no others", () => {
    const machine = started(
      'for (::) { buffer->1 = 0; @aread buffer 0 -> key; print key, ":", buffer->1; }',
      {
        declarations: "Zcharacter terminating 129 133;",
      },
    );
    const inputs = ["<up>", "ab<f1>", "<down>", "ab<down>", "abc<return>", "a <b> c"];
    expect(inputs.map((input) => machine.send(input))).toEqual([
      "129:0",
      "133:2",
      "",
      "13:2",
      "13:3",
      "13:7",
    ]);
    expect(machine.screen.keys).toEqual(["<up>", "<f1>"]);
  });

  it("types a whole answer into a field, and one character as one key", () => {
    const machine = started(FORM);
    expect(machine.screen).toMatchObject({
      awaits: "field",
      rows: [[{ text: "Name:  " }]],
      cursor: { row: 0, column: 6 },
    });
    const inputs = ["Smith", "S", "m", "", "J<return>", "O'Hara", "Longwinded", "ab<space>", "<return>"];
    expect(inputs.map((input) => machine.send(input))).toEqual(["5", "", "", "2", "1", "5", "6", "", "2"]);
  });

  it("knows a field in the main window", () => {
    const machine = started(
      'for (::) { @read_char 1 -> key; if (key == 13) print "!"; else print (char) key; }',
    );
    expect([machine.screen.awaits, machine.send("Smith")]).toEqual(["field", "Smith!"]);
  });

  it("takes back a whole input when one of its keys faults", () => {
    const machine = started(
      "for (::) { @read_char 1 -> key; at++; if (key == 27) @div 1 0 -> key; print at; }",
    );
    expect(() => machine.send("<up><up><escape>")).toThrow("divided by zero");
    expect(machine.send("<up>")).toBe("1");
  });

  it("shows a line that is typed in the upper window", () => {
    const machine = started(
      '@split_window 9; @set_window 1; @set_cursor 5 9; print "Code:"; for (::) @aread buffer 0 -> key;',
    );
    expect(machine.screen.cursor).toEqual({ row: 0, column: 5 });
    machine.send("xyzzy");
    expect(machine.upperWindow.trim()).toBe("Code:xyzzy");
  });

  it("keeps styles and character graphics, also in a serialized snapshot", () => {
    const machine =
      started(`@split_window 5; @set_window 1; @set_font 3 -> key; print "/&0"; @set_font key -> at;
      style reverse; print at; style bold; print "b"; @read_char 1 -> key; print "c"; style roman; print "&";
      @set_window 0; @set_font 3 -> key; print "]"; @read_char 1 -> key;`);
    const twin = new Machine(machine.story);
    twin.restore(deserializeState(machine.story, serializeState(machine.snapshot())));
    expect(twin.send("")).toBe("↓");
    expect(twin.screen.rows).toEqual([
      [
        { text: "┌─┐" },
        { text: "3", reverse: true },
        { text: "bc", reverse: true, bold: true },
        { text: "&" },
      ],
    ]);
  });

  it.each([
    ["Statusline score;", ["Hall", "Score: 13", "Moves: 5"]],
    ["Statusline time;", ["Hall", "Time: 1:05 pm"]],
  ])("draws version 3's status line: %s", (kind, parts) => {
    const declarations = `${kind} Global place; Global first = 13; Global second = 5; Object hall "Hall";`;
    expect(started("place = hall; read buffer buffer;", { declarations, version: 3 }).statusLine).toEqual(
      parts,
    );
  });

  it("tells a status line of two rows from the box below it", () => {
    const machine = started(`@split_window 9; @set_window 1; style reverse; print " Hall    Score:   3^ Noon";
      @set_cursor 6 40; print "A quotation"; @set_window 0; @split_window 1; @aread buffer 0 -> key;`);
    expect(machine.screen).toMatchObject({
      statusLine: ["Hall", "Score: 3", "Noon"],
      rows: [[{ text: "A quotation", reverse: true }]],
    });
  });
});
