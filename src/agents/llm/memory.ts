import { directionOf } from "../../world/map/index.js";
import { soundsRefused } from "../../world/senses/index.js";
import { wordsOf } from "../../world/vocabulary/spell-words.js";
import type { Step, View } from "../agent.js";
import { excerpt, type Move, Notebook, type Place, PlaceHistory } from "../notebook/index.js";
import { FullHistory } from "./history/full-history.js";
import { GradedHistory, SHORT_HISTORY } from "./history/graded-history.js";
import type { PromptHistory } from "./history/history.js";
import { memoOf } from "./memo.js";
import { Agenda, type MoveReport } from "./moves/agenda.js";
import { scoreOf, Way, type WayStep } from "./moves/way.js";
import type { Settings } from "./options.js";
import { type AidReadings, isUnchanged, surroundingsOf } from "./prompt/surroundings.js";
import type { TrialNotes } from "./trial-notes.js";

const UNKNOWN_WORDS_KEPT = 20;
const SHOWN_COMMAND_CHARS = 200;
const ONLY_LOOKS = /^(look|l|inventory|i|score|listen|smell)$/i;

function historyFor(settings: Settings): PromptHistory {
  if (!settings.has("history")) return new GradedHistory(SHORT_HISTORY);
  return settings.history === "graded"
    ? new GradedHistory(settings)
    : new FullHistory(settings.prompts.compacted);
}

function moveOf({ command, text, invalid, done, won }: Step): Move {
  return {
    command: excerpt(invalid ? "(no command)" : command || "/enter", SHOWN_COMMAND_CHARS),
    result: done && !won ? `(This ended the game.) ${text}` : text,
  };
}

/** All that the agent knows. It is built from recorded steps alone, so an episode can be resumed. */
export class AgentMemory {
  readonly notebook: Notebook;
  readonly history: PromptHistory;
  readonly agenda = new Agenda();
  readonly movesSinceProgress: Move[] = [];
  places = new PlaceHistory();
  unknownWords: readonly string[] = [];
  /** The step that last brought points or a new room. */
  progressedAt = 0;
  #way: Way;
  #bestWay: readonly WayStep[];

  private constructor(
    private readonly settings: Settings,
    public now: AidReadings,
    { notebook, bestWay = [] }: TrialNotes,
  ) {
    this.notebook = new Notebook(notebook);
    this.history = historyFor(settings);
    this.#way = this.#newWay();
    this.#bestWay = bestWay;
  }

  static async start(settings: Settings, view: View, notes: TrialNotes): Promise<AgentMemory> {
    const memory = new AgentMemory(settings, await surroundingsOf(view), notes);
    const { text } = view.observation;
    memory.progressedAt = view.step;
    memory.notebook.keep({ step: view.step, room: null, command: "", text });
    const sensed = await memory.#sense(view, text);
    memory.history.add({ ...sensed, command: null, text, room: null, remarks: [], isChosen: true });
    return memory;
  }

  get room() {
    return this.now.room;
  }

  get place(): Place | null {
    return this.settings.placeKey === "look" ? this.now.look : (this.room?.id ?? null);
  }

  /** The way of the life that scored most, or else did most. */
  get bestWay(): readonly WayStep[] {
    const { steps } = this.#way;
    const lead = scoreOf(steps) - scoreOf(this.#bestWay) || steps.length - this.#bestWay.length;
    return lead > 0 ? steps : this.#bestWay;
  }

  /** Empty unless play is at the start. */
  get wayToReplay(): readonly WayStep[] {
    return this.#way.isEmpty ? this.#bestWay : [];
  }

  /** Takes in a step, and the state that followed it. */
  async observe(step: Step, view: View): Promise<void> {
    const { now: before, place, agenda } = this;
    const memo = memoOf(step);
    if (step.external) agenda.clear();
    agenda.begin(memo, this.notebook.atlas.map, before.room?.id, this.wayToReplay);
    const { walk } = agenda;

    this.now = await surroundingsOf(view);
    const outcome = this.#outcomeOf(step, before);
    const remarks = [...(memo.problem ? [memo.problem] : []), ...agenda.observe(outcome)];
    const move = moveOf(step);
    this.#chart(step, before);
    if (!step.invalid && !before.asking) {
      await this.#checkWords(step.command ?? "", view);
      this.places.record(place, move);
    }
    if (outcome.isNewRoom || (step.score ?? 0) > before.score || step.done) {
      this.progressedAt = step.step;
      this.movesSinceProgress.length = 0;
    } else if (!walk) this.movesSinceProgress.push(move);
    if (!outcome.isRefused) this.#extendWay(step, before);
    if (step.playedOn) {
      remarks.push(this.settings.prompts[step.won ? "wonAndRestarted" : step.playedOn]);
      this.#endLife(step.playedOn);
    }

    const happened = outcome.isRefused || step.done ? "" : `${step.command ?? ""}\n${step.text}`;
    this.history.add({
      ...(await this.#sense(view, happened)),
      command: move.command,
      text: step.text,
      room: before.room?.name ?? null,
      remarks,
      isChosen: step.external || step.calls.length > 0,
      plan: memo.planned ? step.decision.plan : undefined,
      walk: walk ? { ...walk } : undefined,
    });
  }

  #outcomeOf({ command, text, done }: Step, before: AidReadings): MoveReport {
    const { now } = this;
    const isWalk = !before.asking && directionOf(command ?? "") !== null;
    const isBlocked = isWalk && !!now.room && !text.startsWith(now.room.name);
    const isRefused = !done && isUnchanged(before, now) && (isBlocked || soundsRefused(text));
    const isNewRoom = !!now.room && !this.notebook.atlas.map.room(now.room.id);
    return { ...now, text, done, isRefused, isNewRoom };
  }

  #chart({ step, command, text, score, done, won }: Step, before: AidReadings) {
    const { room: to, asking } = this.now;
    const played = { from: before.room, command: command ?? "", text, done, won };
    this.notebook.atlas.map.record({ ...played, to, asking, isKey: before.awaitsKey });
    this.notebook.record({ ...played, step, reward: (score ?? 0) - before.score });
  }

  async #sense({ aids, step }: View, happened: string) {
    const { notebook, now } = this;
    const examine = !now.asking && aids.examine;
    const [seen, exits] = await Promise.all([
      examine ? examine(notebook.toExamine(now.room, now, happened)) : [],
      aids.exits?.(),
    ]);
    const sightings = notebook.sight(seen, step, now.room);
    const look = this.settings.has("perception") ? now.look : null;
    if (now.room) notebook.atlas.see(now.room, look, exits);
    return { sightings, look };
  }

  #newWay() {
    return new Way({ room: this.room?.id ?? null, score: this.now.score });
  }

  #extendWay({ command, score, invalid, done, won, undone }: Step, before: AidReadings) {
    const onlyLooks = !before.asking && (score ?? 0) === before.score && ONLY_LOOKS.test(command ?? "");
    if (invalid || undone || (done ? !won : onlyLooks)) return;
    // After a win the game may already be back at its start, so the step knows the score.
    this.#way.add({ command: command ?? "", room: this.room?.id ?? null, score: score ?? 0 });
  }

  /** What follows a resurrection cannot be replayed without the death, so the way ends there too. */
  #endLife(playedOn: Step["playedOn"]) {
    this.#way.end();
    if (playedOn !== "restarted") return;
    this.#bestWay = this.bestWay;
    this.#way = this.#newWay();
    this.places = new PlaceHistory();
  }

  async #checkWords(command: string, { aids }: View) {
    // Quoted words are speech, which no dictionary need hold.
    const words = wordsOf(command.replace(/"[^"]*"/g, "")).filter((word) => /^\p{L}/u.test(word));
    const unknown = (words.length > 0 && (await aids.unknownWords?.(words))) || [];
    const earlier = this.unknownWords.filter((word) => !unknown.includes(word));
    this.unknownWords = [...new Set([...earlier, ...unknown])].slice(-UNKNOWN_WORDS_KEPT);
  }
}
