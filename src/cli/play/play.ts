import { existsSync } from "node:fs";
import { openGame, parseSeed } from "../../game/index.js";
import { PlaythroughStore, type StoredPlaythrough } from "../../playthrough/index.js";
import { describeBranch, describeScore } from "./describe.js";
import { readKeyboard } from "./read-keyboard.js";
import { readScript } from "./read-script.js";
import { TerminalPlay } from "./terminal-play.js";

export interface PlayOptions {
  new?: boolean;
  seed?: string;
  resume?: string;
  list?: boolean;
}

const WIDEST = 100;
const MOST_LISTED = 200;

function show(text: string): void {
  const width = Math.min(WIDEST, (process.stdout.columns || WIDEST) - 1);
  // A line that the story has spaced or framed is a drawing, which a break would spoil.
  const longLine = new RegExp(`(?=.{${width + 1}})(?!.*(?: {3}|│))(.{1,${width}}) +`, "g");
  console.log(`${process.stdout.isTTY ? text.replace(longLine, "$1\n") : text}\n`);
}

async function list(store: PlaythroughStore, name: string | undefined) {
  const summaries = store.list({
    game: name === undefined ? undefined : await openGame(name),
    most: MOST_LISTED,
  });
  for (const { id, title, branch, updatedAt } of summaries) {
    console.log(`${id}  ${updatedAt.slice(0, 10)}  ${title}: ${describeBranch(branch)}`);
  }
  console.log(
    summaries.length > 0 ? "`lanthorn play --resume ID` carries one on." : "No game has been begun.",
  );
}

async function open(store: PlaythroughStore, name: string | undefined, options: PlayOptions) {
  const { resume } = options;
  const seed = options.seed === undefined ? undefined : parseSeed(options.seed);
  const isNew = options.new || seed !== undefined;
  if (isNew && resume) throw new Error("--resume cannot be combined with --new or --seed.");
  const named = resume && (store.find(resume) ?? resume);
  if (named && !named.endsWith(".json") && !existsSync(named)) {
    throw new Error(`No game has the id or the file ${resume}. --list shows those that are kept.`);
  }
  // A playthrough knows its story, unless 0.1.0 wrote it.
  if (named?.endsWith(".jsonl") && name === undefined) return carryOn(named, store.resume(named));
  const game = await openGame(name, { seed, intro: false });
  const file = isNew ? undefined : named || store.latest(game);
  return file
    ? carryOn(file, store.resume(file, game))
    : { ...store.begin(game, { intro: false }), isNew: true };
}

async function carryOn(file: string, resuming: Promise<StoredPlaythrough>) {
  const stored = await resuming.catch((cause) => {
    throw new Error(`Cannot carry on from ${file} (--new starts again): ${cause.message}`, { cause });
  });
  stored.playthrough.takeBackQuit();
  return { ...stored, isNew: false };
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const store = new PlaythroughStore();
  if (options.list) return list(store, name);
  const { id, file, header, playthrough, isNew } = await open(store, name, options);
  const { game } = playthrough;
  const hasKeyboard = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const terminal = new TerminalPlay(playthrough, hasKeyboard);

  show(`[${store.titleOf(header)}, seed ${game.seed}. /help lists /map, /actions, /goto, /undo and /quit.]`);
  if (!isNew) show(`[Carrying on where you left off. ${describeScore(game)}--new starts again.]`);
  show(isNew || (!playthrough.now.earlier && !playthrough.now.start) ? terminal.screen() : terminal.recap());

  function take(line: string) {
    if (/^\s*\/(quit|exit)\s*$/i.test(line)) return false;
    show(terminal.answer(line));
    return !playthrough.hasQuit;
  }
  try {
    if (!playthrough.hasQuit) await (hasKeyboard ? readKeyboard : readScript)(game, take);
  } catch (error) {
    // A list that was refused must not leave an empty game for the next `play` to carry on.
    if (isNew && playthrough.history.moments.length === 1) store.delete(id);
    throw error;
  }
  playthrough.catchUp();
  const branch = playthrough.history.branches.length > 1 ? `, as branch ${playthrough.branch.number},` : "";
  console.log(`[${describeScore(game)}Your game is kept${branch} in ${file}]`);
}
