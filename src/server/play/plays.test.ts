import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { type Served, serveLanthorn } from "../../../test/programs/web-server.js";
import { openGame } from "../../game/index.js";
import { LIMITS } from "../limits.js";

let server: Served;
beforeAll(async () => {
  server = await serveLanthorn();
});
afterAll(() => server.stop());

const start = async (seed = 1) => (await server.api("/plays", { game: "lamplighter", seed })).body.id;
const send = (id: string, command: string, expectedTurn?: number) =>
  server.api(`/plays/${id}/commands`, { command, expectedTurn });

it("tells what the game alone would, through any rewinds", async () => {
  const command = fc.constantFrom(
    "east",
    "west",
    "south",
    "north",
    "take all",
    "open chest",
    "undo",
    "i",
    "",
    "é\n",
  );
  const property = fc.asyncProperty(
    fc.array(fc.oneof(command, command, fc.nat(5)), { maxLength: 12 }),
    async (moves) => {
      let id = await start(7);
      let played: string[] = [];
      for (const move of moves) {
        if (typeof move === "number") {
          played = played.slice(0, move);
          id = (await server.api(`/plays/${id}/branches`, { turn: played.length })).body.id;
        } else await send(id, move, played.push(move) - 1);
      }
      const game = await openGame("lamplighter", { seed: 7 });
      const { turns } = (await server.api(`/plays/${id}`)).body;
      expect(turns.map(({ text }) => text)).toEqual([
        game.opening.text,
        ...played.map((each) => game.step(each).text),
      ]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

it("rewinds a long game to what a replay gives, with the game's own undo and save", async () => {
  const id = await start(7);
  const pacing = Array(23).fill(["east", "west"]).flat();
  for (const command of [...pacing, "take lanthorn", "save", "east", "south", "north", "west"])
    await send(id, command);
  const goOn = async (from: string) => {
    const branch = (await server.api(`/plays/${from}/branches`, { turn: 50 })).body.id;
    for (const command of ["undo", "restore", "inventory"]) await send(branch, command);
    const { turns, status } = (await server.api(`/plays/${branch}`)).body;
    return { turns, status };
  };
  const rewound = await goOn(id);
  const copy = await start(7);
  for (const { command } of rewound.turns.slice(1)) await send(copy, command);
  expect((await server.api(`/plays/${copy}`)).body).toMatchObject(rewound);
  expect(rewound.turns.at(-1).text).toContain("lanthorn");
});

it("plays nothing for a caller who is behind, and sends the map only when it changes", async () => {
  const id = await start();
  expect((await send(id, "east", 0)).body.map).toHaveLength(2);
  expect((await send(id, "south", 0)).status).toBe(409);
  expect((await send(id, "wait", 1)).body).not.toHaveProperty("map");
  expect((await server.api(`/plays/${id}/branches`, { turn: 3 })).body.error).toBe("The last turn is 2.");
});

it("comes back after a crash that cut a line short", async () => {
  const id = await start();
  await send(id, "east");
  const before = await server.api(`/plays/${id}`);
  await server.kill();
  appendFileSync(join(server.home, "saves", "lamplighter", `${id.split("-")[0]}.jsonl`), '{"number":2,"comm');
  await server.restart();
  expect(await server.api(`/plays/${id}`)).toEqual(before);
  await send(id, "south");
  expect((await server.api(`/plays/${id}`)).body.turns.at(-1).room.name).toBe("Quay");
});

it("recognises an uploaded game that it has, and keeps a file's name out of its paths", async () => {
  const story = readFileSync(new URL("../../../stories/lamplighter.z5", import.meta.url));
  const upload = async (name: string) =>
    (
      await server.api(`/uploads?${new URLSearchParams({ name })}`, undefined, {
        method: "POST",
        body: story,
      })
    ).body;
  expect((await upload("copy.z5")).id).toBe("lamplighter");
  story.write("999999", 18);
  const book = await upload("../../Mon récit.z5");
  expect(book).toMatchObject({ title: "Mon récit", shelf: "uploaded" });
  expect((await server.api("/plays", { game: book.id })).body.turns[0].text).toContain("999999");
});

it("refuses a game past the limit, and keeps those that are open", async () => {
  const first = await start();
  const replies = await Promise.all(
    Array.from({ length: LIMITS.openGames }, () => server.api("/plays", { game: "lamplighter" })),
  );
  expect(replies.find(({ status }) => status !== 200)).toMatchObject({
    status: 429,
    body: { error: expect.stringContaining("Delete one, or wait") },
  });
  expect((await send(first, "east")).status).toBe(200);
  await server.api(`/plays/${first}`, undefined, { method: "DELETE" });
  expect((await server.api(`/plays/${first}`)).status).toBe(404);
  expect(await start()).toBeDefined();
});
