import type { Client } from "@modelcontextprotocol/client";
import type { GameView } from "../games/game-view.js";

/** A state by the way to it: a start, and the commands since. Any server can reach it again. */
export interface Trail {
  readonly start: { readonly game: string; readonly seed: number };
  readonly step: number;
  readonly command: string;
  readonly earlier: Trail | null;
}

export const extendTrail = (earlier: Trail, command: string): Trail => ({
  start: earlier.start,
  step: earlier.step + 1,
  command,
  earlier,
});

export function stepsOf(trail: Trail): Trail[] {
  const steps = [];
  for (let past: Trail | null = trail; past; past = past.earlier) steps.push(past);
  return steps.reverse();
}

interface Seat {
  readonly gameId: string;
  at: Trail;
}

/** An episode never says that it is over, so the games used longest ago are closed beyond this many. */
const MOST_OPEN = 16;

class ToolError extends Error {}

/** Makes the server's mutable games behave as values: each call first brings a game to the state it is about. */
export class RemoteGames {
  readonly #seats = new Map<Trail["start"], Seat>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly client: Client) {}

  start(game: string, seed?: number) {
    return this.#inTurn(async () => {
      const view = await this.#open({ game, seed });
      const trail: Trail = { start: { game, seed: view.seed }, step: 0, command: "", earlier: null };
      this.#seats.set(trail.start, { gameId: view.gameId, at: trail });
      return { trail, view };
    });
  }

  play(from: Trail, action: string) {
    return this.#at(from, async (seat) => {
      const view = await this.#call<GameView>("play_action", { gameId: seat.gameId, action });
      seat.at = extendTrail(from, action);
      return { trail: seat.at, view };
    });
  }

  ask<Answer>(trail: Trail, tool: string, input: object = {}): Promise<Answer> {
    return this.#at(trail, ({ gameId }) => this.#call<Answer>(tool, { gameId, ...input }));
  }

  closeAll(): Promise<void> {
    return this.#inTurn(() => this.#closeDownTo(0));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #at<Result>(trail: Trail, work: (seat: Seat) => Promise<Result>): Promise<Result> {
    const attempt = async () => {
      try {
        return await work(await this.#seatAt(trail));
      } catch (error) {
        // A call that got no answer may or may not have moved the game.
        if (!(error instanceof ToolError) || isClosed(error)) this.#seats.delete(trail.start);
        throw error;
      }
    };
    return this.#inTurn(() =>
      attempt().catch((error) => (isClosed(error) ? attempt() : Promise.reject(error))),
    );
  }

  async #seatAt(trail: Trail): Promise<Seat> {
    const seat = this.#seats.get(trail.start) ?? {
      gameId: (await this.#open(trail.start)).gameId,
      at: stepsOf(trail)[0],
    };
    this.#seats.delete(trail.start);
    this.#seats.set(trail.start, seat);
    if (seat.at === trail) return seat;

    const { gameId } = seat;
    const [wanted, present] = [stepsOf(trail), stepsOf(seat.at)];
    const fork = wanted.findLast((past) => past === present[past.step]) ?? wanted[0];
    if (fork !== seat.at) await this.#call("restore", { gameId, step: fork.step });
    seat.at = fork;
    for (const next of wanted.slice(fork.step + 1)) {
      await this.#call("play_action", { gameId, action: next.command });
      seat.at = next;
    }
    return seat;
  }

  async #open(start: { game: string; seed?: number }) {
    await this.#closeDownTo(MOST_OPEN - 1);
    return this.#call<GameView>("new_game", { ...start, keep: false });
  }

  async #closeDownTo(count: number) {
    for (const [start, { gameId }] of this.#seats) {
      if (this.#seats.size <= count) return;
      this.#seats.delete(start);
      await this.#call("close_game", { gameId }).catch((error) => isClosed(error) || Promise.reject(error));
    }
  }

  async #call<Answer>(name: string, input: Record<string, unknown>): Promise<Answer> {
    const { isError, content, structuredContent } = await this.client.callTool({ name, arguments: input });
    if (isError)
      throw new ToolError(content.map((block) => (block.type === "text" ? block.text : "")).join(""));
    return structuredContent as Answer;
  }
}

const isClosed = (error: unknown) => error instanceof ToolError && error.message.startsWith("No open game");
