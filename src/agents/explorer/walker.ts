import type { Game } from "../../game/index.js";
import type { Fact } from "../../world/index.js";
import { tryStep } from "../../world/state/try-step.js";
import type { Action } from "./action.js";
import { Archive } from "./archive.js";
import { addAward, marksOfAward } from "./awards.js";
import type { Dice } from "./dice.js";
import { Findings } from "./findings.js";
import { Places } from "./places.js";
import { type Position, positionAfter, Standing } from "./position.js";
import { Scorekeeper } from "./scorekeeper.js";
import { Traits } from "./traits.js";

export interface Limits {
  readonly moves: number;
  /** The most positions that the archive may hold. */
  readonly positions: number;
  isLate(): boolean;
}

/** Plays commands, learns from what they do, and shows every position to the archive and the findings. */
export class Walker {
  readonly places: Places;
  readonly scorekeeper: Scorekeeper;
  readonly traits: Traits;
  readonly archive: Archive;
  readonly findings: Findings;
  readonly origin: Position;
  here: Standing;
  moves = 0;
  probes = 0;
  /** Whether the last move found a new place, thing or award, or a new best score. */
  hasDiscovered = false;
  /** Whether it led to a trait that no state had before. */
  isFresh = false;
  readonly #awards = new Set<number>();

  constructor(
    readonly game: Game,
    dice: Dice,
    private readonly limits: Limits,
  ) {
    this.places = new Places(game);
    this.scorekeeper = new Scorekeeper(game);
    this.traits = new Traits(game, this.places);
    this.archive = new Archive(this.traits, dice, limits.positions);
    const reading = this.traits.read();
    this.origin = positionAfter(null, {
      game,
      reading,
      place: this.places.current(),
      score: this.scorekeeper.read(),
    });
    this.here = new Standing(this.origin, reading);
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

  jumpTo(position: Position): void {
    this.game.restore(position.snapshot);
    this.here = new Standing(position, this.traits.read());
  }

  backTo(standing: Standing): void {
    this.game.restore(standing.position.snapshot);
    this.here = standing;
  }

  /** Plays a known action. If it turns out not to be valid here, it is taken back and counts as a probe. */
  play(action: Action): boolean {
    const before = this.here;
    const worked = this.send(action.command, action);
    action.works.observe(before, worked);
    if (action.isUnclaimed(before))
      action.pays.observe(before, this.here.position.score > before.position.score);
    if (!worked) return false;
    action.use.count++;
    if (this.here.position.score >= before.position.score)
      this.places.link(before.position.place, action, this.here.position.place);
    return true;
  }

  /** Whether play goes on from the command. After an ending, it is noted and taken back. */
  send(command: string, action?: Action): boolean {
    if (this.moves >= this.limits.moves) return false;
    const before = this.here;
    const { best } = this.findings;
    const known = this.#knownCount;
    const traits = this.traits.all.length;
    const next = this.#step(command, action);
    if (next) {
      this.moves++;
      this.findings.note(next.position);
    } else this.probes++;
    if (!next || this.game.done) {
      this.backTo(before);
      return false;
    }
    this.here = next;
    this.hasDiscovered = this.#knownCount > known || next.position.score > best.score;
    this.isFresh = this.traits.all.length > traits;
    this.archive.offer(next);
    return true;
  }

  get #knownCount() {
    return this.places.all.length + this.traits.portable.size + this.#awards.size;
  }

  #step(command: string, action?: Action): Standing | null {
    const { game, here } = this;
    const from = here.position.place;
    const turn = tryStep(game, command, (error) => this.findings.noteHalt(game, error));
    if (!turn) return null;
    const places = this.places.all.length;
    const score = this.scorekeeper.read();
    const reward = score - here.position.score;
    const isEventful = turn.done || reward !== 0 || from.isQuestion || this.places.current() !== from;
    if (!isEventful && action?.lesson.kind === "exit") return null;
    const reading = this.traits.read(this.places.all.length > places);
    if (action && !isEventful && !this.#hasWorked(action, reading.facts, reading.carried)) return null;
    const awards = this.#claim(reward, command, reading.facts, action);
    if (!awards) return null;
    const place = turn.done ? from : this.places.current();
    return new Standing(
      positionAfter({ from: here, command, awards }, { game, reading, place, score }),
      reading,
    );
  }

  /** The awards after a turn, or null if it repeats one. A new award makes its action worth coming back for. */
  #claim(reward: number, command: string, facts: Fact[], action?: Action) {
    const { awards, place } = this.here.position;
    if (reward <= 0) return addAward(awards, reward, []);
    const gained = facts.filter((fact) => !this.here.facts.includes(fact));
    const lost = this.here.facts.filter((fact) => !facts.includes(fact));
    const handled = [...gained, ...lost]
      .map((fact) => this.traits.meaningOf(fact))
      .flatMap(({ isParent, object }) => (isParent && this.traits.portable.has(object) ? object : []));
    const marks = marksOfAward(this.game, command, place.room, gained, handled);
    const claimed = marks && addAward(awards, reward, marks);
    if (!marks || !claimed) return null;
    this.#awards.add(marks[0]);
    // Putting "all" away earns what the one right thing does, but must not become a habit: the tools go too.
    if (action && !(action.lesson.kind === "stow" && / all\b/.test(command))) {
      action.award = marks[0];
      if (place.actions.get(command) === action) place.notable.add(action);
    }
    return claimed;
  }

  /** Whether it had one of its known effects, or another that commands are known to cause. */
  #hasWorked({ lesson }: Action, facts: Fact[], carried: number[]) {
    const { here, traits } = this;
    if (lesson.kind === "take") return carried.some((thing) => !here.carried.includes(thing));
    const differs = (fact: Fact) => facts.includes(fact) !== here.facts.includes(fact);
    if (lesson.effects.length === 0 || lesson.effects.some(differs)) return true;
    const isNews = (others: Fact[]) => (fact: Fact, index: number) =>
      fact !== others[index] && traits.meaningOf(fact).isCaused && !others.includes(fact);
    return facts.some(isNews(here.facts)) || here.facts.some(isNews(facts));
  }
}
