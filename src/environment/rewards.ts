export interface Reward {
  readonly name: string;
  readonly reward: number;
  /** `step` rewards one move; `outcome` judges the whole episode, on its last step. */
  readonly type: "step" | "outcome";
}

/** The rewards of one step: a list that can also be read by name. */
export interface Rewards extends ReadonlyArray<Reward> {
  byName(name: string): Reward | undefined;
  readonly total: number;
}

class RewardList extends Array<Reward> implements Rewards {
  static override readonly [Symbol.species] = Array;

  byName(name: string) {
    return this.find((reward) => reward.name === name);
  }

  get total() {
    return this.reduce((sum, { reward }) => sum + reward, 0);
  }
}

export function createRewards(rewards: readonly Reward[]): Rewards {
  // Spreading into a subclass of Array is many times slower.
  const list = new RewardList();
  for (let index = 0; index < rewards.length; index++) list[index] = rewards[index];
  return list;
}

interface Scores {
  readonly score: number | null;
  readonly prevScore: number | null;
  readonly maxScore: number | null;
}

/** Score ÷ maximum, or `null` where either is unknown or the game has no points to give. */
export const normalizeScore = (score: number | null, maxScore: number | null) =>
  score === null || !maxScore ? null : score / maxScore;

/** The change in score, or score ÷ maximum on the last step. A game with no known maximum pays 1 for a win. */
export function gameScoreReward(scores: Scores & { readonly won: boolean }, last: boolean): Reward {
  const { score, prevScore, maxScore, won } = scores;
  return last
    ? { name: "game_score", type: "outcome", reward: normalizeScore(score, maxScore) ?? Number(won) }
    : {
        name: "game_score",
        type: "step",
        reward: score === null || prevScore === null ? 0 : score - prevScore,
      };
}
