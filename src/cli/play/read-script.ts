import type { Game } from "../../game/index.js";
import { CommandListReader, type Listed, pausesForReturn } from "../../playthrough/index.js";

async function* piecesOfInput() {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes?: Buffer) => {
    try {
      if (!bytes?.includes(0)) return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {}
    throw new Error("The input is not UTF-8 text. Save it as UTF-8.");
  };
  const reader = new CommandListReader("the input");
  for await (const bytes of process.stdin) yield reader.read(decode(bytes), false);
  yield reader.read(decode());
}

/** Plays the commands that are piped in, as they come, until `take` says that play has stopped. */
export async function readScript(game: Game, take: (line: string) => boolean): Promise<void> {
  const counts = (entry: Listed) =>
    entry !== null ||
    (!game.done &&
      pausesForReturn({
        awaitsKey: game.prompt === "key",
        asking: !game.atMainPrompt,
        text: game.turn.text,
      }));
  for await (const entries of piecesOfInput()) {
    for (const entry of entries) {
      if (!counts(entry)) continue;
      console.log(`> ${entry ?? ""}`);
      if (!take(entry ?? "")) return;
    }
  }
}
