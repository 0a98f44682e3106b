import { once } from "node:events";
import { expect, it } from "vitest";
import { describeWith, sharedData } from "../../../test/needs.js";
import { python } from "../../../test/python/python.js";
import { workspace } from "../../../test/spawn-cli.js";

const IN_A_TERMINAL = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];

/** `type` sends keys, and waits for what they should bring. */
function open(here: ReturnType<typeof workspace>, args: string[] = [], through: string[] = []) {
  const { child, output, ended } = here.start(["play", ...args], through);
  async function type(keys: string, expected: RegExp) {
    const from = keys ? output.stdout.length : 0;
    child.stdin.write(keys);
    while (!expected.test(output.stdout.slice(from))) {
      const hasEnded = await Promise.race([once(child.stdout, "data").then(() => false), ended]);
      if (hasEnded) return expect(output.stdout.slice(from) + output.stderr).toMatch(expected);
    }
  }
  const pipe = (input: string | Buffer) => child.stdin.end(input) && ended;
  return { type, pipe, kill: () => child.kill("SIGKILL") && ended };
}

it("keeps the moves of two terminals on one game, though both are killed", async () => {
  const here = workspace();
  const first = open(here);
  await first.type("east\n", /Cobble Lane/);
  const second = open(here);
  await second.type("", /Cobble Lane/);
  await first.type("north\n", /Market Square/);
  await second.type("south\n", /Quay.*played on elsewhere, so you are now on branch 2/s);
  await Promise.all([first.kill(), second.kill()]);
  expect((await open(here).pipe("/branches\n/branch 1\n")).stdout).toMatch(
    /1: Market Square, turn 2.*2: Quay, turn 2, score 0 \(you are here\).*Branch 1\.\]\s+Market Square/s,
  );
});

it("plays a list as people write one, and refuses UTF-16 without beginning a game", async () => {
  const here = workspace();
  const list = "# Light\r\n1. > take lanthorn\r\n2. > light lanthorn  # five points";
  expect((await open(here).pipe(list)).stdout).toContain("[Score 5 of 100.");
  expect(await open(here, ["--new"]).pipe(Buffer.from(`\uFEFF${list}`, "utf16le"))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Save it as UTF-8"),
  });
  expect((await open(here).pipe("")).stdout).toContain("[Score 5 of 100.");
});

describeWith([sharedData], "with a clock", () =>
  it("shows the time", async () => {
    expect((await open(workspace(), ["wishbringer"]).pipe("look\n")).stdout).toMatch(
      /Time: 3:00 pm.*Time: 3:01 pm/s,
    );
  }),
);

describeWith([sharedData, python], "at a keyboard", () =>
  it("sends single keys to a menu, and reopens there after the window is closed", async () => {
    const here = workspace();
    const terminal = open(here, ["lostpig"], IN_A_TERMINAL);
    await terminal.type("", /Outside.*> /s);
    await terminal.type("help\r", /> About this game.*press a key/s);
    await terminal.type("\x1b[B", /\n +About this game.*press a key/s);
    await terminal.kill();
    const again = open(here, ["lostpig"], IN_A_TERMINAL);
    await again.type("", /\n +About this game.*press a key/s);
    await again.type("q", /Outside.*> /s);
    await again.type("\x04", /Your game is kept/);
  }),
);
