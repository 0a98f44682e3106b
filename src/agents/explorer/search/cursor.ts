import type { Game } from "../../../game/index.js";
import { describeFact, directions, type Fact, tryStep, WorldView } from "../../../world/index.js";
import { Lights } from "../actions/lights.js";
import { Archive } from "../archive/archive.js";
import { SearchFindings } from "../archive/findings.js";
import type { KnownAction, Path } from "../archive/graph.js";
import { Places } from "../archive/places.js";
import { commandsOf, isShorter, ObservedState, type State, stateAfter } from "../archive/state.js";
import { Coverage } from "../novelty/coverage.js";
import { Features } from "../novelty/features.js";
import { Obstacles } from "../novelty/obstacles.js";
import { Wording } from "../novelty/wording.js";
import type { Award, Awards } from "../paths/award.js";
import { AwardJudge } from "../paths/award-judge.js";
import { FOCUS_CAPACITY } from "../tuning.js";
import type { SearchDice } from "./dice.js";
import type { Focus } from "./focus.js";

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
  readonly features: Features;
  readonly obstacles: Obstacles;
  readonly lights: Lights;
  readonly whole: Focus;
  focus: Focus;
  readonly findings: SearchFindings;
  readonly origin: State;
  here: ObservedState;
  moves = 0;
  probes = 0;
  /** Whether the last move found a new place, thing or award, or a new best score. */
  hasDiscovered = false;
  /** Whether it led to a feature that no state had before. */
  isFresh = false;
  /** Whether it ended the game, and so was taken back. */
  hasEnded = false;
  readonly #judge: AwardJudge;
  readonly #marks = new Set<number>();
  /** How many different awards are known. */
  awardCount = 0;

  constructor(
    readonly game: Game,
    private readonly dice: SearchDice,
    private readonly limits: Limits,
  ) {
    this.world = new WorldView(game);
    this.places = new Places(game, this.world);
    const wording = new Wording(this.world.names());
    this.features = new Features(game, this.world, this.places, wording);
    this.obstacles = new Obstacles(wording, directions(game));
    this.lights = new Lights(game);
    this.#judge = new AwardJudge(game);
    const reading = this.features.read();
    this.origin = stateAfter(null, {
      game,
      reading,
      place: this.places.current(),
      score: game.turn.score ?? 0,
    });
    this.here = new ObservedState(this.origin, reading);
    this.findings = new SearchFindings(this.origin);
    this.findings.noteText(this.origin);
    const archive = new Archive(this.features, dice, limits.states);
    this.focus = this.whole = { root: this.origin, archive, coverage: new Coverage() };
    archive.offer(this.here);
  }

  get archive(): Archive {
    return this.focus.archive;
  }

  get coverage(): Coverage {
    return this.focus.coverage;
  }

  /** Starts a focus at a state. */
  restart(root: State, isFrugal = false): void {
    this.jumpTo(root);
    const archive = new Archive(this.features, this.dice, FOCUS_CAPACITY * this.limits.states, isFrugal);
    this.focus = { root, archive, coverage: new Coverage() };
    archive.offer(this.here);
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
    this.here = new ObservedState(state, this.features.read());
  }

  /** Takes in a state that another thread, or an earlier run, has found. */
  adopt(state: State): void {
    this.findings.note(state);
    if (state.snapshot.turn.done) return;
    const { archive } = this.whole;
    this.game.restore(state.snapshot);
    this.here = new ObservedState(state, this.features.read(!archive.bestIn(state.place)));
    if (this.here.isNewText) this.findings.noteText(state);
    archive.offer(this.here);
    this.#noteWitnesses();
  }

  backTo(observation: ObservedState): void {
    this.game.restore(observation.state.snapshot);
    this.here = observation;
  }

  /** Plays a known action. If it turns out not to be valid here, it is taken back and counts as a probe. */
  play(action: KnownAction): boolean {
    const before = this.here;
    const worked = this.send(action.command, action);
    action.works.observe(before, worked);
    if (action.isUnclaimed(before)) action.pays.observe(before, this.here.state.score > before.state.score);
    if (!worked) return false;
    action.use.count++;
    return true;
  }

  /** Whether play goes on from the command. After an ending, it is noted and taken back. */
  send(command: string, action?: KnownAction): boolean {
    if (this.moves >= this.limits.moves) return false;
    const before = this.here;
    const best = this.archive.leader;
    const known = this.discoveries;
    const features = this.features.all.length;
    const next = this.#step(command, action);
    if (next) {
      this.moves++;
      this.findings.note(next.state);
    } else this.probes++;
    this.hasEnded = this.game.done;
    if (!next || this.game.done) {
      this.backTo(before);
      return false;
    }
    this.here = next;
    this.hasDiscovered = this.discoveries > known || next.state.score > best.score;
    this.isFresh = this.features.all.length > features;
    const { place, path, score } = next.state;
    const exit = action ?? before.state.place.actions.get(command);
    if (exit && path && score >= before.state.score) this.places.link(before.state.place, exit, place, path);
    this.#noteWitnesses();
    if (next.isNewText) this.findings.noteText(next.state);
    this.whole.archive.offer(next);
    if (this.focus !== this.whole) this.archive.offer(next);
    return true;
  }

  /** Plays again, from the root of the focus, the first commands of a path that runs through it. */
  retrace(path: Path | null, length = Infinity): void {
    const { root } = this.focus;
    this.jumpTo(root);
    commandsOf(path)
      .slice(root.length, length)
      .every((command) => this.send(command));
  }

  wait(turns: number): void {
    for (let left = turns; left > 0 && this.send("wait"); left--);
  }

  #noteWitnesses() {
    const { state, features } = this.here;
    const { place, path } = state;
    if (!path) return;
    if (isShorter(path, place.witness)) place.witness = path;
    for (const feature of features) if (isShorter(path, feature.witness)) feature.witness = path;
  }

  /** How many places, things and awards are known. */
  get discoveries(): number {
    return this.places.all.length + this.features.thingCount + this.awardCount;
  }

  #step(command: string, action?: KnownAction): ObservedState | null {
    const { game, here } = this;
    const from = here.state.place;
    const turn = tryStep(game, command, (error) => this.findings.noteHalt(game, error));
    if (!turn) return null;
    const facts = this.world.factsSince(here.facts);
    const places = this.places.all.length;
    const score = game.turn.score ?? 0;
    const reward = score - here.state.score;
    const isEventful = turn.done || reward !== 0 || from.isQuestion || this.places.current() !== from;
    if (!isEventful && action?.effect.kind === "exit") return null;
    const reading = this.features.read(this.places.all.length > places, facts);
    if (action && !isEventful && !this.#hasWorked(action, reading.facts, reading.carried)) return null;
    const award = reward > 0 ? this.#awardFor(command, reward, reading.facts) : null;
    let awards: Awards | null = here.state.awards;
    if (award) awards = this.#judge.add(here.state, award);
    else if (reward < 0) awards = { ...awards, owed: awards.owed - reward };
    if (!awards) return null;
    const place = turn.done ? from : this.places.current();
    const state = stateAfter({ from: here, command, awards }, { game, reading, place, score });
    if (award && awards.earned !== here.state.awards.earned) this.#noteAward(award, state, action);
    return new ObservedState(state, reading);
  }

  #awardFor(command: string, points: number, facts: Fact[]) {
    const { here, features, world } = this;
    const gained = facts.filter((fact) => !here.facts.includes(fact));
    const lost = here.facts.filter((fact) => !facts.includes(fact));
    const things = [...gained, ...lost]
      .map((fact) => features.meaningOf(fact))
      .flatMap(({ isParent, object }) => (isParent && features.portable.has(object) ? object : []));
    return this.#judge.awardFor(here.state, {
      command,
      points,
      from: here.state.place.room,
      flags: gained.filter((fact) => describeFact(this.game, fact).kind === "attribute"),
      moved: [...new Set(things)].map((thing) => [thing, world.holderOf(thing)]),
    });
  }

  countAward({ marks }: Award): void {
    if (!marks.some((mark) => this.#marks.has(mark))) this.awardCount++;
    for (const mark of marks) this.#marks.add(mark);
  }

  /** An award makes its action worth coming back for. */
  #noteAward(award: Award, { path }: State, known?: KnownAction) {
    this.countAward(award);
    const { place } = this.here.state;
    const action = place.actions.get(award.command) ?? known;
    place.isMarket ||= action?.effect.kind === "stow";
    // Putting "all" away earns what the one right thing does, but must not become a habit: the tools go too.
    if (!path || !action || (action.effect.kind === "stow" && / all\b/.test(award.command))) return;
    if (!isShorter(path, action.witness)) return;
    action.award = award;
    action.witness = path;
    if (place.actions.get(award.command) === action) place.notable.add(action);
  }

  /** Whether it had one of its known changes, or another that commands are known to cause. */
  #hasWorked({ effect }: KnownAction, facts: Fact[], carried: number[]) {
    const { here, features } = this;
    if (effect.kind === "take") return carried.some((thing) => !here.carried.includes(thing));
    const differs = (fact: Fact) => facts.includes(fact) !== here.facts.includes(fact);
    if (effect.changes.length === 0 || effect.changes.some(differs)) return true;
    const isNews = (others: Fact[]) => (fact: Fact, index: number) =>
      fact !== others[index] && features.meaningOf(fact).isCaused && !others.includes(fact);
    return facts.some(isNews(here.facts)) || here.facts.some(isNews(facts));
  }
}
