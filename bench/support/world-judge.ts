// Judges commands by the object tree, the score and the game's own text, and so owes nothing to worldHash.
import type { Game, Snapshot } from "lanthorn";

/** A line of several commands, or with a list of things, is no single move. */
export const CHAINS_OR_LISTS = /\.\s*\S|\b(then|and|but|except)\b|^\w+ .*,/i;
const IDLE = ["wait", "look", "inventory"];
/** Enough to use up a can of drink. */
const REPEATS = 8;
const REJECTION =
  /^\W*(I don't know the word|That's not a verb|You can't see any|I (didn't|don't|only) underst|What do you want to|Which .* do you mean|That sentence isn't|You used the word)/i;

/** The bytes of the object entries, which hold each object's attributes and links. */
function readTree({ machine, story }: Game) {
  const { objectBase, objectCount, objectLayout } = story;
  return Buffer.from(machine.memory.subarray(objectBase, objectBase + (objectCount + 1) * objectLayout.size));
}

function attempt(game: Game, command: string) {
  try {
    return game.step(command).text;
  } catch {
    return null;
  }
}

/** Judges commands from the state that the game is in now. */
export class Judge {
  private readonly start: Snapshot;
  private readonly before: Buffer;
  private readonly idle: Snapshot[];
  private readonly inevitable: Set<string>;

  /** `marks` are attributes to overlook; see `marksOf`. */
  constructor(
    private readonly game: Game,
    private readonly marks: Set<number>,
  ) {
    this.start = game.snapshot();
    this.before = readTree(game);
    const idle = game.atMainPrompt ? IDLE : [];
    this.inevitable = new Set(idle.flatMap((command) => this.differences(command)));
    this.idle = [this.start, ...idle.map((command) => this.after(command))];
    game.restore(this.start);
  }

  /** The attributes to overlook in a game, learned by playing `commands` from its reset. */
  static marksOf(game: Game, commands: string[], { handling = true } = {}) {
    const marks = new Set(handling ? Judge.handlingMarks(game, commands) : []);
    game.reset();
    for (const command of commands) {
      Judge.learnMarks(game, marks);
      game.step(command);
    }
    return marks;
  }

  /** Adds the attributes that merely looking around changes: a library's scratch flags and visited marks. */
  private static learnMarks(game: Game, marks: Set<number>) {
    if (!game.atMainPrompt) return;
    const judge = new Judge(game, marks);
    const waiting = judge.differences("wait");
    for (const fact of [...judge.inevitable, ...judge.differences("examine me")]) {
      const [, verb, attribute] = fact.split(" ");
      if (!waiting.includes(fact) && (verb === "has" || verb === "lacks")) marks.add(Number(attribute));
    }
    game.restore(judge.start);
  }

  /** The attributes that most of the commands' moves set on what is taken, or on the room entered: "moved" and "visited". */
  private static handlingMarks(game: Game, commands: string[]) {
    const { objects } = game.machine;
    const firsts = { things: new Map<number, number[]>(), rooms: new Map<number, number[]>() };
    const original = Array.from({ length: objects.count + 1 }, (_, object) => objects.attributes(object));
    const note = (seen: Map<number, number[]>, object: number) => {
      const gained = objects.attributes(object).filter((attribute) => !original[object].includes(attribute));
      if (!seen.has(object)) seen.set(object, gained);
    };
    for (const command of commands) {
      game.step(command);
      for (const { id } of game.inventory ?? []) note(firsts.things, id);
      if (game.location) note(firsts.rooms, game.location.id);
    }
    return Object.values(firsts).flatMap((seen) => {
      const all = [...seen.values()].flat();
      return all.filter(
        (attribute) => all.filter((other) => other === attribute).length > Math.max(2, seen.size / 2),
      );
    });
  }

  /** What a command changes in the tree and the score that a passing turn does not; "" for nothing. */
  outcome(command: string) {
    const facts = this.differences(command).filter((fact) => !this.inevitable.has(fact));
    const { text } = this.game.turn;
    this.game.restore(this.start);
    return { change: facts.join(), text };
  }

  /** Whether the parser rejects a command, or neither the tree nor the replies to `sequel` show any effect of it. */
  isUseless(command: string, sequel: string[]) {
    const { change, text } = this.outcome(command);
    if (change !== "") return false;
    if (REJECTION.test(text)) return true;
    const { game } = this;
    const random = game.machine.randomState;
    const replies = (state: Snapshot, commands: string[]) => {
      game.restore(state);
      game.machine.randomState = random;
      return commands.map((next) => attempt(game, next)).join();
    };
    const after = this.after(command);
    let alike = this.idle;
    // Most effects show early, so the whole sequel is played last, and only if need be.
    // A setting, such as a dial's, may be overwritten by the sequel's own, so it is also played without that.
    const noun = command.split(" ")[1];
    const unset = sequel.filter((next) => !noun || next.split(" ")[1] !== noun);
    const repeats = Array.from({ length: REPEATS }, () => command);
    for (const commands of [[...repeats, ...IDLE], sequel.slice(0, 10), sequel, unset]) {
      const shown = alike.length > 0 ? replies(after, commands) : null;
      const matches = (state: Snapshot) => replies(state, commands) === shown;
      const first = alike.findIndex(matches);
      alike = first < 0 ? [] : alike.slice(first);
    }
    game.restore(this.start);
    return alike.length > 0;
  }

  private after(command: string) {
    this.game.restore(this.start);
    attempt(this.game, command);
    return this.game.snapshot();
  }

  private differences(command: string) {
    this.after(command);
    const { game, before } = this;
    const { objects } = game.machine;
    const { size, parent, linkBytes, attributes } = game.story.objectLayout;
    const now = readTree(game);
    const facts = game.score === this.start.turn.score ? [] : [`score ${game.score}`];
    if (game.done) facts.push("the end");
    for (let object = 1, at = size; object <= objects.count; object++, at += size) {
      if (
        now.readUInt32BE(at) === before.readUInt32BE(at) &&
        now.readUInt32BE(at + 4) === before.readUInt32BE(at + 4)
      )
        continue;
      if (objects.parent(object) !== before.readUIntBE(at + parent, linkBytes))
        facts.push(`${object} in ${objects.parent(object)}`);
      for (let attribute = 0; attribute < attributes; attribute++) {
        const byte = at + (attribute >> 3);
        if (this.marks.has(attribute) || !((now[byte] ^ before[byte]) & (0x80 >> (attribute & 7)))) continue;
        facts.push(`${object} ${objects.hasAttribute(object, attribute) ? "has" : "lacks"} ${attribute}`);
      }
    }
    return facts;
  }
}
