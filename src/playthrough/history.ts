import type { PlayEvent, TurnEvent } from "./events.js";
import { PlaythroughError } from "./playthrough-error.js";

/** A turn in its place in the history. */
export interface Moment extends TurnEvent {
  /** How many inputs led here. */
  readonly number: number;
  readonly earlier: Moment | null;
}

/** A line of play. */
export interface Branch {
  readonly number: number;
  /** The number of the turn that it leaves another branch at; `null` for the first. */
  readonly branchedAt: number | null;
  readonly last: Moment;
}

/** Every turn that led to `last`, and that one: from the opening on, or those that came `after` another. */
export function lineTo(last: Moment, after?: Moment): Moment[] {
  const line = [];
  for (let moment: Moment | null = last; moment && moment !== after; moment = moment.earlier)
    line.push(moment);
  return line.reverse();
}

/**
 * The tree of turns that a playthrough's events describe. It needs no story. A turn that does not follow the end
 * of its branch starts another, so two writers never undo each other's work, and need no lock.
 */
export class History {
  readonly saves = new Map<string, Moment>();
  notes = "";
  readonly #moments = new Map<string, Moment>();
  readonly #branches = new Map<number, Branch>();
  #latest = 0;

  /** Of all branches, in the order that they were played. */
  get moments(): Moment[] {
    return [...this.#moments.values()];
  }

  get branches(): Branch[] {
    return [...this.#branches.values()];
  }

  /** By default, the one that changed last. */
  branch(number = this.#latest): Branch {
    const branch = this.#branches.get(number);
    if (!branch) throw new PlaythroughError("not_found", `This game has no branch ${number}.`);
    return branch;
  }

  /** Returns the branch that the event changed, if any. */
  apply(event: PlayEvent): Branch | undefined {
    if (event.type === "save") this.saves.set(event.name, this.#moment(event.at));
    else if (event.type === "notes") this.notes = event.text;
    else if (event.type === "turn") {
      const earlier = event.after === null ? null : this.#moment(event.after);
      const last = { ...event, number: earlier ? earlier.number + 1 : 0, earlier };
      this.#moments.set(last.id, last);
      const branch = this.#branches.get(event.branch);
      if (branch && branch.last === earlier) return this.#put({ ...branch, last });
      return this.#open(event.branch, earlier?.number ?? null, last);
    } else {
      const last = this.#moment(event.to);
      const branch = this.#branches.get(event.branch);
      if (branch?.last.id !== event.from) return this.#open(event.branch, last.number, last);
      // Nothing has been played on such a branch, so there is nothing to leave behind.
      if (branch.branchedAt === branch.last.number)
        return this.#put({ ...branch, branchedAt: last.number, last });
      if (!event.dropped) return this.#open(event.branch, last.number, last);
      return this.#put({
        ...branch,
        branchedAt: branch.branchedAt && Math.min(branch.branchedAt, last.number),
        last,
      });
    }
  }

  #open(wanted: number, branchedAt: number | null, last: Moment) {
    let number = wanted;
    while (this.#branches.has(number)) number++;
    return this.#put({ number, branchedAt, last });
  }

  #put(branch: Branch) {
    this.#branches.set(branch.number, branch);
    this.#latest = branch.number;
    return branch;
  }

  #moment(id: string) {
    const moment = this.#moments.get(id);
    if (!moment) throw new PlaythroughError("invalid", "Its file is damaged: a turn is missing.");
    return moment;
  }
}
