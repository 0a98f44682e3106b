import { LIMITS } from "../proposal/fields.js";

const BLOCK_START = /```|\{(?=\s*")|\[(?=\s*(?:\{\s*"|"[^"\n]*"\s*,\s*"))/;
const SENTENCE_END = /[.!?…]["'”’*_)]*\s+|\n\s*/;
const JSON_DEBRIS = /^[\s[\]{},]+$|^"\w+"\s*:\s*(?:["\d[{-]|true|false|null)/;
const JSON_WARNING = "Left JSON or code out of the story.";
/** A line that poses as an input or a choice. One that only mentions them is fair advice. */
const CODE_VOICE =
  /^[\W\d]*(?:choice:\w|god mode:|finish[ _](?:character[ _]creation[ _]and[ _]start|level[ _-]up[ _]and[ _]return[ _]to)[ _]game\W*$)/i;
const PLAYER_VOICE = /^\W*(?:player|user)\W*:/i;
const CUT_WARNING = `Cut the narration at ${LIMITS.narration} characters.`;
const MOST_RECEIVED = 4 * LIMITS.narration;

/** Whether a warning is about the telling of a turn, and not about what happened in it. */
export const isFilterWarning = (warning: string) =>
  /^(?:Left .* out of the story|Cut the narration|The narrator )/.test(warning);

/** Where a block that starts the text ends, or -1 if it has not ended yet. */
function blockEnd(text: string): number {
  if (text.startsWith("`")) {
    const at = text.indexOf("```", 3);
    return at < 0 ? -1 : at + 3;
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

  constructor(
    /** Says what is untrue in a sentence, if anything. */
    private readonly checkClaims: (sentence: string) => string | undefined,
    private readonly onText?: (piece: string) => void,
  ) {}

  /** Nothing more will be let through, so the model need not go on. */
  get isFull() {
    return this.#received > MOST_RECEIVED;
  }

  write(piece: string) {
    const room = Math.max(0, MOST_RECEIVED - this.#received);
    this.#received += piece.length;
    this.#pending += piece.slice(0, room).replace(/[^\P{Cc}\n]/gu, "");
    while (room > 0 && this.#advance());
    if (!this.isFull) return;
    this.#pending = "";
    this.warnings.add(CUT_WARNING);
  }

  end() {
    const start = this.#pending.search(BLOCK_START);
    if (start >= 0) this.warnings.add(JSON_WARNING);
    this.#release(start < 0 ? this.#pending : this.#pending.slice(0, start));
    this.#pending = "";
  }

  #advance(): boolean {
    const text = this.#pending;
    const start = text.search(BLOCK_START);
    // An open bracket at the end may yet turn out to start a block.
    const sentence = SENTENCE_END.exec(start < 0 ? text.replace(/[[{][\s{]*$/, "") : text.slice(0, start));
    if (sentence) {
      const end = sentence.index + sentence[0].length;
      this.#release(text.slice(0, end));
      this.#pending = text.slice(end);
      return true;
    }
    const length = start < 0 ? -1 : blockEnd(text.slice(start));
    if (length < 0) return false;
    this.warnings.add(JSON_WARNING);
    this.#pending = text.slice(0, start) + text.slice(start + length);
    return true;
  }

  #objection(sentence: string): string | undefined {
    if (JSON_DEBRIS.test(sentence)) return JSON_WARNING;
    if (CODE_VOICE.test(sentence))
      return "Left a choice or command that the narrator wrote out of the story.";
    if (PLAYER_VOICE.test(sentence)) return "Left a line spoken for the player out of the story.";
    const untruth = this.checkClaims(sentence);
    if (untruth) return `Left ${untruth} out of the story.`;
    if (!this.warnings.has(CUT_WARNING) && this.text.length + sentence.length + 2 <= LIMITS.narration)
      return undefined;
    this.#received = Infinity;
    return CUT_WARNING;
  }

  /** Space between sentences is held back, so that the story never starts or ends with any. */
  #release(raw: string) {
    const sentence = raw.trim();
    const objection = sentence ? this.#objection(sentence) : undefined;
    if (objection) this.warnings.add(objection);
    else if (sentence) {
      const breaks = this.#gap.replace(/[^\n]/g, "").slice(0, 2);
      const piece = (this.text ? breaks || " " : "") + sentence.replaceAll("{", "(").replaceAll("}", ")");
      this.text += piece;
      this.#gap = "";
      this.onText?.(piece);
    }
    this.#gap += raw.slice(raw.trimEnd().length);
  }
}
