import type { Dice } from "./dice.js";
import type { Action, Place } from "./place.js";
import type { Surveyor } from "./surveyor.js";
import type { Tidier } from "./tidier.js";
import type { Trait } from "./traits.js";
import { P } from "./tune.js";
import type { Walker } from "./walker.js";

const reliability = ({ tries, failures }: Action) => (tries - failures + 1) / (tries + 1);

const isUseful = ({ needed, needless }: Action) => needed > 0.5 * needless;

/** One outing from an archived position: it travels, picks things up, collects known points and tries things. */
export class Rollout {
  /** What has failed or been used up on this outing. */
  readonly #spent = new Set<Action>();
  readonly #blocked = new Set<Action>();
  readonly #dropped = new Set<number>();
  readonly #curiosity: number;
  readonly #greed: number;
  readonly #habit: number;
  #route: Action[] = [];
  #linger: number;

  constructor(
    private readonly walker: Walker,
    private readonly surveyor: Surveyor,
    private readonly tidier: Tidier,
    private readonly dice: Dice,
 private readonly mission: Trait,
  ) {
    this.#curiosity = dice.pick([0, 0.1, 0.3, 0.6]);
    this.#habit = dice.pick([0.2, 0.8, 0.8]);
    this.#greed = dice.pick([0.1, 0.9, 0.9]);
    this.#linger = dice.pick([0, 0, 2, 8]);
  }

  run(isOver: () => boolean): void {
    const { walker, surveyor } = this;
    let left = P.len ?? 40;
    for (let tries = 0; left > 0 && tries < 300 && !isOver(); left--, tries++) {
      if (surveyor.isDue()) surveyor.survey(isOver);
      const before = walker.here;
      const admitted = walker.archive.admitted;
      const action = isOver() ? undefined : this.#choose();
      if (!action) return;
      const worked = walker.play(action.command, action);
      if (worked && walker.hasDiscovered) this.tidier.tidy(isOver);
      const { position } = walker.here;
      const isIdle = (action.kind === "deed" || action.kind === "stow") && !isUseful(action) && position.score === before.position.score && position.place === before.position.place && !position.place.isQuestion;
      if (isIdle && !this.dice.chance(walker.archive.admitted > admitted ? (P.keep ?? 0.5) : (P.keep2 ?? 0.2)) && action.effects.length > 0) walker.backTo(before);
      if (isUseful(action) && this.dice.chance(0.5)) this.#spent.add(action);
      if (position.score < before.position.score && this.dice.chance(0.9)) walker.backTo(before);
      const isLost = before.traits.includes(this.mission) && !walker.here.traits.includes(this.mission);
const isRobbed = action.kind === "exit" && walker.here.carried.length < before.carried.length;
if ((isLost || isRobbed) && position.score <= before.position.score && this.dice.chance(0.8)) walker.backTo(before);
if (walker.here === before) {
        this.#spent.add(action);
        if (action === this.#route.at(-1)) this.#beBlocked(action);
        else if (action.kind === "take" && this.dice.chance(P.room ?? 0.3)) this.#makeRoom(action);
        continue;
      }
      if (action.kind === "stow")
        for (const thing of before.carried)
          if (!walker.here.carried.includes(thing)) this.#dropped.add(thing);
      if (action.award !== null && position.score === before.position.score) this.#spent.add(action);
      if (action === this.#route.at(-1)) {
        this.#route.pop();
        if (this.#route.length === 0) this.#linger = this.dice.pick([0, 1, 3, 8]);
      }
      if (worked && walker.archive.admitted > admitted) left += P.ext ?? 0.5;
    }
  }

  #choose(): Action | undefined {
    const { dice, walker } = this;
    const { position, facts } = walker.here;
    const { place } = position;
    const open: Record<Action["kind"], Action[]> = { exit: [], take: [], stow: [], deed: [] };
    for (const action of place.actions.values()) {
      if (!this.#isOpen(action)) continue;
      if (this.#pays(action) && dice.chance(0.8 * Math.sqrt(reliability(action)))) return action;
      if (action.kind === "deed" && this.#helps(action) && dice.chance(this.#habit * reliability(action))) return action;
      open[action.kind].push(action);
    }
    if (place.isQuestion) return dice.weighted(Object.values(open).flat(), reliability);
    if (dice.chance(this.#greed)) {
      const { objects } = walker.game.machine;
      for (const thing of place.room ? objects.children(place.room) : []) {
        const taker = this.surveyor.takers.get(thing);
        if (taker && !place.actions.has(taker.command) && !this.#spent.has(taker)) open.take.push(taker);
      }
      const take = dice.weighted(open.take, (action) =>
        action.takes.some((thing) => this.#dropped.has(thing)) ? 0 : reliability(action),
      );
      if (take) return take;
    }
    if (this.#linger-- > 0 || dice.chance(this.#curiosity)) {
      const freshness = (action: Action) =>
        action.effects.length > 0 && action.effects.every((fact) => facts.includes(fact))
          ? 0
          : reliability(action) / Math.sqrt(1 + action.use.count);
      const action = dice.weighted(dice.chance(P.pstow ?? 0.1) ? open.stow : open.deed, freshness);
      if (action) return action;
    }
    if (!this.#route.at(-1) || !place.exits.includes(this.#route[this.#route.length - 1]))
      this.#route = this.#plan(place);
    return (
      this.#route.at(-1) ??
      dice.weighted([...open.exit, ...open.deed, ...open.take], reliability) ??
      dice.pick(open.stow)
    );
  }

  #isOpen(action: Action) {
    const { carried } = this.walker.here;
    if (this.#spent.has(action) || !action.needs.every((thing) => carried.includes(thing))) return false;
    return action.kind !== "take" || action.takes.some((thing) => !carried.includes(thing));
  }

  #helps(action: Action) {
    const { facts } = this.walker.here;
    return isUseful(action) && !action.effects.every((fact) => facts.includes(fact));
  }

  #pays({ award }: Action) {
    return award !== null && !this.walker.here.position.awards.earned.includes(award);
  }

  /** Either tries something here that may open the way, or looks for another. */
  #beBlocked(exit: Action) {
    if (this.#blocked.has(exit) || this.dice.chance(0.4)) {
      this.#route = [];
      return;
    }
    this.#blocked.add(exit);
    this.#spent.delete(exit);
    this.#linger = this.dice.pick([1, 2, 4]);
  }

  /** The player's hands may be full. */
  #makeRoom(take: Action) {
    const { walker, dice } = this;
    const before = walker.here;
    const drops = [...before.position.place.actions.values()].filter(
      (action) => action.kind === "stow" && action.needs.length === 1 && this.#isOpen(action),
    );
    const drop = dice.pick(drops);
    if (drop && walker.play(drop.command, drop) && walker.play(take.command, take))
      this.#dropped.add(drop.needs[0]);
    else walker.backTo(before);
  }

  /** The exits to a place that is worth a visit, last first. */
  #plan(start: Place): Action[] {
    const { walker, dice } = this;
    const ways = new Map<Place, { exit: Action; from: Place; distance: number } | null>([[start, null]]);
    for (const [from, way] of ways) {
      for (const exit of from.exits) {
        if (!exit.to || ways.has(exit.to) || !this.#isOpen(exit)) continue;
        if (exit.failures > 0 && !dice.chance(0.2 + reliability(exit))) continue;
        ways.set(exit.to, { exit, from, distance: (way?.distance ?? 0) + 1 });
      }
    }
    const { worth, met } = walker.here.position;
    const { carried } = walker.here;
    const goal = dice.weighted(ways, ([place, way]) => {
      if (!way) return 0;
      let appeal = 1;
      const holder = walker.archive.bestIn(place, this.mission);
if (!holder) appeal += P.empty ?? 10;
else if (holder.worth < worth - way.distance) appeal += 3;
      let trades = 0;
      for (const action of place.notable) {
        if (action.award !== null && action.needs.length > 0) trades++;
        if (!this.#isOpen(action)) continue;
        if (this.#pays(action)) appeal += (P.pay ?? 20) * reliability(action);
        else if (action.kind === "take" ? !action.takes.some((thing) => met & (1n << BigInt(thing))) : this.#helps(action)) appeal += (P.help ?? 4) * reliability(action);
      }
      for (const thing of carried) if (!place.surveys[walker.traits.holding(thing).id]) appeal += 0.5 + (P.trade ?? 10) * Math.min(trades, 3);
      return appeal / way.distance;
    });
    const route: Action[] = [];
    for (let way = goal?.[1]; way; way = ways.get(way.from)) route.push(way.exit);
    return route;
  }
}
