import { shownText } from "../../game/index.js";
import { type Moment, otherStatus, type Playthrough } from "../../playthrough/index.js";
import { describeMap, roomLabel, validActions } from "../../world/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";
import { describeBranch } from "./describe.js";

const HELP = `/map        the rooms that you have seen
/actions    the commands that would change something now
/goto ROOM  walk to a room on the map
/undo       take back your last input
/branches   the lines of play that this game has taken
/branch N   go to the end of one of them
/quit       stop for now; the game is kept`;

const paragraphs = (...texts: (string | false)[]) => texts.filter(Boolean).join("\n\n");

/** A person's game: their lines go to the story, except those that start with a slash. */
export class TerminalPlay {
  /** Where each walk began, by where it ended, so that /undo takes it back whole. */
  readonly #walks = new Map<Moment, Moment>();

  /** With `hasKeyboard`, a key that is pressed reaches the story, so nobody needs telling how to spell one. */
  constructor(
    private readonly playthrough: Playthrough,
    private readonly hasKeyboard: boolean,
  ) {}

  /** The text to show in reply to a line. */
  answer(line: string): string {
    const { game, map } = this.playthrough;
    const [, name, argument] = /^\s*\/(\S*)\s*(.*?)\s*$/.exec(line) ?? [];
    switch (name?.toLowerCase()) {
      case undefined:
        return this.#move(() => this.#play(line));
      case "map":
        return describeMap(map, game.location?.id);
      case "actions":
        return (
          validActions(game)
            .map((action) => action.trim() || "(Enter)")
            .join("\n") || "[There are none.]"
        );
      case "goto":
        return this.#move(() => this.#goTo(argument));
      case "undo":
        return this.#undo();
      case "branch":
      case "branches":
        return this.#branch(argument);
      case "help":
        return HELP;
      default:
        return `[There is no /${name}.]\n${HELP}`;
    }
  }

  /** A reminder of where play stands, which costs no move. */
  recap(): string {
    const { game } = this.playthrough;
    if (!game.atMainPrompt) return this.screen();
    const twin = game.fork();
    try {
      twin.step("look");
    } catch (error) {
      return describeFault(error);
    }
    return paragraphs(shownText(twin), this.#status());
  }

  /** The latest text, with what the story has drawn. */
  screen(): string {
    const text = shownText(this.playthrough.game, { hint: !this.hasKeyboard });
    return paragraphs(text, this.#status());
  }

  /** At a keyboard the whole status line stands above the prompt. A script's output only gains what is news. */
  #status() {
    const { game } = this.playthrough;
    const parts = this.hasKeyboard ? game.statusLine : otherStatus(game);
    return game.atMainPrompt && parts.length > 0 && `[${parts.join(" | ")}]`;
  }

  #move(act: () => string) {
    const before = this.playthrough.branch.number;
    const text = act();
    const { number } = this.playthrough.branch;
    const notice = `[This game has been played on elsewhere, so you are now on branch ${number}. Both are kept: /branch ${before} goes to the other.]`;
    return paragraphs(text, number !== before && notice);
  }

  #play(command: string): string {
    try {
      this.playthrough.play(command);
    } catch (error) {
      return describeFault(error);
    }
    return this.screen();
  }

  #goTo(query: string): string {
    const { map, now: start } = this.playthrough;
    if (!query) return "[Name a room: /goto ROOM. /map lists them.]";
    const rooms = map.find(query);
    if (rooms.length === 0) return `[No room on the map matches "${query}". /map lists them.]`;
    if (rooms.length > 1) return `[Which one: ${rooms.map(({ id }) => roomLabel(map, id)).join(", ")}?]`;
    const { steps, message } = this.playthrough.walk(rooms[0].id);
    if (steps.length > 0) this.#walks.set(this.playthrough.now, start);
    const moves = steps.map(
      (step) => `> ${step.command}\n${step === steps.at(-1) ? this.screen() : step.turn.text}`,
    );
    return paragraphs(...moves, `[${message}]`);
  }

  #undo(): string {
    const { now } = this.playthrough;
    const before = this.#walks.get(now) ?? now.earlier;
    if (!before) return "[There is nothing to undo.]";
    this.playthrough.rewind(before);
    return paragraphs("[Undone.]", this.recap());
  }

  #branch(wanted: string): string {
    const { playthrough } = this;
    playthrough.catchUp();
    const { branches } = playthrough.history;
    const branch = branches.find(({ number }) => String(number) === wanted);
    if (branch) {
      playthrough.follow(branch.number);
      playthrough.takeBackQuit();
      return paragraphs(`[Branch ${playthrough.branch.number}.]`, this.recap());
    }
    const lines = branches.map(
      (each) =>
        `${each.number}: ${describeBranch(each)}${each.last === playthrough.now ? " (you are here)" : ""}`,
    );
    return paragraphs(wanted && `[There is no branch ${wanted}.]`, lines.join("\n"));
  }
}

function describeFault(error: unknown): string {
  if (!(error instanceof EmulatorHaltedError)) throw error;
  return `[${error.message} Nothing has changed.]`;
}
