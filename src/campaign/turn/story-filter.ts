import { LIMITS } from "./changes.js";
import type { Outcome } from "./turn.js";

const BLOCK_START = /```|<think>|\{|\[(?=\s*(?:\{|"[^"\n]*"\s*[,\]]))/;
const SENTENCE_END = /[.!?…]["'”’*_)]*\s+|\n\s*/;
const JSON_DEBRIS = /[{}]|"\w+"\s*:/;
const CODE_VOICE =
  /\b(?:choice:\w|god mode:)|finish[ _](?:character[ _]creation[ _](?:and|start)|level[ _-]up[ _](?:and|return))/i;
const PLAYER_VOICE = /^\W*(?:player|user)\W*:/i;

const ROLL_CLAIM =
  /\b(?:roll(?:s|ed)? an?|rolled|roll of|roll:|natural|nat|d20[^.\d]{0,20}?(?:shows|lands on|comes up|[:=]))\W{1,3}(\d+)\b(?![ -](?:feet|foot|yard|pace|barrel))/gi;
const CHANGE_CLAIMS = [
  /\b(\d[\d,]*) ?(?:XP|experience)\b/gi,
  /\b(\d+) (?:points? of )?(?:\w+ )?damage\b/gi,
  /\byou(?: have|'ve)? (?:gain|earn|receive|lose|regain)\w* (\d[\d,]*) (?:gold|gp|hit points|HP)\b/gi,
  /\byou(?: have|'ve|'re| are)? (?:now|reach\w*|advance\w* to) level (\d+)/gi,
];

/** Where a block that starts the text ends, or -1 if it has not ended yet. */
function blockEnd(text: string): number {
  const closer = text.startsWith("`") ? "```" : text.startsWith("<") ? "</think>" : null;
  if (closer) {
    const at = text.indexOf(closer, 3);
    return at < 0 ? -1 : at + closer.length;
  }
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*(?:"|\\?$)|[{}[\]]/gs)) {
    if (token === "{" || token === "[") depth++;
    else if ((token === "}" || token === "]") && --depth === 0) return index + 1;
  }
  return -1;
}

/** Lets a model's narration through a sentence at a time, leaving out what only code may say. */
export class StoryFilter {
  text = "";
  readonly warnings = new Set<string>();
  #pending = "";
  #gap = "";
  #received = 0;
  readonly #rolled: Set<number>;
  readonly #happened: Set<number> | null;

  constructor(
    { rolls, events, route }: Outcome,
    private readonly onText?: (piece: string) => void,
  ) {
    this.#rolled = new Set(rolls.flatMap(({ faces, total }) => [...faces, total]));
    const told = events.join(" ").match(/\d+/g)?.map(Number) ?? [];
    // The other agents explain rules and prospects, where any number may come up.
    this.#happened = ["story", "dialogue", "combat"].includes(route.agent)
      ? new Set([...told, ...this.#rolled])
      : null;
  }

  write(piece: string) {
    const room = Math.max(0, 4 * LIMITS.narration - this.#received);
    this.#received += piece.length;
    this.#pending += piece.slice(0, room).replace(/[^\P{Cc}\n]/gu, "");
    while (room > 0 && this.#advance());
  }

  end() {
    const start = this.#pending.search(BLOCK_START);
    if (start >= 0) this.warnings.add("Left JSON or code out of the story.");
    this.#release(start < 0 ? this.#pending : this.#pending.slice(0, start));
    this.#pending = "";
  }

  #advance(): boolean {
    const text = this.#pending;
    const start = text.search(BLOCK_START);
    const sentence = SENTENCE_END.exec(start < 0 ? text : text.slice(0, start));
    if (sentence) {
      const end = sentence.index + sentence[0].length;
      this.#release(text.slice(0, end));
      this.#pending = text.slice(end);
      return true;
    }
    const length = start < 0 ? -1 : blockEnd(text.slice(start));
    if (length < 0) return false;
    if (text[start] !== "<") this.warnings.add("Left JSON or code out of the story.");
    this.#pending = text.slice(0, start) + text.slice(start + length);
    return true;
  }

  #objection(sentence: string): string | undefined {
    const invents = (claim: RegExp, known: Set<number>) =>
      [...sentence.matchAll(claim)].some(([, number]) => !known.has(Number(number.replaceAll(",", ""))));
    const happened = this.#happened;
    if (JSON_DEBRIS.test(sentence) || /^[\s[\],]+$/.test(sentence))
      return "Left JSON or code out of the story.";
    if (CODE_VOICE.test(sentence))
      return "Left a choice or command that the narrator wrote out of the story.";
    if (PLAYER_VOICE.test(sentence)) return "Left a line spoken for the player out of the story.";
    if (happened && invents(ROLL_CLAIM, this.#rolled))
      return "Left a roll that was never made out of the story.";
    if (happened && CHANGE_CLAIMS.some((claim) => invents(claim, happened)))
      return "Left a gain or loss that did not happen out of the story.";
    if (this.text.length + sentence.length + 2 <= LIMITS.narration) return undefined;
    this.#received = Infinity;
    return `Cut the narration at ${LIMITS.narration} characters.`;
  }

  /** Space between sentences is held back, so that the story never starts or ends with any. */
  #release(raw: string) {
    const sentence = raw.trim();
    const objection = sentence ? this.#objection(sentence) : undefined;
    if (objection) this.warnings.add(objection);
    else if (sentence) {
      const breaks = this.#gap.replace(/[^\n]/g, "").slice(0, 2);
      const piece = (this.text ? breaks || " " : "") + sentence;
      this.text += piece;
      this.#gap = "";
      this.onText?.(piece);
    }
    this.#gap += raw.slice(raw.trimEnd().length);
  }
}
