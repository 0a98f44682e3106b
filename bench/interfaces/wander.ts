// Given a story, a seed and a count, prints that many commands which do not end the game.
import { openGame } from "lanthorn";

export interface Script {
  story: string;
  intro: readonly string[];
  commands: string[];
  /** The room at the start, and after each command. */
  rooms: (number | null)[];
}

const WANDERING = "north,take all,east,look,south,inventory,west,west,drop all,up,examine me,down,wait".split(
  ",",
);
const [story, seed, count] = process.argv.slice(2);

const game = await openGame(story, { seed: Number(seed) });
const commands: string[] = [];
const rooms = [game.roomId];
for (let tried = 0; commands.length < Number(count); tried++) {
  // A bare cycle would pace between the same few rooms.
  const command = WANDERING[(tried + Math.floor(tried / 17)) % WANDERING.length];
  // Where time itself is fatal, a command that takes no turn goes on instead.
  const safe = game.peek(command).done ? "score" : command;
  if (game.step(safe).done)
    throw new Error(`${story} ends after ${commands.length} commands, whatever is typed.`);
  commands.push(safe);
  rooms.push(game.roomId);
}
console.log(JSON.stringify({ story, intro: game.entry?.intro ?? [], commands, rooms } satisfies Script));
