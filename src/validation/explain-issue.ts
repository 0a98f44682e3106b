import type { core } from "zod";

type Issue = core.$ZodIssue;

/** How zod's own messages begin. Any other message was written for its reader, and stands. */
const STOCK_MESSAGE = /^(Too big|Too small|Invalid|Unrecognized)\b/;

/** Fields whose keys do not read well as words. */
const FIELD_NAMES: Record<string, string> = {
  from: "present name",
  to: "new name",
  input: "action",
  maxSteps: "number of steps",
  seconds: "number of seconds",
  restMs: "pace, in milliseconds,",
  readyMade: "ready-made class",
  wrong: "mistaken wording",
};

const KINDS: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a JSON object",
};

const UNITS: Record<string, string> = { string: "character", array: "item" };

function fieldName(path: Issue["path"]): string | undefined {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return undefined;
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `The ${Object.hasOwn(FIELD_NAMES, key) ? FIELD_NAMES[key] : words}`;
}

function bound(relation: string, limit: number | bigint, origin: string): string {
  const figure = limit.toLocaleString("en");
  const unit = UNITS[origin];
  return unit
    ? `must have ${relation} ${figure} ${unit}${limit === 1 ? "" : "s"}`
    : `must be ${relation} ${figure}`;
}

const oneOf = (values: readonly unknown[]) => `must be one of: ${values.join(", ")}`;

function complaint(issue: Issue): string {
  switch (issue.code) {
    case "too_big":
      return bound(issue.inclusive ? "at most" : "less than", issue.maximum, issue.origin);
    case "too_small":
      if (issue.origin in UNITS && issue.minimum === 1) return "cannot be empty";
      return bound(issue.inclusive ? "at least" : "more than", issue.minimum, issue.origin);
    case "invalid_type":
      if (issue.message.endsWith("received undefined")) return "is missing";
      return `must be ${KINDS[issue.expected] ?? "of another kind"}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      return "options" in issue && issue.options
        ? oneOf(issue.options)
        : "is in none of the forms it can take";
    case "unrecognized_keys":
      return `has no field named ${issue.keys
        .map((key) => JSON.stringify(key.slice(0, 40)))
        .slice(0, 5)
        .join(" or ")}`;
    default:
      return "is not in the right form";
  }
}

/** The first thing that a schema found wrong, as a sentence for the person who typed it. `whole` names the value. */
export function explainIssue({ issues: [issue] }: { issues: readonly Issue[] }, whole: string): string {
  const subject = fieldName(issue.path) ?? whole;
  if (STOCK_MESSAGE.test(issue.message)) return `${subject} ${complaint(issue)}.`;
  const sentence = issue.message.replace(/\.?$/, ".");
  return /^[A-Z]/.test(sentence) ? sentence : `${subject} is not valid: ${sentence}`;
}
