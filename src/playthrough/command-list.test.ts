import fc from "fast-check";
import { expect, it } from "vitest";
import { CommandListReader } from "./command-list.js";

const COMMANDS = ["take lanthorn", "e", "2", "2 coins", "turn dial to 3", "/goto Maze #12", "#random 5"];
const read = (text: string) => new CommandListReader("the list").read(text);

const STYLES: Record<string, (command: string, index: number) => string> = {
  prompts: (command) => `> ${command}`,
  "tight prompts": (command) => `>${command}`,
  numbers: (command, index) => `${index + 1}. ${command}`,
  "numbers and prompts": (command, index) => `${index + 1}) > ${command}`,
  "bare numbers": (command, index) => `${index + 1} ${command}`,
  "numbers from cat": (command, index) => `     ${index + 1}\t${command}`,
  bullets: (command) => `- ${command}`,
  notes: (command) => `#a note\n${command}  # another\n// and a third`,
  colours: (command) => `\x1b[1m> ${command}\x1b[0m`,
  "double spacing": (command) => `${command}\n`,
};

it.each(Object.keys(STYLES))("reads a list with %s as the clean one", (style) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    expect(read(COMMANDS.map(STYLES[style]).join("\n").replaceAll("\n", end))).toEqual(COMMANDS);
  }
});

it("reads the same wherever the pieces are cut", () => {
  const text = "1. north\r\n2. east\r\n\r\n>\r\n# done\r\n3. up";
  fc.assert(
    fc.property(fc.nat(text.length), (cut) => {
      const reader = new CommandListReader("the list");
      const entries = [...reader.read(text.slice(0, cut), false), ...reader.read(text.slice(cut))];
      expect(entries).toEqual(["north", "east", null, "", "up"]);
    }),
    { seed: 1 },
  );
});

it("refuses a transcript and JSON, by line", () => {
  expect(() => read("> north\nForest\nYou are among tall trees.\n")).toThrow(
    /^Line 3 of the list .*game's reply/,
  );
  expect(() => read('["north", "east"]')).toThrow(/^Line 1 of the list/);
});
