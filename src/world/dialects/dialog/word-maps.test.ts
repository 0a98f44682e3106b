import { expect, it } from "vitest";
import { readWordMaps } from "./word-maps.js";

it("reads words that name one object, several, or none, and stops where the lists begin", () => {
  const bytes = Buffer.alloc(0x220);
  // Word 5 names object 2, word 6 nothing, and word 7 the list after the table: objects 2 and 300.
  bytes.write("2005 0002 2006 0000 2007 020c 0202 e12c".replaceAll(" ", ""), 0x200, "hex");
  const words = readWordMaps({ bytes, staticBase: 0x200, dictionaryAddress: 0x210, objectCount: 300 });
  const named = words.flatMap((own, object) => (own.size > 0 ? [[object, ...own]] : []));
  expect(named).toEqual([
    [2, 5, 7],
    [300, 7],
  ]);
});
