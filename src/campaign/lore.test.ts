import fc from "fast-check";
import { expect, it } from "vitest";
import { Lore } from "./lore.js";

it("finds what a plain map would, in every earlier version, and survives being stored", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(250), { minLength: 300, maxLength: 400 }), (numbers) => {
      const versions = [Lore.empty];
      for (const [index, number] of numbers.entries()) {
        versions.push(
          versions[index].with([
            { kind: "place", name: `The Inn ${number}`, turn: index, sequence: index + 1 },
          ]),
        );
      }
      for (const count of [10, 200, numbers.length]) {
        const written = numbers.slice(0, count);
        const lore = versions[count];
        for (const number of numbers)
          expect(lore.find("place", `inn ${number}`)?.turn ?? -1).toBe(written.lastIndexOf(number));
        expect(lore.latest.place.map(({ name }) => Number(name.slice(8)))).toEqual(
          [...new Set(written.reverse())].slice(0, 50),
        );
        expect(Lore.empty.with(lore.toJSON())).toMatchObject({ latest: lore.latest, writes: count });
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});
