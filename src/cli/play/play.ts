import { createInterface } from "node:readline";
import { type Game, openGame, parseSeed, type Snapshot } from "../../game/index.js";
import { GameMap } from "../../world/index.js";
import { Saves } from "./saves.js";
import { Session } from "./session.js";

export interface PlayOptions {
  new?: boolean;
  seed?: string;
  resume?: string;
}

const WIDEST = 100;

function show(text: string): void {
  const width = Math.min(WIDEST, (process.stdout.columns || WIDEST) - 1);
  const longLine = new RegExp(`(?=.{${width + 1}})(.{1,${width}}) +`, "g");
  console.log(`${process.stdout.isTTY ? text.replace(longLine, "$1\n") : text}\n`);
}

function describeScore({ score, maxScore }: Game): string {
  if (score === null) return "";
  return maxScore === null ? `Score ${score}. ` : `Score ${score} of ${maxScore}. `;
}

async function converse(session: Session, afterTurn: (isMoreWaiting: boolean) => void): Promise<void> {
  const terminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const lines = createInterface({
    input: process.stdin,
    output: terminal ? process.stdout : undefined,
    crlfDelay: Infinity,
  });
  const prompt = () => {
    lines.setPrompt(session.game.prompt === "key" ? "(a key, then Enter) " : "> ");
    if (terminal) lines.prompt();
  };
  // Ctrl-C leaves the cursor after the prompt.
  lines.on("SIGINT", () => {
    console.log();
    lines.close();
  });
  let waiting = 0;
  lines.on("line", () => waiting++);
  prompt();
  for await (const typed of lines) {
    waiting--;
    const line = typed.replace(/^\uFEFF/, "");
    // In a script, a blank line means Return only where the game waits for one.
    if (!terminal && line.trim() === "" && session.game.atMainPrompt) continue;
    if (!terminal) console.log(`> ${line}`);
    if (/^\s*\/(quit|exit)\s*$/i.test(line)) break;
    show(session.answer(line));
    afterTurn(waiting > 0);
    if (session.game.prompt === "quit") break;
    prompt();
  }
  lines.close();
  process.stdin.destroy();
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const seed = options.seed === undefined ? undefined : parseSeed(options.seed);
  const isNew = options.new || seed !== undefined;
  if (isNew && options.resume) throw new Error("--resume cannot be combined with --new or --seed.");
  const game = await openGame(name, { seed, intro: false });
  const saves = new Saves(game);
  const earlier = isNew ? undefined : (options.resume ?? saves.latest());
  const session = new Session(game, earlier ? saves.resume(earlier) : new GameMap());
  saves.loadSlot();

  show(`[${game.title}, seed ${game.seed}. /help lists /map, /actions, /goto, /undo and /quit.]`);
  if (earlier) show(`[Carrying on where you left off. ${describeScore(game)}--new starts again.]`);
  show(earlier ? session.recap() : session.screen());

  let hasPlayed = false;
  let unsaved: Snapshot | undefined;
  const save = () => {
    if (unsaved) saves.writePlaythrough(unsaved, session.map);
    unsaved = undefined;
  };
  await converse(session, (isMoreWaiting) => {
    hasPlayed = true;
    saves.writeSlot();
    // Not at a question, or QUIT would leave a save that opens on "Are you sure?".
    if (game.atMainPrompt) unsaved = game.snapshot();
    // Writing takes longer than a turn, so a script is saved when its lines run out.
    if (!isMoreWaiting) save();
  }).finally(save);
  if (hasPlayed && !game.done) saves.writePlaythrough(game.snapshot(), session.map);
  if (saves.isKept()) console.log(`[${describeScore(game)}Your game is kept in ${saves.file}]`);
}
