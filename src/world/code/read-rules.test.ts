import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { type Game, openGameFromBytes } from "../../game/index.js";
import { objectTree } from "../index.js";
import { modelOf } from "../model/story-model.js";
import { numbersNamedBy } from "./outline.js";
import { hasAny, isLive } from "./rule.js";
import { ANYTHING } from "./rulebook.js";

/** Looks a story's rules up by the names that a player knows. */
function rulesOf(game: Game) {
  const model = modelOf(game);
  const idOf = (name: string) => objectTree(game).find((object) => object.name === name)?.id ?? 0;
  const actionOf = (phrase: string) =>
    model.templates.find((template) => template.phrase === phrase)?.action ?? -1;
  const profileOf = (name: string) => model.profiles.of(game.machine, idOf(name));
  return {
    model,
    idOf,
    profileOf,
    ofAction: (phrase: string) => model.rulebook.action(actionOf(phrase)).rules,
    ofThing: (name: string, phrase: string) => model.rulebook.of(profileOf(name)).rules.get(actionOf(phrase)),
  };
}

describeWith([informLibrary], "the rules read from a story's code", () => {
  const source = `
    Include "Parser"; Include "VerbLib";
    Global rung;
    Object hall "Hall" with description "A hall.", has light;
    Object -> bell "bell" with name 'bell',
      before [; Pull: rung = 1; "Dong."; Kiss: "It is cold."; Push: if (rung) { remove self; "It falls."; } ];
    Object -> rope "rope" with name 'rope',
      before [; Tie: if (second == bell) return Knot(); Cut: if (noun has general) remove self; "Snip."; ];
    Object -> safe "safe" with name 'safe', before [; SetTo: if (second == 417) give self open; "Click."; ];
    Object -> monk "monk" with name 'monk',
      life [; Ask: if (second == 'abbot') move bell to player; "Hm."; ], has animate;
    Object -> egg "egg" with name 'egg', before [; Rub: self.before = Hatched; "It stirs."; ];
    [ Knot; give rope general; "Tied."; ];
    [ Hatched; Squeeze: remove egg; "It flies off."; ];
    [ Initialise; location = hall; ];
    Include "Grammar";
    [ HumSub; "You hum."; ];
    [ XyzzySub; remove bell; ];
    Verb 'hum' * -> Hum;
    Verb 'xyzzy' * -> Xyzzy;`;
  let bytes: Buffer;
  beforeAll(() => {
    bytes = compileInform(source);
  });
  const open = () => {
    const game = openGameFromBytes(bytes, { seed: 1 });
    return { game, ...rulesOf(game) };
  };

  it("are for code that writes, and not for code that only prints", () => {
    const { ofAction, ofThing } = open();
    expect([ofAction("xyzzy").length, ofAction("hum").length]).toEqual([1, 0]);
    expect(["pull _", "kiss _", "eat _"].map((phrase) => ofThing("bell", phrase)?.length)).toEqual([
      1,
      0,
      undefined,
    ]);
  });

  it("say which second object, attribute, word or number it takes, through calls", () => {
    const { model, idOf, ofThing, profileOf } = open();
    expect(ofThing("rope", "tie _ to _")?.map(({ demands }) => demands[1].values)).toEqual([[idOf("bell")]]);
    expect(ofThing("rope", "cut _")?.map(({ demands }) => hasAny(demands[0].has))).toEqual([true]);
    expect(ofThing("monk", "ask _ about _")?.map(({ demands }) => demands[1].values)).toEqual([
      [model.vocabulary.find("abbot")?.address],
    ]);
    expect(numbersNamedBy(model.outline, profileOf("safe").routines)).toContain(417);
  });

  it("apply only in the states that the code tests for", () => {
    const { game, ofThing } = open();
    const areLive = () => ofThing("bell", "push _")?.map((rule) => isLive(rule, game.machine));
    expect(areLive()).toEqual([false]);
    game.step("pull bell");
    expect(areLive()).toEqual([true]);
  });

  it("cover a routine that play gives to an object", () => {
    const { game, ofThing } = open();
    expect(ofThing("egg", "squeeze _")).toBeUndefined();
    game.step("rub egg");
    expect(ofThing("egg", "squeeze _")).toHaveLength(1);
  });
});

describeWith([sharedData], "the rules read from Inform 7's lists", () => {
  it("leave open the actions that have a rule that writes, and no others", () => {
    const story = readFileSync(sharedPath("inputs/outside/textworld-cooking.z8"));
    const { ofAction } = rulesOf(openGameFromBytes(story, { seed: 1 }));
    for (const phrase of ["take _", "open _", "cook _ with _", "prepare meal"])
      expect(ofAction(phrase), phrase).toContainEqual(ANYTHING);
    for (const phrase of ["burn _", "pull _", "tie _ to _", "jump"])
      expect(ofAction(phrase), phrase).toEqual([]);
  });
});
