import { type Change, changeSchema, FIELDS } from "../turn/proposal/changes.js";

export const asChanges = (...candidates: object[]): Change[] | undefined =>
  changeSchema.array().max(FIELDS.length).safeParse(candidates).data;

type Reading = [RegExp, (...words: string[]) => object];

const COMMANDS: Reading[] = [
  [/^restore$/i, () => ({ type: "restore" })],
  [/^ascend$/i, () => ({ type: "grant_ascension" })],
  [/^set (?:my )?([a-z_ ]+?) ?= ?(.+)$/i, (field, value) => ({ type: "set", field, value })],
  [/^set (?:my )?([a-z_ ]+?) (?:to )?(-?[\d.]+)$/i, (field, value) => ({ type: "set", field, value })],
  [/^rename (.+?) to (.+)$/i, (from, to) => ({ type: "rename", from, to })],
  [/^(?:drop|remove) instruction:? (.+)$/i, (text) => ({ type: "instruction", text, remove: true })],
];

/** These take the rest of the input, semicolons and all. */
const SENTENCES: Reading[] = [
  [/^instruction ?: ?(.+)$/i, (text) => ({ type: "instruction", text })],
  [/^correction ?: ?(.+)$/i, (text) => ({ type: "correct", text })],
];

function read(command: string, readings: Reading[]) {
  for (const [pattern, make] of readings) {
    const match = pattern.exec(command);
    if (match) return make(...match.slice(1));
  }
}

/** The edits that need no model, such as "set level to 5; set name = Wren". */
export function godCommands(text: string): Change[] | undefined {
  const sentence = read(text, SENTENCES);
  if (sentence) return asChanges(sentence);
  const commands = text.replace(/\.$/, "").split(/\s*;\s*/);
  return asChanges(...commands.map((command) => read(command, COMMANDS) ?? {}));
}

/** An edit as the player would have typed it. */
export function commandText(change: Change): string {
  switch (change.type) {
    case "set":
      return `set ${change.field} = ${change.value}`;
    case "rename":
      return `rename ${change.from} to ${change.to}`;
    case "instruction":
      return `${change.remove ? "drop " : ""}instruction: ${change.text}`;
    case "correct":
      return `correction: ${change.text}`;
    default:
      return change.type;
  }
}
