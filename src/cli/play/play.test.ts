import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";

const cli = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));
let home = "";
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "lanthorn chez moi é-"));
});
afterEach(() => rmSync(home, { recursive: true }));

function play(input, ...options) {
  const env = {
    ...process.env,
    LANTHORN_HOME: home,
    LANTHORN_GAMES: sharedPath("games"),
    LANTHORN_OFFLINE: "1",
  };
  const { stdout, stderr, status } = spawnSync(process.execPath, [cli, "play", ...options], {
    input,
    env,
    cwd: home,
    encoding: "utf8",
  });
  return `${stdout}${stderr}exit ${status}`;
}
const playthroughs = () => {
  const folder = join(home, "saves", "lamplighter");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(folder, name));
};

describe("lanthorn play", () => {
  it("wins from a file with a byte-order mark and CRLF", () => {
    const solution = readFileSync(
      new URL("../../../stories/lamplighter.solution.txt", import.meta.url),
      "utf8",
    );
    const input = `\uFEFF${solution.replaceAll("\n", "\r\n")}`;
    expect(play(input, "--seed", "5")).toMatch(/seed 5[\s\S]*You have won[\s\S]*exit 0$/);
  });

  it("carries on after QUIT, with the map, and keeps the old game after --new", () => {
    play("light lanthorn\neast\nquit\nyes\n");
    expect(play("/map\n")).toMatch(/Score 5 of 100[\s\S]*Cottage: east to Cobble Lane/);
    const [first] = playthroughs();
    expect(play("score\n", "--new")).toContain("scored 0");
    expect(play("score\n", "--resume", first)).toContain("scored 5");
  });

  it("names a damaged SAVE file, and leaves it alone", () => {
    play("save\n");
    const slot = join(home, "saves", "lamplighter", "save.qzl");
    writeFileSync(slot, "junk");
    expect(play("save\n", "--new")).toMatch(/save\.qzl.*not a Quetzal saved game.*exit 1$/s);
    expect(readFileSync(slot, "utf8")).toBe("junk");
  });

  it("restores the game's own SAVE in a later playthrough", () => {
    play("east\nnorth\nsave\n/undo\nsouth\n");
    expect(play("restore\nlook\n", "--new")).toContain("Market Square");
    expect(readdirSync(home)).toEqual(["saves"]);
  });

  it("walks, undoes and lists actions", () => {
    const output = play(
      "e\nn\nn\nw\n/undo\n/GOTO cottage\n\n  \n/actions\n/undo\n/goto c\n/goto moon\n/dance\n/quit\nxyzzy\n",
    );
    expect(output).toMatch(
      /You have died[\s\S]*Undone\.\]\s+Cliff Path[\s\S]*Arrived at Lamplighter's Cottage/,
    );
    expect(output).toMatch(
      /\neast\n[\s\S]*wait[\s\S]*Undone\.\]\s+Cliff Path[\s\S]*Which one: Cobble Lane, Cliff Path/,
    );
    expect(output).toMatch(/No room on the map matches "moon"[\s\S]*no \/dance/);
    expect(output).not.toContain("xyzzy");
  });

  it("leaves a damaged playthrough alone, and says how to go on", () => {
    play("east\n");
    const [file] = playthroughs();
    writeFileSync(file, "{");
    expect(play("look\n")).toMatch(/Cannot carry on from .*--new starts again[\s\S]*exit 1$/);
    expect(readFileSync(file, "utf8")).toBe("{");
  });
});

describeWith([sharedData], "lanthorn play, on the suite", () => {
  it("leaves the intro's moves to the player", () => {
    expect(play("", "lurking")).not.toContain("Good evening");
  });

  it("stops a walk with the game's own reason, and plays on after a death", () => {
    const toCellar = "n\ne\nopen window\nw\nw\ntake all\nturn on lamp\nmove rug\nopen trap door\nd\n";
    const output = play(`${toCellar}/goto kitchen\nkill me with sword\nlook\n`, "zork1", "--seed", "12");
    expect(output).toMatch(
      /did not lead to Living Room: The trap door is closed[\s\S]*You have died[\s\S]*> look\nForest/,
    );
  });

  it("plays on after a fault", () => {
    expect(play("showverb eight\ntake paper\n", "detective")).toMatch(/detective halted[\s\S]*Taken/);
  });
});
