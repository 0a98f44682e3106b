import { cleanCommand, isProse } from "./clean-command.js";
import { excerpt } from "./fit.js";
import { type Field, jsonObjectIn, readFields } from "./read-fields.js";

export interface ParsedReply {
  readonly candidates?: string[];
  readonly reasoning?: string;
  /** `null` where the reply is unusable. */
  readonly command: string | null;
}

/** Far longer than any command, and short enough to match patterns against. */
const LONGEST_LINE = 500;
const MOST_CANDIDATES = 30;
const REASONING_CHARS = 2_000;

/** As Python or JavaScript would write it, which is not JSON. */
const LOOSE_ARGUMENT = /^\W{0,4}action'? ?[:=] ?(["'])(.*)\1/;

const isAction = ({ label }: Field) => /(action|command|answer|move|args|arguments)$/.test(label);
const isReasoning = ({ label }: Field) => /^(reasoning|thought)/.test(label);
const isCandidates = ({ label }: Field) => /^(candidate|options|possible|promising)/.test(label);

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE))
    .filter((line) => line.trim() && !/^\s*```[\w-]*\s*$/.test(line));

function labelledCommand({ text }: Field) {
  const action = jsonObjectIn(text)?.action ?? LOOSE_ARGUMENT.exec(text)?.[2];
  return cleanCommand(typeof action === "string" ? action : (linesOf(text)[0] ?? ""));
}

/** A reply with no label on its action: a marked line, else the command that it consists of or ends with. */
function bareCommand(text: string, asking: boolean) {
  const marked = /```[\w-]*\n(.+)|^\s*>(.+)|`([^`\n]+)`/m.exec(text)?.slice(1).find(Boolean);
  if (marked) return cleanCommand(marked);
  const lines = linesOf(text);
  const commandOn = (line = "") => (isProse(line) && !asking ? null : cleanCommand(line));
  const isSentence = (line: string) => isProse(line) || /\s\S+\s\S+\s.*[.?!:]\s*$/.test(line);
  const chosen = lines.length === 1 ? lines[0] : lines.slice(lines.findLastIndex(isSentence) + 1)[0];
  return commandOn(chosen);
}

function findCommand(fields: Field[], asking: boolean) {
  // Before the reasoning, an action is a candidate. After the first, the model is playing on by itself.
  const afterReasoning = fields.slice(fields.findIndex(isReasoning) + 1);
  const action =
    fields.findLast(({ label }) => label.startsWith("final")) ??
    afterReasoning.find(isAction) ??
    fields.find(isAction);
  if (action) return action.text === "" && asking ? "" : labelledCommand(action);

  const last = fields.at(-1);
  if (last?.label === "") return last.text === "" && asking ? "" : bareCommand(last.text, asking);
  // A list of candidates that is cut short holds no choice, but reasoning may be followed by one.
  return last && isReasoning(last) ? bareCommand(last.text.replace(/^.*/, ""), false) : null;
}

/** Reads what a model wrote. At a question or a key prompt (`asking`), anything short is an answer. */
export function parseReply(reply: string, { asking = false } = {}): ParsedReply {
  const fields = readFields(reply);
  const listed = fields.find(isCandidates)?.text;
  const items = listed?.split(/[\n;|]/.test(listed) ? /[\n;|]/ : ",", MOST_CANDIDATES);
  const reasoning = fields.find(isReasoning)?.text;
  const command = findCommand(fields, asking);
  return {
    candidates: items?.flatMap((item) => cleanCommand(item) ?? []),
    reasoning: reasoning ? excerpt(reasoning, REASONING_CHARS) : undefined,
    command: /^\/enter\b/i.test(command ?? "") ? "" : command,
  };
}
