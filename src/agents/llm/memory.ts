import { GameMap, Journey, type Room } from "../../world/map/index.js";
import type { Step, View } from "../agent.js";
import { excerpt } from "./fit.js";
import type { Move } from "./history.js";
import type { Settings } from "./options.js";
import { type Perception, perceive, SENSES } from "./perception.js";
import { type Place, PlaceHistory } from "./place-history.js";

/** What a decision leaves for `observe`. */
export type Memo = {
  /** The command as the model gave it, where that is not what was played. */
  readonly said?: string;
  /** This move is the first on the way to this room. */
  readonly goal?: number;
  /** Why `said` could not be played. */
  readonly problem?: string;
  readonly planned?: boolean;
};

export const memoOf = (step: Step) => (step.decision.memo ?? {}) as Memo;

const UNKNOWN_WORDS_KEPT = 20;
const SHOWN_COMMAND_CHARS = 200;

/** All that the agent knows. It is built from recorded steps alone, so an episode can be resumed. */
export class Memory {
  readonly map = new GameMap();
  readonly places = new PlaceHistory();
  readonly moves: Move[] = [];
  /** Moves that earned points or ended the game. */
  readonly milestones: string[] = [];
  /** Rooms in order of last visit. */
  readonly visited = new Set<number>();
  unknownWords: readonly string[] = [];
  perception: Perception = perceive([null, null, null]);
  room: Room | null = null;
  asking = false;
  latest = "";
  /** The step that last brought points or a new room. */
  progressedAt = 0;
  #best = 0;
  #walk: { journey: Journey; said: string; steps: number } | null = null;

  constructor(private readonly settings: Settings) {}

  get place(): Place | null {
    return this.settings.placeKey === "look" ? this.perception.look : (this.room?.id ?? null);
  }

  /** The next command of a `/goto` that is under way. */
  get nextOnRoute(): string | null {
    return this.#walk?.journey.next() ?? null;
  }

  async start(view: View): Promise<void> {
    await this.#look(view);
    this.map.visit(this.room);
    this.latest = view.observation.text;
    this.#best = view.score ?? 0;
    this.progressedAt = view.step;
  }

  async record(step: Step, view: View): Promise<void> {
    const { room: from, place, asking: wasAnswer } = this;
    const { said, goal, problem } = memoOf(step);
    const { text, done } = step;
    const played = step.command ?? "";
    if (step.external) this.#endWalk("The walk was interrupted.");
    if (goal !== undefined && from) {
      this.#walk = { journey: new Journey(this.map, from.id, goal), said: said ?? "", steps: 0 };
    }

    const roomsBefore = this.visited.size;
    await this.#look(view);
    this.map.record({ from, command: played, to: this.room, text, done, asking: this.asking });
    if (this.visited.size > roomsBefore) this.progressedAt = step.step;
    this.#noteMilestone(step, from);

    const command = excerpt(
      step.invalid ? (said ?? "(no command)") : played || "/enter",
      SHOWN_COMMAND_CHARS,
    );
    this.latest = problem ? `${problem}\n\n${text}` : text;
    const move = { command, result: step.undone ? `(This ended the game.) ${text}` : this.latest };
    if (!step.invalid) this.places.record(place, move);
    if (this.#walk) return this.#continueWalk(this.#walk, step);
    this.moves.push(move);
    if (!step.invalid && !wasAnswer) await this.#checkWords(played, view);
  }

  async #look({ aids }: View) {
    const [room, asking, ...replies] = await Promise.all([
      aids.room?.(),
      aids.asking?.(),
      ...SENSES.map((sense) => aids.peek?.(sense)),
    ]);
    this.room = room ?? null;
    this.asking = asking ?? false;
    this.perception = perceive(replies);
    if (!room) return;
    this.visited.delete(room.id);
    this.visited.add(room.id);
  }

  #noteMilestone({ step, command, score, done, won }: Step, from: Room | null) {
    const gain = (score ?? 0) - this.#best;
    const outcome = done && !won ? "ended the game" : gain > 0 && `+${gain}`;
    if (outcome) this.milestones.push(`> ${command}${from ? ` (${from.name})` : ""} -> ${outcome}`);
    if (gain <= 0) return;
    this.#best += gain;
    this.progressedAt = step;
  }

  #continueWalk(walk: { journey: Journey; steps: number }, { text, done }: Step) {
    walk.steps++;
    walk.journey.observe({ room: this.room, text, done, asking: this.asking });
    const { outcome } = walk.journey;
    if (!outcome) return;
    if (!outcome.arrived) this.latest = `${outcome.message}\n\n${text}`;
    this.#endWalk(outcome.message);
  }

  #endWalk(message: string) {
    if (!this.#walk) return;
    const { said, steps } = this.#walk;
    this.moves.push({ command: said, result: `${message} (${steps} ${steps === 1 ? "move" : "moves"})` });
    this.#walk = null;
  }

  async #checkWords(command: string, { aids }: View) {
    // Quoted words are speech, which no dictionary need hold.
    const words =
      command
        .toLowerCase()
        .replace(/"[^"]*"/g, "")
        .match(/\p{L}[\p{L}\d'-]*/gu) ?? [];
    const unknown = (words.length > 0 && (await aids.unknownWords?.(words))) || [];
    const earlier = this.unknownWords.filter((word) => !unknown.includes(word));
    this.unknownWords = [...new Set([...earlier, ...unknown])].slice(-UNKNOWN_WORDS_KEPT);
  }
}
