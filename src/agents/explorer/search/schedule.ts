import { IDLE_WORK, STRATEGY_SHARE } from "../tuning.js";

export type StrategyName = keyof typeof STRATEGY_SHARE;

/** Shares the work among the strategies. One that keeps finding nothing gets less and less of it. */
export class Schedule {
  /** `credit` is the work that a strategy is owed, and `idle` what it has done since it last found anything. */
  readonly #accounts = Object.entries(STRATEGY_SHARE)
    .filter(([, share]) => share > 0)
    .map(([name, share]) => ({ name: name as StrategyName, share, credit: 0, idle: 0 }));

  get next(): StrategyName {
    return this.#accounts.reduce((a, b) => (b.credit > a.credit ? b : a)).name;
  }

  charge(name: StrategyName, work: number): void {
    const shares = this.#accounts.map(({ share, idle }) => share / (1 + idle / IDLE_WORK));
    const total = shares.reduce((sum, share) => sum + share);
    for (const [index, account] of this.#accounts.entries()) {
      account.credit += (work * shares[index]) / total;
      if (account.name !== name) continue;
      account.credit -= work;
      account.idle += work;
    }
  }

  /** Gives strategies their full shares again. */
  revive(...names: StrategyName[]): void {
    for (const account of this.#accounts) if (names.includes(account.name)) account.idle = 0;
  }
}
