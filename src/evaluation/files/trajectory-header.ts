import { VERSION } from "../../files/version.js";
import type { PlannedEpisode } from "../run/plan-run.js";
import { type PlaySettings, TRAJECTORY_VERSION, type TrajectoryHeader } from "./formats.js";

/** It holds no time and no machine's name, so that the same episode gives the same file wherever it is played. */
export function trajectoryHeader(
  { game: { name, sha256, file }, trial, seed }: Omit<PlannedEpisode, "trajectory">,
  settings: PlaySettings,
  notes?: string,
): TrajectoryHeader {
  const stamp = {
    type: "header",
    format: "lanthorn-trajectory",
    version: TRAJECTORY_VERSION,
    lanthorn: VERSION,
  } as const;
  return { ...stamp, game: { name, sha256, file }, trial, seed, settings, notes };
}
