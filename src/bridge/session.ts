import { type Game, peekShown, type Snapshot, shownText, type Turn } from "../game/index.js";
import { changesOfEach } from "../world/actions/changes-of-each.js";
import type { Fact } from "../world/index.js";

/** A session as JSON, from which another process can go on. */
export interface FrozenSession {
  state: string;
  recent: { from: string; commands: string[] } | null;
}

/** Bounds the replay that finds the state before the last step, which spares most steps a snapshot. */
const MAX_RECENT_COMMANDS = 32;

/** A game that remembers its recent steps, so that what the last one changed is worked out only if Python asks. */
export class Session {
  protected recent: { from: Snapshot; commands: string[] } | null = null;

  constructor(
    readonly game: Game,
    private readonly firstPlayer = game.player,
  ) {}

  /** For the suite Jericho names one player for good, even while a dream lends another body. */
  get player(): number | null {
    return this.game.entry ? this.firstPlayer : this.game.player;
  }

  get inventory(): number[] {
    const { game, player } = this;
    return player === null ? game.inventory.map(({ id }) => id) : game.machine.objects.children(player);
  }

  reset(seed: number): Turn {
    const turn = this.game.reset({ seed });
    this.recent = null;
    return this.shown(turn);
  }

  step(command: string): Turn {
    const recent =
      this.recent && this.recent.commands.length < MAX_RECENT_COMMANDS
        ? this.recent
        : { from: this.game.snapshot(), commands: [] };
    const turn = this.play(command);
    recent.commands.push(command);
    this.recent = recent;
    return this.shown(turn);
  }

  peek(command: string): Turn {
    return this.game.entry ? this.game.peek(command) : peekShown(this.game, command);
  }

  /** The suite's games keep the text that Jericho gives. Any other shows its screen too, as it may need to. */
  protected shown(turn: Turn): Turn {
    const text = this.game.entry ? turn.text : shownText(this.game);
    return text === turn.text ? turn : { ...turn, text };
  }

  protected play(command: string): Turn {
    return this.game.step(command);
  }

  restore(snapshot: Snapshot): void {
    this.game.restore(snapshot);
    this.recent = null;
  }

  /** What the last step did, beyond letting a turn pass. */
  lastChanges(): Fact[] {
    if (!this.recent) return [];
    const { from, commands } = this.recent;
    const earlier = this.game.fork();
    earlier.restore(from);
    for (const command of commands.slice(0, -1)) earlier.step(command);
    this.recent = { from: earlier.snapshot(), commands: commands.slice(-1) };
    return changesOfEach(earlier, this.recent.commands)[0];
  }

  copy(): this {
    const twin = new (this.constructor as new (game: Game, player: number | null) => this)(
      this.game.fork(),
      this.firstPlayer,
    );
    twin.recent = this.recent && { ...this.recent, commands: [...this.recent.commands] };
    return twin;
  }

  freeze(): FrozenSession {
    const recent = this.recent && { ...this.recent, from: this.recent.from.toJSON() };
    return { state: this.game.snapshot().toJSON(), recent };
  }

  thaw({ state, recent }: FrozenSession): void {
    this.game.restore(state);
    this.recent = recent && { ...recent, from: this.game.deserialize(recent.from) };
  }
}
