import { oneLine } from "../../../../text/one-line.js";

export const MOST_PLANS = 12;
export const MOST_REPEATS = 50;
const MOST_STEPS = 80;
const MOST_CHOICES = 30;

export type PlanStep =
  | { kind: "goto" | "fetch"; name: string }
  | { kind: "keep" }
  | { kind: "play"; choices: string[]; times: number };

export interface Plan {
  /** As it was written. */
  text: string;
  start: string;
  steps: PlanStep[];
}

/** After any bullet, number, caption or emphasis that a model puts before it. */
const PLAN = /^[\s\d.)*`>_-]*(?:(?:plan\s*|p)\d*[\s:.)*]+)?from\s+([^:]{1,60}?)[\s*`]*:[\s*`]*(.+?)[\s`]*$/i;
/** A full stop parts commands too, but not after a title. */
const SEPARATOR = /(?<!\\);|(?<!\b(?:mr|mrs|ms|dr|st))\.(?:\s+|$)|,? then /i;

/** The plans in a reply. Its other lines are the model's thoughts. */
export function parsePlans(reply: string): Plan[] {
  const plans = reply.split("\n").flatMap((line) => {
    const [, start, rest] = PLAN.exec(oneLine(line)) ?? [];
    if (!rest) return [];
    const steps = rest.split(SEPARATOR).map(oneLine).filter(Boolean).slice(0, MOST_STEPS).map(parseStep);
    return { text: `from ${start}: ${rest}`, start: start.replace(/^\[|\]$/g, ""), steps };
  });
  return plans.slice(0, MOST_PLANS);
}

function parseStep(text: string): PlanStep {
  if (/^keep$/i.test(text)) return { kind: "keep" };
  const [, verb, name] = /^(goto|fetch) ([^|]+)$/i.exec(text) ?? [];
  if (name) return { kind: verb.toLowerCase() as "goto" | "fetch", name };
  const [, commands = text, times = "1"] = /^(.+?) ?\* ?(\d+)$/.exec(text) ?? [];
  const choices = commands.split("|").map((command) => oneLine(command.replace(/\.(?= )|\\(?=;)/g, "")));
  return {
    kind: "play",
    choices: choices.slice(0, MOST_CHOICES),
    times: Math.min(Number(times), MOST_REPEATS),
  };
}
