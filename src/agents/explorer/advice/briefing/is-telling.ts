import { findsNoThing, soundsRefused } from "../../../../world/senses/index.js";

/** The search does these to everything, and a library has a hundred short replies to them. */
const CHORE = /^(take|get|drop|put|wear|remove|close|lock|unlock|enter|give|show|throw|push .* to)\b/;
const LISTS_THINGS = /^You can (also )?see\b[^.]*\.$/;
const SHORTEST = { reply: 20, refusal: 50, ofChore: 70 };

/** Whether a reply is likely to be the author's own, and so worth the model's reading. */
export function isTelling(command: string, reply: string): boolean {
  if (findsNoThing(reply) || LISTS_THINGS.test(reply) || /\ball\b/.test(command)) return false;
  const kind = CHORE.test(command) ? "ofChore" : soundsRefused(reply) ? "refusal" : "reply";
  return reply.length >= SHORTEST[kind];
}
