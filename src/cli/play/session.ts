import type { Game, Snapshot } from "../../game/index.js";
import { describeMap, type GameMap, goTo, roomLabel, stepAndMap, validActions } from "../../world/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";

const HELP = `/map        the rooms that you have seen
/actions    the commands that would change something now
/goto ROOM  walk to a room on the map
/undo       take back your last input
/quit       stop for now; the game is kept`;

/** A person's game: their lines go to the story, except those that start with a slash. */
export class Session {
  readonly #history: Snapshot[] = [];

  constructor(
    readonly game: Game,
    readonly map: GameMap,
  ) {}

  /** The text to show in reply to a line. */
  answer(line: string): string {
    this.map.visit(this.game.location);
    const [, name, argument] = /^\s*\/(\S*)\s*(.*)$/.exec(line) ?? [];
    switch (name?.toLowerCase()) {
      case undefined:
        return this.#play(line);
      case "map":
        return describeMap(this.map, this.game.location?.id);
      case "actions":
        return (
          validActions(this.game)
            .map((action) => action.trim() || "(Enter)")
            .join("\n") || "[There are none.]"
        );
      case "goto":
        return this.#goTo(argument.trim());
      case "undo":
        return this.#undo();
      case "help":
        return HELP;
      default:
        return `[There is no /${name}.]\n${HELP}`;
    }
  }

  /** A reminder of where play stands, which costs no move. */
  recap(): string {
    try {
      return this.game.atMainPrompt ? this.game.peek("look").text : this.screen();
    } catch (error) {
      return describeFault(error);
    }
  }

  /** The latest text. Menus and title pages are drawn in the upper window, so a key prompt shows that too. */
  screen(): string {
    const { prompt, upperWindow, turn } = this.game;
    return [prompt === "key" ? upperWindow.trimEnd() : "", turn.text].filter(Boolean).join("\n\n");
  }

  #play(command: string): string {
    const before = this.game.snapshot();
    try {
      stepAndMap(this.game, this.map, command);
    } catch (error) {
      return describeFault(error);
    }
    this.#history.push(before);
    return this.screen();
  }

  #goTo(query: string): string {
    if (!query) return "[Name a room: /goto ROOM. /map lists them.]";
    const rooms = this.map.find(query);
    if (rooms.length === 0) return `[No room on the map matches "${query}". /map lists them.]`;
    if (rooms.length > 1) return `[Which one: ${rooms.map(({ id }) => roomLabel(this.map, id)).join(", ")}?]`;
    const before = this.game.snapshot();
    const { steps, message } = goTo(this.game, this.map, rooms[0].id);
    if (steps.length > 0) this.#history.push(before);
    return [...steps.map(({ command, turn }) => `> ${command}\n${turn.text}`), `[${message}]`].join("\n\n");
  }

  #undo(): string {
    const before = this.#history.pop();
    if (!before) return "[There is nothing to undo.]";
    // Taking back a move must not also take back a SAVE.
    const slot = this.game.machine.savedGame;
    this.game.restore(before);
    this.game.machine.savedGame = slot;
    return `[Undone.]\n\n${this.recap()}`;
  }
}

function describeFault(error: unknown): string {
  if (!(error instanceof EmulatorHaltedError)) throw error;
  return `[${error.message} Nothing has changed.]`;
}
