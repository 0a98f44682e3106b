import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGameFromBytes } from "../../game/index.js";
import { grammarTemplates, validActions } from "../index.js";

describeWith([informLibrary], "an Inform story's own verbs", () => {
  const story = (grammar: string) =>
    openGameFromBytes(
      compileInform(`
        Constant MAX_SCORE 2;
        Include "Parser"; Include "VerbLib";
        Object hall "Hall" with description "A hall.", has light;
        Object -> "monk" with name 'monk', before [; Aid: score++; "He thanks you."; ], has animate;
        Object -> "fuse" with name 'fuse', before [; Probe: score++; give self general; "It holds."; ], has static;
        [ Initialise; location = hall; ];
        Include "Grammar";
        [ AidSub; "No need."; ]; [ ProbeSub; "No need."; ]; [ AdviceSub; give hall general; "Look around."; ];
        ${grammar}`),
      { seed: 1 },
    );

  it("lists 'help X' and 'test X', but not 'help' alone", () => {
    const game = story("Verb 'help' * -> Advice * creature -> Aid; Verb 'test' * noun -> Probe;");
    expect(validActions(game).toSorted()).toEqual(["help monk", "test fuse", "wait"]);
  });

  it.each(["pause", "suspend"])("lists '%s X'", (verb) => {
    expect(validActions(story(`Verb '${verb}' * noun -> Probe;`))).toEqual([`${verb} fuse`, "wait"]);
  });
});

describeWith([sharedData], "another release of a story", () => {
  const open = (path: string) => openGameFromBytes(readFileSync(sharedPath(path)), { seed: 1 });

  it("has the same moves", () => {
    const games = ["games/hhgg.z3", "inputs/outside/hitchhikers_guide.z5"].map(open);
    for (const game of games) {
      expect(grammarTemplates(game)).toContain("put OBJ in OBJ");
      const actions = validActions(game);
      expect(actions).toEqual(expect.arrayContaining(["turn on light", "sleep"]));
      expect(actions.filter((action) => / sleep$|^turn on room/.test(action))).toEqual([]);
      for (const command of ["turn on light", "stand up"]) game.step(command);
      expect(validActions(game)).toContain("take gown");
    }
  });
});
