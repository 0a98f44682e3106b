import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { type Game, keyNamed, type Screen } from "../../game/index.js";

const PROMPTS = { line: "> ", key: "(press a key) ", field: "(fill in the field) ", quit: "" };
const EDITING_KEYS = ["<return>", "<space>", "<delete>"];

/** The input that a key is by itself, when nothing has been typed. A slash always begins a line. */
function inputOf({ awaits, keys }: Screen, character: string | undefined, { name = "", ctrl }: Key) {
  if (ctrl || character === "/") return null;
  const named = keyNamed(name);
  if (awaits !== "key") return named && keys.includes(named) && !EDITING_KEYS.includes(named) ? named : null;
  return named === "<return>" ? "" : (named ?? character ?? null);
}

/** Plays what is typed until `take` says that play has stopped: lines, or single keys where the story waits for one. */
export function readKeyboard(game: Game, take: (line: string) => boolean): Promise<void> {
  const { stdin, stdout } = process;
  // The line editor hears only the keys that the story does not take.
  const input = Object.assign(new PassThrough(), { setRawMode: (isRaw: boolean) => stdin.setRawMode(isRaw) });
  const editor = createInterface({ input, output: stdout, terminal: true });
  let { screen } = game;

  return new Promise((resolve, reject) => {
    function prompt() {
      screen = game.screen;
      editor.setPrompt(PROMPTS[screen.awaits]);
      editor.prompt();
    }
    function play(line: string) {
      try {
        if (take(line)) prompt();
        else editor.close();
      } catch (error) {
        reject(error);
        editor.close();
      }
    }
    function onKey(character: string | undefined, key: Key) {
      const pressed = editor.line === "" ? inputOf(screen, character, key) : null;
      if (pressed === null) return void input.emit("keypress", character, key);
      console.log(pressed);
      play(pressed);
    }
    // A letter alone is one key, which would leave a field unfinished. A sign, such as ^, works the form.
    editor.on("line", (line) =>
      play(screen.awaits === "field" && /^[\p{L}\d]$/u.test(line) ? `${line}<return>` : line),
    );
    editor.on("SIGINT", () => {
      console.log();
      editor.close();
    });
    editor.on("SIGCONT", prompt);
    editor.on("close", () => {
      stdin.off("keypress", onKey).destroy();
      resolve();
    });
    emitKeypressEvents(stdin);
    stdin.on("keypress", onKey).on("end", () => editor.close());
    prompt();
  });
}
