import { crc32 } from "node:zlib";
import { expect, it } from "vitest";
import { openGame } from "./index.js";

it.each([
  "{",
  "null",
  "[1]",
  '[-1,"",0,0,0,false,false]',
  "[1,7,0,0,0,false,false]",
  '[1,"",0,"many",0,false,false]',
])("refuses a snapshot whose checksum is right and whose last turn is %s", async (json) => {
  const game = await openGame();
  const good = Buffer.from(game.snapshot().serialize());
  const bytes = Buffer.concat([
    good.subarray(0, 11),
    Buffer.from(json),
    good.subarray(11 + good.readUInt32BE(7)),
  ]);
  bytes.writeUInt32BE(json.length, 7);
  bytes.writeUInt32BE(crc32(bytes.subarray(7)), 3);
  expect(() => game.restore(bytes)).toThrow(expect.objectContaining({ name: "SnapshotError" }));
});
