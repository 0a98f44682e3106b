import { findEntry } from "../../game/index.js";
import {
  type Branch,
  type Moment,
  otherStatus,
  type Playthrough,
  uploadId,
} from "../../playthrough/index.js";
import type { PlayTurn, PlayView } from "./schemas.js";

export const viewTurn = ({ number, command, text, reward, score, room }: Moment): PlayTurn => ({
  number,
  command,
  text,
  reward,
  score,
  room,
});

export function viewStatus({ game }: Playthrough): PlayView["status"] {
  const { moves, maxScore, done, won, prompt, upperWindow, screen, inventory } = game;
  return {
    moves,
    maxScore,
    done,
    over: game.over,
    won,
    prompt,
    upperWindow,
    screen,
    otherStatus: otherStatus(game),
    inventory,
  };
}

/** A play is one branch of a playthrough. Without its number, an id means the branch that was played last. */
export const playId = (playthroughId: string, { number }: Branch) => `${playthroughId}-${number}`;

export function parsePlayId(id: string) {
  const [, playthroughId, branch] = /^(.*?)(?:-(\d+))?$/.exec(id) as string[];
  return { playthroughId, branch: branch === undefined ? undefined : Number(branch) };
}

export const viewAbout = (
  about: { id: string; story: string; title: string; seed: number },
  branch: Branch,
) => ({
  id: playId(about.id, branch),
  game: findEntry(about.story)?.name ?? uploadId(about.story),
  title: about.title,
  seed: about.seed,
  branchedAt: branch.branchedAt,
});
