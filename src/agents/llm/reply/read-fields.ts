export interface ReplyField {
  /** In lower case; "" for text that comes before any label. */
  readonly label: string;
  readonly text: string;
  /** Its label says that it replaces an earlier field: "Corrected action:". */
  readonly corrects?: boolean;
}

/** A reply longer than this is read from its end, where the answer is. */
const LONGEST_REPLY = 20_000;

const LABELS =
  "(?:(?:final|corrected|revised|next|chosen|selected|best|my)[ _]){0,2}(?:action|command|answer|move|decision)|action input|(?:(?:possible|promising|candidate) )(?:actions|moves)|candidates?|options|reasoning|thoughts?|tool|args|arguments|goals|puzzles|plan";
const TAGGED = new RegExp(`<(${LABELS})>|</(?:${LABELS})>`, "gi");
const LABELLED = new RegExp(
  [
    String.raw`(?:^[\s#>*_\`\d.)-]{0,8}|(?<=[.!?;|)] )[*_]{0,2})(${LABELS})(?: \([\w ]{1,30}\))?(?:[*_]{1,2} ?[:：=]| ?[:：=](?:[*_]{1,2}(?!\w))?| [-–—] )`,
    `^(?:#+ |[*_]{2})(${LABELS})[*_ ]*$`,
  ].join("|"),
  "gim",
);
const SHOUTED = /(?<=\S) +(?=(?:REASONING|ACTION|TOOL|ARGS):)/g;

const TEMPLATE_TOKEN = /<(?:\|\w+\||\/s|eos|end_of_turn|\/?tool_call)>/g;

/** The object between a text's outermost braces, if that is JSON. */
export function jsonObjectIn(text: string): Record<string, unknown> | null {
  if (!text.includes("{")) return null;
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return null;
  }
}

const asText = (value: unknown): string =>
  typeof value === "string"
    ? value
    : Array.isArray(value)
      ? value.map(asText).join("\n")
      : value === null
        ? ""
        : JSON.stringify(value);

/** Splits a reply at its labels, whether written as `ACTION:`, in Markdown, as tags or as JSON. */
export function readFields(reply: string): ReplyField[] {
  const text = reply.slice(-LONGEST_REPLY).replace(TEMPLATE_TOKEN, "\n").trim().replace(/\r\n?/g, "\n");
  const json = /^\{|```(json)?\s?\{/i.test(text) && !text.includes("TOOL:") && jsonObjectIn(text);
  if (json)
    return Object.entries(json).map(([key, value]) => ({ label: key.toLowerCase(), text: asText(value) }));

  const plain = text.replace(TAGGED, (_, label) => (label ? `\n${label}:` : "\n")).replace(SHOUTED, "\n");
  const marks = [...plain.matchAll(LABELLED)];
  return [
    { label: "", text: plain.slice(0, marks[0]?.index).trim() },
    ...marks.map((mark, index) => ({
      label: (mark[1] ?? mark[2]).toLowerCase(),
      corrects: /correct|revis/i.test(mark[0]),
      text: plain.slice(mark.index + mark[0].length, marks[index + 1]?.index).trim(),
    })),
  ];
}
