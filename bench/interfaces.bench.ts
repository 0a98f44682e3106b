// Each feature through each interface that offers it, at a usual size and at ten times that, on inputs that
// nothing was tuned for. A target is an allowance for the job plus one for the interface; the parts in
// interfaces/ state them. --only play,episodes,runs,campaigns picks parts, and --games a,b the games of two.
import { parseArgs } from "node:util";
import { newFolder } from "./evaluation/commands.js";
import { timeCampaigns } from "./interfaces/campaigns.js";
import { timeEpisodes } from "./interfaces/episodes.js";
import { timePlay } from "./interfaces/play.js";
import { timeRuns } from "./interfaces/runs.js";
import { printTimings } from "./interfaces/timings.js";
import { figure } from "./support/figures.js";
import { sharedPath, walkthroughs } from "./support/reference.js";
import { timed } from "./support/timed.js";

const { values } = parseArgs({ options: { only: { type: "string" }, games: { type: "string" } } });
const stories = values.games
  ? walkthroughs(values.games).map(({ path }) => path)
  : ["inputs/textworld.z8", "games/hollywood.z3", "games/lostpig.z8"].map((path) => sharedPath(path));
Object.assign(process.env, { LANTHORN_HOME: newFolder(), LANTHORN_GAMES: sharedPath("games") });

const PARTS: Record<string, () => Promise<void>> = {
  play: () => timePlay(stories),
  episodes: timeEpisodes,
  runs: () => timeRuns(stories),
  campaigns: timeCampaigns,
};
for (const name of values.only?.split(",") ?? Object.keys(PARTS)) {
  if (!PARTS[name])
    throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  console.error(`${name} took ${figure((await timed(PARTS[name])) / 1000)} s`);
}
printTimings();
