// Compares a game's score, maximum, room and ending with its own words, at every step. It shares no code with detection.
import type { Game } from "lanthorn";

export const FACTS = ["Score", "Maximum", "Room", "Ending"] as const;
type Fact = (typeof FACTS)[number];
const VERDICTS = ["agrees", "unknown", "wrong"] as const;
type Verdict = (typeof VERDICTS)[number];

const SCORE = /\b(?:scored?|(?:earned|achieved|have|got)(?=[^.]*\bpoints?\b))\b[^.?\d-]{0,40}(-?\d+)/i;
const MAXIMUM =
  /(?:out\s+of|possible|maximum|total\s+of|\(of)\s+(?:an?\s+|possible\s+|maximum\s+|total\s+|of\s+)*(\d+)/i;
const FINAL_WORDS = /\b(restart|restore|undo)\b[^.]*\bquit\b|another game|play again/i;
const INSISTS = /^$|\b(answers?|quit|yes|please)\b/i;
const DEATH = /\*\*\*.*\*\*\*|\b(dead|died|killed|drown\w*|reincarnat\w+|resurrect\w*|death|ended|scored)\b/i;
const DARKNESS = /\bdark|pitch.black/i;

const words = (text: string) =>
  ` ${text
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join(" ")} `;

function compare(reported: number | null, printed: RegExpExecArray | null): Verdict {
  if (!printed) return "agrees";
  if (reported === null) return "unknown";
  return reported === Number(printed[1]) ? "agrees" : "wrong";
}

function reply(game: Game, command: string) {
  try {
    return game.peek(command).text;
  } catch {
    return "";
  }
}

function judgeEnding(game: Game): Verdict {
  const { prompt, done, turn } = game;
  // A help page names the same commands, but play goes on after it.
  const asksFinally =
    FINAL_WORDS.test(turn.text.slice(-200)) &&
    !/\bbegin\b/i.test(turn.text.slice(-80)) &&
    INSISTS.test(reply(game, "inventory"));
  if (prompt === "quit" || asksFinally) return done ? "agrees" : "wrong";
  return done && !DEATH.test(turn.text) ? "wrong" : "agrees";
}

/** The worst verdict on each fact. Each fact's first miss of a kind is reported, to be read by eye. */
export function judgeFacts(game: Game, commands: string[], report: (miss: string) => void) {
  const verdicts: Record<Fact, Verdict> = {
    Score: "agrees",
    Maximum: "agrees",
    Room: "agrees",
    Ending: "agrees",
  };
  game.reset();
  for (const [index, command] of commands.entries()) {
    const note = (fact: Fact, verdict: Verdict, reported: unknown, printed: string) => {
      if (VERDICTS.indexOf(verdict) <= VERDICTS.indexOf(verdicts[fact])) return;
      verdicts[fact] = verdict;
      report(`${index} ${fact} ${verdict}: ${JSON.stringify([reported, printed.slice(-160)])}`);
    };
    game.step(command);
    note("Ending", judgeEnding(game), game.done, game.turn.text);
    if (game.done || !game.atMainPrompt) continue;

    const tally = reply(game, "score");
    const printed = SCORE.exec(tally);
    // Asking can take a turn that scores, and then the status line is the better witness.
    const isOnStatusLine = game.statusLine.includes(`Score: ${game.score}`);
    if (!isOnStatusLine) note("Score", compare(game.score, printed), game.score, tally);
    note("Maximum", compare(game.maxScore, MAXIMUM.exec(tally)), game.maxScore, tally);
    const isUnfounded =
      !printed && game.score && !`${tally} ${game.upperWindow}`.includes(String(game.score));
    if (isUnfounded) note("Score", "wrong", game.score, tally);

    const view = `${game.upperWindow}\n${game.turn.text}\n${reply(game, "look")}`;
    const name = game.location?.name;
    if (!name) note("Room", "unknown", name, view);
    else if (!words(view).includes(words(name)) && !DARKNESS.test(view)) note("Room", "wrong", name, view);
  }
  return verdicts;
}
