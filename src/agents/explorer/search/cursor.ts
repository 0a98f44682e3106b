import type { Game } from "../../../game/index.js";
import { type Fact, tryStep, WorldView } from "../../../world/index.js";
import type { Action } from "../actions/action.js";
import { Archive } from "../archive/archive.js";
import { Findings } from "../archive/findings.js";
import { Places } from "../archive/places.js";
import { Observation, type State, stateAfter } from "../archive/state.js";
import { Features } from "../novelty/features.js";
import { addAward, marksOfAward } from "../paths/awards.js";
import { Scorekeeper } from "../paths/scorekeeper.js";
import type { Dice } from "./dice.js";

export interface Limits {
  readonly moves: number;
  /** The most states that the archive may hold. */
  readonly states: number;
  isLate(): boolean;
}

/** Plays commands, learns from what they do, and shows every state to the archive and the findings. */
export class Cursor {
  readonly world: WorldView;
  readonly places: Places;
  readonly scorekeeper: Scorekeeper;
  readonly features: Features;
  readonly archive: Archive;
  readonly findings: Findings;
  readonly origin: State;
  here: Observation;
  moves = 0;
  probes = 0;
  /** Whether the last move found a new place, thing or award, or a new best score. */
  hasDiscovered = false;
  /** Whether it led to a feature that no state had before. */
  isFresh = false;
  readonly #awards = new Set<number>();

  constructor(
    readonly game: Game,
    dice: Dice,
    private readonly limits: Limits,
  ) {
    this.world = new WorldView(game);
    this.places = new Places(game, this.world);
    this.scorekeeper = new Scorekeeper(game);
    this.features = new Features(game, this.world, this.places);
    this.archive = new Archive(this.features, dice, limits.states);
    const reading = this.features.read();
    this.origin = stateAfter(null, {
      game,
      reading,
      place: this.places.current(),
      score: this.scorekeeper.read(),
    });
    this.here = new Observation(this.origin, reading);
    this.findings = new Findings(this.origin);
    this.archive.offer(this.here);
  }

  /** Every command played so far. */
  get work(): number {
    return this.moves + this.probes;
  }

  isOver(): boolean {
    const { score, snapshot } = this.findings.best;
    const isSolved = snapshot.turn.won && score >= (this.game.maxScore ?? score);
    return isSolved || this.moves >= this.limits.moves || this.limits.isLate();
  }

  /** Counts a move that is played elsewhere, if the budget has one left. */
  spendMove(): boolean {
    if (this.moves >= this.limits.moves) return false;
    this.moves++;
    return true;
  }

  jumpTo(state: State): void {
    this.game.restore(state.snapshot);
    this.here = new Observation(state, this.features.read());
  }

  backTo(observation: Observation): void {
    this.game.restore(observation.state.snapshot);
    this.here = observation;
  }

  /** Plays a known action. If it turns out not to be valid here, it is taken back and counts as a probe. */
  play(action: Action): boolean {
    const before = this.here;
    const worked = this.send(action.command, action);
    action.works.observe(before, worked);
    if (action.isUnclaimed(before)) action.pays.observe(before, this.here.state.score > before.state.score);
    if (!worked) return false;
    action.use.count++;
    if (this.here.state.score >= before.state.score)
      this.places.link(before.state.place, action, this.here.state.place);
    return true;
  }

  /** Whether play goes on from the command. After an ending, it is noted and taken back. */
  send(command: string, action?: Action): boolean {
    if (this.moves >= this.limits.moves) return false;
    const before = this.here;
    const { best } = this.findings;
    const known = this.#knownCount;
    const features = this.features.all.length;
    const next = this.#step(command, action);
    if (next) {
      this.moves++;
      this.findings.note(next.state);
    } else this.probes++;
    if (!next || this.game.done) {
      this.backTo(before);
      return false;
    }
    this.here = next;
    this.hasDiscovered = this.#knownCount > known || next.state.score > best.score;
    this.isFresh = this.features.all.length > features;
    this.archive.offer(next);
    return true;
  }

  get #knownCount() {
    return this.places.all.length + this.features.portable.size + this.#awards.size;
  }

  #step(command: string, action?: Action): Observation | null {
    const { game, here } = this;
    const from = here.state.place;
    const turn = tryStep(game, command, (error) => this.findings.noteHalt(game, error));
    if (!turn) return null;
    const places = this.places.all.length;
    const score = this.scorekeeper.read();
    const reward = score - here.state.score;
    const isEventful = turn.done || reward !== 0 || from.isQuestion || this.places.current() !== from;
    if (!isEventful && action?.effect.kind === "exit") return null;
    const reading = this.features.read(this.places.all.length > places);
    if (action && !isEventful && !this.#hasWorked(action, reading.facts, reading.carried)) return null;
    const awards = this.#claim(reward, command, reading.facts, action);
    if (!awards) return null;
    const place = turn.done ? from : this.places.current();
    return new Observation(
      stateAfter({ from: here, command, awards }, { game, reading, place, score }),
      reading,
    );
  }

  /** The awards after a turn, or null if it repeats one. A new award makes its action worth coming back for. */
  #claim(reward: number, command: string, facts: Fact[], action?: Action) {
    const { awards, place } = this.here.state;
    if (reward <= 0) return addAward(awards, reward, []);
    const gained = facts.filter((fact) => !this.here.facts.includes(fact));
    const lost = this.here.facts.filter((fact) => !facts.includes(fact));
    const handled = [...gained, ...lost]
      .map((fact) => this.features.meaningOf(fact))
      .flatMap(({ isParent, object }) => (isParent && this.features.portable.has(object) ? object : []));
    const marks = marksOfAward(this.game, command, place.room, gained, handled);
    const claimed = marks && addAward(awards, reward, marks);
    if (!marks || !claimed) return null;
    this.#awards.add(marks[0]);
    // Putting "all" away earns what the one right thing does, but must not become a habit: the tools go too.
    if (action && !(action.effect.kind === "stow" && / all\b/.test(command))) {
      action.award = marks[0];
      if (place.actions.get(command) === action) place.notable.add(action);
    }
    return claimed;
  }

  /** Whether it had one of its known changes, or another that commands are known to cause. */
  #hasWorked({ effect }: Action, facts: Fact[], carried: number[]) {
    const { here, features } = this;
    if (effect.kind === "take") return carried.some((thing) => !here.carried.includes(thing));
    const differs = (fact: Fact) => facts.includes(fact) !== here.facts.includes(fact);
    if (effect.changes.length === 0 || effect.changes.some(differs)) return true;
    const isNews = (others: Fact[]) => (fact: Fact, index: number) =>
      fact !== others[index] && features.meaningOf(fact).isCaused && !others.includes(fact);
    return facts.some(isNews(here.facts)) || here.facts.some(isNews(facts));
  }
}
