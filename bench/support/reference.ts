import { readdirSync, readFileSync } from "node:fs";
import { sharedPath } from "../../test/shared-path.js";

export { sharedPath };

export interface WalkthroughStep {
  command: string;
  text: string;
  score: number;
  moves: number;
  done: boolean;
  changes: boolean;
  parent: number;
  held: number[];
}

export interface Walkthrough {
  game: string;
  file: string;
  /** Of the story file. */
  path: string;
  seed: number;
  intro: string[];
  maxScore: number;
  startScore: number;
  player: number;
  steps: WalkthroughStep[];
}

export const readReference = <Content>(path: string): Content =>
  JSON.parse(readFileSync(sharedPath(`reference/${path}`), "utf8"));

/** All 56, or those in a comma-separated list of names. */
export function walkthroughs(games?: string): Walkthrough[] {
  const files =
    games?.split(",").map((game) => `${game}.json`) ?? readdirSync(sharedPath("reference/walkthroughs"));
  return files.map((file) => {
    const walkthrough = readReference<Walkthrough>(`walkthroughs/${file}`);
    return { ...walkthrough, path: sharedPath(`games/${walkthrough.file}`) };
  });
}
