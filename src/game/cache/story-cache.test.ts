import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "lanthorn-cache-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const PLAY = `import { openGame, validActions, worldHash } from "lanthorn";
  const game = await openGame("lamplighter", { seed: 1 });
  const turns = ["take all", "east", "undo", "score"].map((command) => [game.step(command), game.machine.work]);
  console.log(JSON.stringify([game.opening, turns, game.location, game.snapshot(), validActions(game), worldHash(game)]));`;

const play = (cache, program = PLAY, flags: string[] = []) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "-e", program], {
    env: { ...process.env, LANTHORN_CACHE: cache },
    encoding: "utf8",
  });

it("plays the same with a cache that is empty, filled, damaged or unusable", () => {
  const cache = join(scratch, "used");
  const expected = play(cache);
  const files = readdirSync(join(cache, "stories")).map((name) => join(cache, "stories", name));
  expect(files.map((file) => file.split(".").at(-1)).sort()).toEqual(["bytecode", "code", "facts", "world"]);

  const written = () => files.map((file) => statSync(file).mtimeMs);
  const before = written();
  expect(play(cache)).toBe(expected);
  expect(written()).toEqual(before);

  const whole = files.map((file) => readFileSync(file));
  for (const damage of [
    (bytes) => bytes.subarray(0, 2),
    (bytes) => Buffer.from(bytes).fill(7, 20, 24),
    (_, at) => whole[(at + 1) % whole.length],
  ]) {
    for (const [at, file] of files.entries()) writeFileSync(file, damage(whole[at], at));
    expect(play(cache)).toBe(expected);
  }
  expect(play(files[0])).toBe(expected);
});

it("writes nothing for a program that opens no game", () => {
  const cache = join(scratch, "unused");
  play(cache, 'import "lanthorn";');
  expect(existsSync(cache)).toBe(false);
});

it("names the source of an error when source maps are on", () => {
  const program = `import { loadStory } from "lanthorn/zmachine";
    try { loadStory(new Uint8Array()); } catch ({ stack }) { console.log(stack); }`;
  expect(play(scratch, program, ["--enable-source-maps"])).toContain("load-story.ts");
});

it("keeps the cache from growing without end", () => {
  const folder = join(scratch, "full", "stories");
  mkdirSync(folder, { recursive: true });
  for (let file = 0; file < 700; file++) writeFileSync(join(folder, `${file}.code`), "");
  play(join(scratch, "full"));
  expect(readdirSync(folder).length).toBeLessThan(310);
});
