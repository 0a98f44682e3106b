import { excerpt } from "../../notebook/index.js";
import { cleanCommand, cleanCommands, isProse } from "./clean-command.js";
import { keyPresses } from "./key-presses.js";
import { jsonObjectIn, type ReplyField, readFields } from "./read-fields.js";

export interface ParsedReply {
  readonly candidates?: string[];
  readonly reasoning?: string;
  /** The first command; `null` where the reply is unusable. */
  readonly command: string | null;
  readonly commands: string[];
}

/** Far longer than any command, and short enough to match patterns against. */
const LONGEST_LINE = 500;
const MOST_CANDIDATES = 30;
const MOST_COMMANDS = 30;
const REASONING_CHARS = 2_000;

/** As Python or JavaScript would write it, or as JSON with more text around it. */
const LOOSE_ARGUMENT = /(?:^|[{(,])\s{0,8}["']?(?:action|command)["']? ?[:=] ?(["'])(.*?)\1\s*(?:$|[}),])/m;
const MARKED = /```[\w-]*\n(.+)|^ *>(.+)/m;
/** A sentence that ends with its choice: `I will type: north`, `The best command is "north".` */
const ANNOUNCED =
  /\b(?:action|command|move|choice|type|try|choose)(?: is| will be)?(?::\s*(\S.*)|\s(["“*].*))$/i;

const CORRECTS =
  /\b(?:wait[,.!:…—-]|no[,.!—]|actually|instead|rather|correcti\w+|sorry|oops|hmm+|mistake|wrong|scratch that|second thoughts?|reconsider\w*|hold on|I meant?|better)/i;
const LIST_ITEM = /^\s*(?:[-+•*]|\d+[.)])\s/;

const isAction = ({ label }: ReplyField) =>
  /(action|command|answer|move|decision|input|args|arguments)$/.test(label);
/** An empty label, or one that only names the tool, leaves the command to a later one. */
const isFilled = ({ text }: ReplyField) => !/^\W*(play_action\W*)?$/.test(text);
const isReasoning = ({ label }: ReplyField) => /^(reasoning|thought)/.test(label);
const isCandidates = ({ label }: ReplyField) => /^(candidate|options|possible|promising)/.test(label);

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE))
    .filter((line) => line.trim() && !/^\s*```[\w-]*\s*$/.test(line));

function argumentIn(text: string) {
  const action = jsonObjectIn(text)?.action ?? LOOSE_ARGUMENT.exec(linesOf(text).join("\n"))?.[2];
  return typeof action === "string" ? action : undefined;
}

function labelledCommands({ text }: ReplyField, read: (line: string) => string[]) {
  const lines = linesOf(text);
  const [first = ""] = lines;
  const listed = lines.slice(
    0,
    [...lines, ""].findIndex((line) => !LIST_ITEM.test(line)),
  );
  if (listed.length > 0) return listed.flatMap((item) => read(item.replace(LIST_ITEM, "")));
  return read((/[{=]/.test(first) ? argumentIn(text) : undefined) ?? first);
}

/** The action that stands. A later one replaces it after second thoughts; without them the model is playing on by itself. */
function corrected(first: ReplyField, fields: ReplyField[]): ReplyField {
  const later = fields.slice(fields.indexOf(first) + 1);
  const next = later.find((field) => isAction(field) && isFilled(field));
  if (!next) return first;
  const between = [
    first.text.replace(/^\W*\w+/, ""),
    ...later.slice(0, later.indexOf(next)).map(({ text }) => text),
  ];
  return next.corrects || CORRECTS.test(between.join("\n")) ? corrected(next, fields) : first;
}

const announcedIn = (line = "") => (isProse(line) ? ANNOUNCED.exec(line)?.slice(1).find(Boolean) : undefined);

/** A reply with no label on its action: a marked line, else the command that it consists of or ends with. */
function bareCommands(text: string, asking: boolean) {
  const marked = argumentIn(text) ?? MARKED.exec(text)?.slice(1).find(Boolean);
  if (marked) return cleanCommands(marked);
  const lines = linesOf(text);
  const isSentence = (line: string) => isProse(line) || /\s\S+\s\S+\s.*[.?!:]\s*$/.test(line);
  const chosen = lines.length === 1 ? lines[0] : lines.slice(lines.findLastIndex(isSentence) + 1)[0];
  const inSentence = announcedIn(lines.at(-1)) ?? [...text.matchAll(/`([^`\n]+)`/g)].at(-1)?.[1];
  const isBare = chosen && (asking || !isProse(chosen)) && !(lines.length === 1 && inSentence);
  return cleanCommands(isBare ? chosen : (inSentence ?? ""));
}

function findCommands(fields: ReplyField[], asking: boolean, awaitsKey: boolean) {
  const keysOn = (line: string) => (awaitsKey ? keyPresses(line) : null);
  // Before the reasoning, an action is a candidate.
  const actions = fields
    .slice(fields.findIndex(isReasoning) + 1)
    .filter(isAction)
    .filter(isFilled);
  const action =
    fields.findLast(({ label }) => label.startsWith("final")) ??
    actions.find(({ label }) => label === "action") ??
    actions[0] ??
    fields.find(isAction);
  if (action)
    return action.text === "" && asking
      ? [""]
      : labelledCommands(corrected(action, fields), (line) => keysOn(line) ?? cleanCommands(line));

  const last = fields.at(-1);
  if (last?.label === "")
    return last.text === "" && asking
      ? [""]
      : (keysOn(linesOf(last.text).at(-1) ?? "") ?? bareCommands(last.text, asking));
  // A list of candidates that is cut short holds no choice, but reasoning may be followed by one.
  return last && isReasoning(last) ? bareCommands(last.text.replace(/^.*/, ""), false) : [];
}

/** Reads what a model wrote. At a question or a key prompt (`asking`), anything short is an answer. */
export function parseReply(reply: string, { asking = false, awaitsKey = false } = {}): ParsedReply {
  const fields = readFields(reply);
  const listed = fields.find(isCandidates)?.text;
  const items = listed?.split(/[\n;|]/.test(listed) ? /[\n;|]/ : ",", MOST_CANDIDATES);
  const reasoning = fields.find(isReasoning)?.text;
  const commands = findCommands(fields, asking, awaitsKey)
    .slice(0, MOST_COMMANDS)
    .map((command) => (/^\/enter\b/i.test(command) ? "" : command));
  return {
    candidates: items?.flatMap((item) => cleanCommand(item) ?? []),
    reasoning: reasoning ? excerpt(reasoning, REASONING_CHARS) : undefined,
    command: commands[0] ?? null,
    commands,
  };
}
