import { expect, it } from "vitest";
import { describeWith, sharedData } from "../../test/needs.js";
import { playTo } from "../../test/stories/play-to.js";
import { dictionary, directions, grammarTemplates, knowsWord, objectTree, unknownWords } from "./index.js";

describeWith([sharedData], "looking inside a story", () => {
  it.each([
    ["zork1", "Infocom's padded table"],
    ["trinity", "Infocom's fixed table"],
    ["sherlock", "Infocom's compact table"],
    ["library", "Inform's first version"],
    ["detective", "Inform's second version"],
  ])("reads the grammar of %s: %s", async (name) => {
    const templates = grammarTemplates(await playTo(name, 0));
    expect(templates).toEqual(expect.arrayContaining(["take OBJ", "put OBJ in OBJ", "unlock OBJ with OBJ"]));
    expect(templates.filter((template) => /^(save|restart|verbose|purloin OBJ)$/.test(template))).toEqual([]);
  });

  it("spells words in full, with their parts of speech", async () => {
    const game = await playTo("zork1", 0);
    expect(dictionary(game)).toContainEqual({ word: "screwdriver", partsOfSpeech: ["noun"] });
    expect(dictionary(game)).toContainEqual({ word: "deflate", partsOfSpeech: ["verb"] });
    expect(directions(game)).toEqual(expect.arrayContaining(["northeast", "land"]));
    expect([knowsWord(game, "Mailbox"), knowsWord(game, "laptop")]).toEqual([true, false]);
    expect(unknownWords(game, 'Put 2 laptops in the MAILBOX, say "howdy"')).toEqual(["laptops"]);
  });

  it("gives the object tree", async () => {
    const game = await playTo("zork1", 0);
    const tree = objectTree(game);
    const mailbox = tree.find(({ name }) => name === "small mailbox");
    expect(mailbox.parent).toBe(game.location.id);
    expect(mailbox.children.map((id) => tree[id - 1].name)).toEqual(["leaflet"]);
  });
});
