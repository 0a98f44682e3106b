import { actionOutcomes, factValue, type Outcome } from "../../world/index.js";
import { probeCount } from "../../world/state/try-step.js";
import type { Action, ActionKind } from "./place.js";
import type { Tidier } from "./tidier.js";
import { P } from "./tune.js";
import type { Walker } from "./walker.js";

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class Surveyor {
  /** The command that picks a thing up, wherever it lies. */
  readonly takers = new Map<number, Action>();
  count = 0;
  #spent = 0;
  readonly #uses = new Map<string, { count: number }>();
  readonly #names = new Map<number, string[]>();
  readonly #questions = new Set<string>();

  constructor(private readonly walker: Walker, private readonly tidier: Tidier) {}

  /** Whether the state is new enough. The bar floats, so that surveys keep to their share of the work. */
  isDue(): boolean {
    const { position, traits } = this.walker.here;
    const { surveys, actions, isQuestion } = position.place;
    if (actions.size === 0 && !surveys[0]) return true;
    let news = isQuestion && !this.#questions.has(position.snapshot.turn.text) ? 4 : 0;
    for (const trait of traits) {
      if (trait.surveys === 0) news += (P.nw ?? 8) * trait.weight;
      if (trait.isPaired) news += trait.weight / (1 + (surveys[trait.id] ?? 0)) ** 3;
    }
    const effort = this.walker.moves + this.walker.probes - this.#spent;
    const debt = this.#spent - (P.share ?? 2) * effort;
    const typical = this.#spent / this.count;
    return news > 2 * Math.exp(Math.min(P.maxbar ?? 2.5, debt / (typical * 20)));
  }

  /** Finds the valid actions here, and plays each that brings about something new. */
  survey(isOver: () => boolean): void {
    const { walker } = this;
    const { here, game } = walker;
    const { place, snapshot } = here.position;
    const before = probeCount();
    const outcomes = actionOutcomes(game);
    const cost = probeCount() - before + 5;
    walker.probes += cost;
    this.#spent += cost;
    this.count++;
    if (place.isQuestion) this.#questions.add(snapshot.turn.text);
    for (const trait of here.traits) {
      trait.surveys++;
      while (place.surveys.length <= trait.id) place.surveys.push(0);
      place.surveys[trait.id]++;
    }
    for (const outcome of outcomes) {
      const isNews = outcome.changes.some((fact) => !walker.traits.meaningOf(fact).isCaused);
      const action = this.#learn(outcome);
      const isPlain = action.kind === "stow" && !isNews && outcome.reward <= 0 && !outcome.done;
      if (isPlain || isOver()) continue;
      if (walker.play(action.command, action) && walker.hasDiscovered) this.tidier.tidy(isOver);
      walker.backTo(here);
    }
  }

  #learn(outcome: Outcome): Action {
    const { game, here, traits } = this.walker;
    const { command, changes } = outcome;
    const { player } = game;
    const takes: number[] = [];
    let stows = 0;
    let others = 0;
    for (const fact of changes) {
      const meaning = traits.meaningOf(fact);
      if (!outcome.done) meaning.isCaused = true;
      const { isParent, object } = meaning;
      const isCarried = here.carried.includes(object);
      if (isParent && factValue(fact) === player && !isCarried) takes.push(object);
      else if (isParent && isCarried && factValue(fact) !== 0) stows++;
      else if (!isCarried) others++;
    }
    const kind: ActionKind = outcome.moved
      ? "exit"
      : takes.length > 0
        ? "take"
        : stows > 0 && others === 0
          ? "stow"
          : "deed";
    const words = command.split(/,? /).slice(1);
    const needs = here.carried.filter((thing) => words.includes(this.#nounOf(thing, words)));
    const lesson = { kind, needs, takes, effects: changes };
    const { actions } = here.position.place;
    const known = actions.get(command);
    if (known) return known.to && !outcome.moved ? known : Object.assign(known, lesson);
    const use = this.#uses.get(command) ?? { count: 0 };
    this.#uses.set(command, use);
    const action = { command, ...lesson, to: null, award: null, tries: 0, failures: 0, needed: 0, needless: 0, use };
    actions.set(command, action);
    if (kind === "take" && takes.some((thing) => !traits.portable.has(thing))) here.position.place.notable.add(action);
    if (kind === "take" && changes.length === 1 && !command.includes("all"))
      this.takers.set(takes[0], { ...action });
    return action;
  }

  #nounOf(thing: number, words: string[]) {
    let name = this.#names.get(thing);
    if (!name) {
      name = this.walker.game
        .objectName(thing)
        .toLowerCase()
        .split(" ")
        .filter((word) => word.length > 2);
      this.#names.set(thing, name);
    }
    return name.find((word) => words.includes(word)) ?? "";
  }
}
