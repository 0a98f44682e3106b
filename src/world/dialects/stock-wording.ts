// What the standard libraries of English games say when they have nothing to say.

export const UNKNOWN_VERB = /^\W*(I don't (understand|know)|That's not a verb|The word .* isn't in)/i;

const NOT_UNDERSTOOD =
  /^\W*(I (don't|do not|didn't) (know|understand|quite)|I only understood|I beg your pardon|That('s| is) not a (verb|word)|That (noun|sentence)|There (seems?|was|were) .{0,30}(sentence|missing)|You used the word|The word|Sorry, |You must (supply|name)|Huh\b)|\bmultiple objects|\bare you referring|^\[!:/i;
const NOT_HERE =
  /\b(can't|cannot|don't|do not|not) see (any|that|it|a|an|the|what|him|her|them)\b|\bsee no\b|\b(isn't|is not|aren't|are not) (here|important|available|visible)|\bneed (not|n't)? ?(to )?(refer|concern|worry)|not (something|important)\b|\bunimportant|\b(just|only|merely) scenery|\b(there('s| is| are) no|can(no|')t see) .{1,30} here/i;
const ASKS_WHICH =
  /^[\s([]*((which|what|whom?)\b.*\b(you (mean|want)|should I)|(.*\. )?did you want( him| her| them| me)? to)\b.*[?:]\W*$/i;
const PLAIN =
  /\b(see|find|notice|is|'s|are) nothing( \w+)? (special|interesting|unusual|of interest|remarkable|out of the ordinary|written)|\b(nothing|not see anything) (special|unusual|unexpected)\b|^\W*(how (does one|can you|can I) read|you can't read|as good-looking)/i;
const NO_WAY =
  /\b(can't|cannot|can not) (go|see any)|\bno (way|exit)s? (to go|in that|that way)|\baren't in anything|\bnot in(side)? anything|\bnot something you can (enter|go)|\balready (in|out)side|\b(use|try) compass directions/i;
const REFUSED =
  /^\W*((but )?you (can't|cannot|can not|don't|do not|aren't|are not|haven't|have no|need|must|already|would have to|'ll have to|achieve nothing|find nothing)|(but )?you're (not|already|carrying too)|(that|it|they)('s|'re| is| are) (not|hardly|already|fixed)|that (doesn't|does not|isn't|would)|I (can't|don't)|nothing (obvious )?happens|violence isn't|.*would achieve (little|nothing)|there (is|was) no reply|there('s| is) nothing (here|to)\b)|\b(is|are|to be|it's) (locked|closed|not open|fixed in place|too heavy)\b|\b(doesn't|don't) seem to\b/i;

const CHANGES_POSTURE = /^You (get|climb|step|stand|are now|are on your)\b(?!.*\b(lost|but|stuck)\b)/i;

/** Stock replies are short. A long one has something of its own to tell. */
const LONGEST_STOCK = 140;

/** Leaves out the parser's note of what it took a command to mean: "(the brass lamp)". */
export const withoutGuess = (reply: string) => reply.replace(/^(\s*[([].*[)\]]\n+)+/, "");

function says(reply: string, ...wordings: RegExp[]) {
  const [line] = withoutGuess(reply).trim().split("\n", 1);
  return line.length <= LONGEST_STOCK && wordings.some((wording) => wording.test(line));
}

export const asksWhich = (reply: string) => ASKS_WHICH.test(withoutGuess(reply).split("\n", 1)[0]);
export const findsNoThing = (reply: string) => asksWhich(reply) || says(reply, NOT_UNDERSTOOD, NOT_HERE);
export const isPlain = (reply: string) => says(reply, PLAIN);
export const changesPosture = (reply: string) => says(reply, CHANGES_POSTURE);
export const findsNoWay = (reply: string) => says(reply, NO_WAY, NOT_UNDERSTOOD, ASKS_WHICH);

/** Whether a reply reads as "that did not work". */
export const soundsRefused = (reply: string) => findsNoThing(reply) || says(reply, REFUSED);

// A search for valid actions drops commands on the word of the tests below, so they match only what libraries say.

const PARSER_ASKS_WHICH = /^\W*(which|who)\b.*\bmean\b[^?]*\?/i;
const PARSER_FAILS = /^.*\b(underst(and|ood)|recogni[sz]e|sentence|know the word|make sense)\b/;
const PARSER_SEES_NONE = /^\W*(you|I) (can't|don't|cannot|do not) see (any|that|the|it)\b/i;
/** After any note in brackets of what the library tried first. */
const LIBRARY_REFUSES =
  /^(\s*[([].*[)\]])*\s*((you|I) (can't|cannot|can only|haven't got|don't have|aren't|already have)|you're not hold|(that's|they're) (hardly|not|fixed|plainly)|.* (is|are) already here\.|futile\.|\[?that sentence isn't|no need to concern yourself|that seems to)/i;
/** A reply that only opens like a refusal turns to what did happen. */
const TURN_OF_EVENTS = /^[^\n]*(: |; |, (but|though|so|yet|and) |[.!] (But|However|Instead|Suddenly)\b)/;

export const failsToParse = (reply: string) => PARSER_FAILS.test(reply);
export const parserSeesNoThing = (reply: string) =>
  PARSER_ASKS_WHICH.test(reply) || PARSER_SEES_NONE.test(reply);
export const isLibraryRefusal = (reply: string) => LIBRARY_REFUSES.test(reply) && !TURN_OF_EVENTS.test(reply);
export const wantsCreature = (reply: string) => /\bsomething animate\b/.test(reply);
/** An old parser's answer to a noun alone. */
export const wantsVerb = (reply: string) => /^\W*what do you want (me )?to do with\b/i.test(reply);
/** Dialog's refusal, which says what it took a command to mean. */
export const namesAction = (reply: string) => /^\W*I only understood you as far as\b/.test(reply);

const BARE_QUESTION = /^(in|on|to|with|at|from|about) (what|whom|which)( \w+)?\?$/;

/** Whether a reply is the parser's question for the rest of `command`: "Go where?" */
export function wantsMoreWords(command: string, reply: string) {
  const question = /^[^\n]{0,60}\?(?=\W*$)/.exec(reply.trim())?.[0].toLowerCase() ?? "";
  const repeatsVerb = question.includes(command.split(" ", 1)[0].slice(0, 4));
  return (
    wantsVerb(reply) ||
    BARE_QUESTION.test(question) ||
    (repeatsVerb && /\b(what|where|which|whom?)\b/.test(question))
  );
}

/** The reply to a command about the program, in a story whose words for those cannot be known. */
export const isHousekeeping = (reply: string) =>
  /^[^\n]{0,60}(\b(game|position) (is |has been )?saved\b|(verbose|brief)\W+mode\b|\bsuspend your\b|\b(status (bar|line)|tutorial|notifications?) ((is|are) now )?(on|off|(dis|en)abled)\b)/i.test(
    reply.trim(),
  );
