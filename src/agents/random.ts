import type { Agent } from "./agent.js";
import { draw } from "./draw.js";

const DIRECTIONS = "north south east west northeast northwest southeast southwest up down in out".split(" ");
const COMMANDS = [...DIRECTIONS, "take all", "drop all", "look", "inventory", "wait", "yes"];

/** Draws from the directions and a few fixed commands. */
export const randomAgent: Agent = {
  name: "random",
  start: ({ seed }) => ({ stateless: true, act: ({ step }) => draw(COMMANDS, seed, step) }),
};

/** Draws from the valid actions. */
export const randomValidAgent: Agent = {
  name: "random-valid",
  aids: ["validActions"],
  start: ({ seed }) => ({
    stateless: true,
    async act({ aids, step }) {
      const actions = (await aids.validActions?.()) ?? [];
      return actions.length > 0 ? draw(actions, seed, step) : "wait";
    },
  }),
};
