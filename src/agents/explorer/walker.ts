import type { Game, Turn } from "../../game/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";
import { Archive } from "./archive.js";
import { type Awards, addAward, awardOf, NO_AWARDS } from "./awards.js";
import type { Dice } from "./dice.js";
import { Findings } from "./findings.js";
import { type Action, Place } from "./place.js";
import type { Position, Standing, Trail } from "./position.js";
import { Traits } from "./traits.js";
import { P } from "./tune.js";

/** Far above the longest real turn, and spent in milliseconds by a command that never returns. */
const STEP = { budget: 1_000_000 };
const POINT = 1000;

/** Plays commands, and shows every position that they lead to to the archive and the findings. */
export class Walker {
  readonly places: Place[] = [];
  readonly traits: Traits;
  readonly archive: Archive;
  readonly findings: Findings;
  readonly origin: Position;
  here: Standing;
  moves = 0;
  probes = 0;
  /** Whether the last move found a new place, thing or award, or a new best score. */
  hasDiscovered = false;
  readonly #awards = new Set<number>();
  readonly #placesByKey = new Map<number, Place>();

  constructor(
    readonly game: Game,
    dice: Dice,
    capacity: number,
  ) {
    this.traits = new Traits(game, (object) => object !== 0 && this.#placesByKey.has(object));
    this.archive = new Archive(this.traits, dice, capacity);
    this.here = this.#stand(null, "", NO_AWARDS);
    this.origin = this.here.position;
    this.findings = new Findings(this.origin);
    this.findings.map.visit(game.location);
    this.archive.offer(this.here);
  }

  get #knownCount() {
    return this.places.length + this.traits.portable.size + this.#awards.size;
  }

  jumpTo(position: Position): void {
    this.game.restore(position.snapshot);
    const facts = this.traits.facts();
    this.here = { position, facts, traits: this.traits.read(facts), carried: [...this.traits.carried] };
  }

  backTo(standing: Standing): void {
    this.game.restore(standing.position.snapshot);
    this.here = standing;
  }

  /**
   * Plays a command, and goes on from there if it changed the world and the game is not over. A command that
   * turns out not to be valid here is taken back, and counts as a probe.
   */
  play(command: string, action?: Action): boolean {
    const before = this.here;
    const { best } = this.findings;
    const known = this.#knownCount;
    const next = this.#step(command, action);
    if (action) action.tries++;
    if (next) {
      this.moves++;
      this.findings.note(next.position);
      if (action) action.use.count++;
    } else this.probes++;
    if (!next || this.game.done) {
      if (action) action.failures++;
      this.backTo(before);
      return false;
    }
    this.here = next;
    this.hasDiscovered = this.#knownCount > known || next.position.score > best.score;
    if (action) this.#learnExit(action, before.position.place);
    this.archive.offer(next);
    return true;
  }

  /** Plays a command of a known path, whatever it does. */
  replay(command: string): boolean {
    return this.play(command);
  }

  #step(command: string, action?: Action): Standing | null {
    const { game, here } = this;
    const turn = this.#send(command);
    if (!turn || (turn.reward > 0 && (turn.score ?? 0) > (game.maxScore ?? Infinity) && P.cap)) return null;
    const award = turn.reward > 0 ? awardOf(game, command, here.position.place.room) : null;
    const awards = addAward(here.position.awards, turn, award);
    if (!awards) return null;
    if (action && award !== null) {
      action.award = award;
      if (here.position.place.actions.get(command) === action) here.position.place.notable.add(action);
    }
    if (award !== null) this.#awards.add(award);
    const next = this.#stand(here.position, command, awards);
    const { place } = next.position;
    if (!action || turn.done || turn.reward !== 0 || place !== here.position.place || place.isQuestion)
      return next;
    if (action.kind === "take")
      return next.carried.some((thing) => !here.carried.includes(thing)) ? next : null;
    const differs = (fact: number) => next.facts.includes(fact) !== here.facts.includes(fact);
    if (action.effects.some(differs) || action.effects.length === 0) return next;
    const hasChanged = (a: Standing, b: Standing) =>
      a.facts.some(
        (fact, index) =>
          fact !== b.facts[index] && this.traits.meaningOf(fact).isCaused && !b.facts.includes(fact),
      );
    return action.kind !== "exit" && (hasChanged(next, here) || hasChanged(here, next)) ? next : null;
  }

  #send(command: string): Turn | null {
    try {
      return this.game.step(command, STEP);
    } catch (error) {
      if (!(error instanceof EmulatorHaltedError)) throw error;
      this.findings.noteHalt(this.game, error);
      return null;
    }
  }

  #learnExit(action: Action, from: Place) {
    const { place } = this.here.position;
    if (place === from || place === action.to) return;
    const isNew = action.to === null;
    if (isNew) from.exits.push(action);
    action.to = place;
    const { findings, game } = this;
    if (place.room === 0 || (!isNew && findings.map.room(place.room))) return;
    findings.map.visit(game.location);
    const room = findings.map.room(from.room);
    if (room) findings.map.record({ from: room, command: action.command, to: game.location });
    findings.mapVersion++;
  }

  #stand(previous: Position | null, command: string, awards: Awards): Standing {
    const { game } = this;
    const place = game.done && previous ? previous.place : this.placeNow();
    const facts = this.traits.facts();
    const traits = this.traits.read(facts);
    const carried = [...this.traits.carried];
    const trail: Trail | null = previous && {
      command,
      from: previous.place,
      to: place,
      previous: previous.trail,
    };
    const length = previous ? previous.length + 1 : 0;
    let { met = 0n, metCount = 0 } = previous ?? {};
    const meet = (object: number) => {
      const bit = 1n << BigInt(object);
      if (met & bit) return;
      met |= bit;
      metCount++;
    };
    if (place !== previous?.place) meet(place.room);
    for (const thing of carried) if (!previous || !this.here.carried.includes(thing)) meet(thing);
    const score = game.turn.score ?? 0;
    const worth = POINT * score + (P.met ?? 5) * metCount + (P.held ?? 20) * carried.length + (P.merit ?? 15) * this.traits.merit - length;
    const position = {
      snapshot: game.snapshot(),
      trail,
      length,
      place,
      score,
      awards,
      met,
      metCount,
      worth,
      base: previous?.base ?? null,
      slots: 0,
    };
    return { position, facts, traits, carried };
  }

  placeNow(): Place {
    const { game } = this;
    const isQuestion = !game.atMainPrompt;
    const room = isQuestion ? 0 : (game.location?.id ?? 0);
    const key = isQuestion ? -1 - (game.machine.promptSite >>> 2) : room;
    let place = this.#placesByKey.get(key);
    if (!place) {
      place = new Place(this.places.length, room, isQuestion);
      this.places.push(place);
      this.#placesByKey.set(key, place);
    }
    return place;
  }
}
