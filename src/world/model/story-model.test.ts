import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGameFromBytes } from "../../game/index.js";
import { actionOutcomes, validActions, worldHash } from "../index.js";

/** Padding makes it another story to the engine, so nothing is known of it yet. */
function unseenCopy(name: string, padding: number) {
  const { file, seed, intro, steps } = JSON.parse(
    readFileSync(sharedPath(`reference/walkthroughs/${name}.json`), "utf8"),
  );
  const bytes = Buffer.concat([readFileSync(sharedPath(`games/${file}`)), Buffer.alloc(padding)]);
  return (step: number, seedOffset = 0) => {
    const game = openGameFromBytes(bytes, { seed: seed + seedOffset });
    for (const command of [...intro, ...steps.slice(0, step).map(({ command }) => command)])
      game.step(command);
    return [worldHash(game), ...actionOutcomes(game).map(({ command, changes }) => `${command} ${changes}`)];
  };
}

describeWith([sharedData], "what is learned of a story", () => {
  it.each([
    ["balances", [118, 24, 60, 91]],
    ["spirit", [1184, 151, 568]],
  ])("owes nothing to the games of %s that were asked before", (name, states) => {
    const [askFresh, askUsed] = [unseenCopy(name, 1), unseenCopy(name, 2)];
    const expected = new Map(states.map((step) => [step, askFresh(step)]));
    const question = fc.tuple(fc.nat(120), fc.nat(3));
    const history = fc.property(
      fc.array(question, { minLength: 1, maxLength: 3 }),
      fc.shuffledSubarray(states, { minLength: 2 }),
      (earlier, asked) => {
        for (const [step, seedOffset] of earlier) askUsed(step, seedOffset);
        for (const step of asked) expect(askUsed(step)).toEqual(expected.get(step));
      },
    );
    fc.assert(history, { seed: 1, numRuns: 3 });
  });
});

describeWith(
  [informLibrary],
  "a story in which play rewrites what things are called and what they do",
  () => {
    it("lists the same in a state, whichever states were asked about before", () => {
      const story = compileInform(`
      Include "Parser"; Include "VerbLib";
      Object hall "Hall" with description "A hall.", has light;
      Object -> pet with name 'frog', before [; Touch: self.&name-->0 = 'prince'; self.before = Royal; "Puff."; ];
      Object -> egg with name 'egg', before [; Rub: self.&name-->0 = 'chick'; "Crack."; ];
      [ Royal; if (action == ##Push) { give self general; "He frowns."; } rfalse; ];
      [ Initialise; location = hall; ];
      Include "Grammar";`);
      let copies = 0;
      const unseen = () => {
        const bytes = Buffer.concat([story, Buffer.alloc(++copies)]);
        return (commands: string[]) => {
          const game = openGameFromBytes(bytes, { seed: 1 });
          for (const command of commands) game.step(command);
          return validActions(game);
        };
      };
      expect(unseen()(["touch frog"])).toEqual(expect.arrayContaining(["take prince", "push prince"]));
      const play = fc.shuffledSubarray(["touch frog", "rub egg", "take all"]);
      const history = fc.property(play, play, (earlier, asked) => {
        const askUsed = unseen();
        askUsed(earlier);
        expect(askUsed(asked)).toEqual(unseen()(asked));
      });
      fc.assert(history, { seed: 1, numRuns: 4 });
    });
  },
);
