import { Fault } from "../errors.js";

/** Loop turns and calls allowed in one turn. */
export const DEFAULT_BUDGET = 30_000_000;
/** A loop with a very long body could outlast a second within the budget, so the clock is a second limit. */
const MAX_MILLISECONDS = 700;
const SLICE = 50_000;

const cpuMilliseconds = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Stops runaway code. */
export class Budget {
  /** Counted down by compiled code, which calls `refill` when it goes below zero. */
  fuel = 0;
  private limit = 0;
  private granted = 0;
  private started: { wall: number; cpu: number } | null = null;

  /** An infinite limit also turns the clock off. */
  reset(limit: number): void {
    this.limit = limit;
    this.fuel = this.granted = Math.min(limit, SLICE);
    this.started = null;
  }

  get used(): number {
    return this.granted - this.fuel;
  }

  spend(work: number): void {
    this.fuel -= work;
    if (this.fuel < 0) this.refill();
  }

  /**
   * For what only the first time costs, such as compiling. It brings the next look at the clock nearer, but is not
   * counted, so that the work of a turn does not depend on earlier ones.
   */
  spendTime(work: number): void {
    this.granted -= work;
    this.spend(work);
  }

  refill(): void {
    const { used } = this;
    if (used > this.limit || this.outOfTime()) throw new Fault("it ran on without asking for input");
    this.fuel = Math.min(this.limit - used, SLICE);
    this.granted = used + this.fuel;
  }

  /** Both clocks must agree, so that a busy or sleeping computer halts nothing. */
  private outOfTime(): boolean {
    if (this.limit === Infinity) return false;
    this.started ??= { wall: performance.now(), cpu: cpuMilliseconds() };
    return (
      performance.now() - this.started.wall > MAX_MILLISECONDS &&
      cpuMilliseconds() - this.started.cpu > MAX_MILLISECONDS
    );
  }
}
