import { withoutGuess } from "../../../../world/senses/index.js";

/** A reply's first paragraph, which answers the command, and the rest, which often tells what happens meanwhile. */
export function answerAndRest(reply: string): [string, string] {
  const [answer, ...rest] = withoutGuess(reply)
    .trim()
    .split(/\n\s*\n/);
  return [answer, rest.join("\n\n")];
}
