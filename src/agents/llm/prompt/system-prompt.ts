import type { BoundAids } from "../../agent.js";
import type { LlmPart, Settings } from "../options.js";

const wordsOf = (pattern: string) => pattern.split(" ").filter((word) => /^\p{Ll}/u.test(word));

async function verbsKnown(patterns: string[], unknownWords: BoundAids["unknownWords"]) {
  const unknown = (await unknownWords?.([...new Set(patterns.flatMap(wordsOf))])) ?? [];
  return patterns.filter((pattern) => !wordsOf(pattern).some((word) => unknown.includes(word)));
}

/** The part of the prompt that never changes within a game. It is sent first, so that providers can cache it. */
export async function systemPrompt({ prompts, has }: Settings, { unknownWords }: BoundAids): Promise<string> {
  const verbs = has("verbs") ? await verbsKnown(prompts.verbs.split("\n").filter(Boolean), unknownWords) : [];
  const advice = [
    has("advice") && prompts.advice,
    has("perception") && prompts.perceptionAdvice,
    has("examine") && prompts.examineAdvice,
    has("exits") && prompts.exitsAdvice,
    has("goto") && prompts.gotoAdvice,
  ];
  const listed = has("candidates") ? prompts.examples : prompts.examples.replace(/^CANDIDATES:.*\n/gm, "");
  const examples = has("batches") ? listed : listed.replace(/^(ACTION:[^;\n]*);.*/gm, "$1");
  const paragraphs = [
    prompts.role,
    advice.filter(Boolean).join("\n"),
    verbs.length > 0 && `${prompts.verbsHeading} ${verbs.join(", ")}.`,
    has("candidates") ? prompts.format : prompts.briefFormat,
    has("batches") && prompts.batchAdvice,
    has("examples") && examples,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** The system prompt, and briefer ones for a small context: without the examples, then the verbs, then the advice. */
export function systemPrompts(settings: Settings, aids: BoundAids): Promise<string[]> {
  const spared: LlmPart[] = ["examples", "verbs", "advice"];
  const lacking: LlmPart[] = (["examine", "exits"] as const).filter((sense) => !aids[sense]);
  return Promise.all(
    [0, 1, 2, 3].map((count) => {
      const has = (part: LlmPart) =>
        settings.has(part) && ![...lacking, ...spared.slice(0, count)].includes(part);
      return systemPrompt({ ...settings, has }, aids);
    }),
  );
}
