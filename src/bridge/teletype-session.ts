import type { Turn } from "../game/index.js";
import type { Printout } from "../zmachine/index.js";
import { Session } from "./session.js";

/** In place of a turn's text it gives the three parts of its printout, with a NUL between them. */
export class TeletypeSession extends Session {
  override reset(seed: number): Turn {
    return this.#print(1 + (this.game.entry?.intro.length ?? 0), () => super.reset(seed));
  }

  protected override play(command: string): Turn {
    return this.#print(1, () => this.game.step(command));
  }

  /** A printout holds both windows already. */
  protected override shown(turn: Turn): Turn {
    return turn;
  }

  /** Any printouts after those of the real inputs come from probes. */
  #print(inputs: number, play: () => Turn): Turn {
    const printouts: Printout[] = [];
    this.game.machine.printouts = printouts;
    try {
      const turn = play();
      const pages = printouts.slice(0, inputs);
      const last = pages.pop() ?? { text: "", trailer: "", held: "" };
      const earlier = pages.map(({ text, trailer, held }) => text + trailer + held).join("");
      return { ...turn, text: `${earlier}${last.text}\0${last.trailer}\0${last.held}` };
    } finally {
      this.game.machine.printouts = null;
    }
  }
}
