import { expect, it } from "vitest";
import { walkthroughs } from "../../../bench/support/reference.js";
import { describeWith, sharedData } from "../../../test/needs.js";
import { overStdio } from "../../../test/programs/mcp-client.js";

describeWith([sharedData], "the baseline tools", () => {
  it("answer in the layout that agents written for them read", async () => {
    const { client, call } = await overStdio(["--tools", "baseline"], { GAME: "zork1" });
    const play = async (action) => (await call("play_action", { action })).shown;
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["play_action", "memory", "get_map", "inventory"]);

    expect((await call("inventory")).shown).toBe("Inventory: You are empty-handed.");
    await play("open mailbox");
    expect(await play("take leaflet")).toBe("Taken.\n\n[Score: 0 | Moves: 2]");
    await play("n");
    expect((await call("get_map")).shown).toBe(
      "Explored Locations and Exits:\n\n* West of House\n    -> north -> North of House\n\n* North of House\n\n[Current] North of House",
    );
    for (const action of ["n", "up"]) await play(action);
    expect(await play("take egg")).toBe("Taken.\n\n+5 points! (Total: 5)");
    expect((await call("inventory")).shown).toBe("Inventory: jewel-encrusted egg, leaflet");
    expect((await call("memory")).shown).toMatch(
      /- Location: Up a Tree\n- Score: 5 points\n- Moves: 6\n- Game: zork1\n\nRecent Actions:\n( {2}> .*\n){4} {2}> take egg -> Taken\./,
    );
  });

  it("play GAME on its benchmark seed, to GAME OVER", async () => {
    const { call } = await overStdio(["--tools", "baseline"], { GAME: "lostpig" });
    let last = { shown: "" };
    for (const { command } of walkthroughs("lostpig")[0].steps)
      last = await call("play_action", { action: command });
    expect(last.shown).toMatch(
      /\n\n(\+\d+ points! \(Total: \d+\)|\[Score: \d+ \| Moves: \d+\])\n\nGAME OVER$/,
    );
  });
});
