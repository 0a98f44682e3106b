import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { describeWith, program, sharedData, sharedPath } from "../../../test/needs.js";
import { loadStory, Machine } from "../index.js";

const folder = mkdtempSync(join(tmpdir(), "lanthorn-quetzal-"));
afterAll(() => rmSync(folder, { recursive: true }));

const dfrotz = (file, inputs) =>
  execFileSync("dfrotz", ["-m", "-w", "200", sharedPath(`games/${file}`)], {
    cwd: folder,
    input: `${[...inputs, "quit", "y", "y"].join("\n")}\n`,
    encoding: "utf8",
    timeout: 20_000,
  });

function started(file, inputs) {
  const machine = new Machine(loadStory(readFileSync(sharedPath(`games/${file}`))));
  machine.start(1);
  for (const input of inputs) machine.send(input);
  return machine;
}

const cases = [
  { file: "zork1.z5", intro: [], moves: ["open mailbox", "take leaflet"], ask: "inventory", sign: "leaflet" },
  { file: "trinity.z4", intro: [""], moves: ["north"], ask: "look", sign: "brooding statue" },
  { file: "detective.z5", intro: [], moves: ["take paper"], ask: "inventory", sign: "paper" },
  { file: "lostpig.z8", intro: [], moves: ["remove pants", "drop pants"], ask: "look", sign: "pants" },
];

describeWith([sharedData, program("dfrotz")], "Quetzal", () => {
  it.each(cases)("dfrotz restores our save of $file", ({ file, intro, moves, ask, sign }) => {
    writeFileSync(join(folder, "ours.qzl"), started(file, [...intro, ...moves, "save"]).savedGame);
    const restored = dfrotz(file, [...intro, "restore", "ours.qzl", ask]);
    expect(restored.slice(restored.indexOf("Please enter a filename"))).toContain(sign);
  });

  it.each(cases)("we restore dfrotz's save of $file", ({ file, intro, moves, ask, sign }) => {
    dfrotz(file, [...intro, ...moves, "save", `${file}.qzl`]);
    const machine = started(file, intro);
    expect(machine.send(ask)).not.toContain(sign);
    machine.savedGame = readFileSync(join(folder, `${file}.qzl`));
    machine.send("restore");
    expect(machine.send(ask)).toContain(sign);
  });

  it("refuses another story's save", () => {
    const { savedGame } = started("zork1.z5", ["save"]);
    expect(() => {
      started("zork2.z5", []).savedGame = savedGame;
    }).toThrow(/another story/);
  });
});
