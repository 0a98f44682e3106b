import { UNKNOWN_VERB, withoutGuess } from "../dialects/stock-wording.js";
import { withoutPassingTurn } from "./passing-turn.js";

export const SENSES = ["look", "listen", "inventory"] as const;

/** What each sense tells, or `null` where it has nothing to tell. */
export type Perception = Readonly<Record<(typeof SENSES)[number], string | null>>;

const SILENCE =
  /^.{0,30}\bhear (nothing|anything)(?! but| except| save)( \w+){0,4}\W*$|\bmakes? no sound\W*$/i;
const WANTS_AN_OBJECT = /\blisten( to| for)?\?\W*$|\b(noun|object) missing/i;

const DRAWING = /[\u2500-\u259f]+/g;

/** Of a reply that is drawn in a box, beside a picture of the map, the words are enough. */
function withoutDrawing(reply: string) {
  if (!reply.includes("┌")) return reply;
  return reply
    .replace(DRAWING, "")
    .replace(/ +$/gm, "")
    .replace(/\n{3,}/g, "\n\n");
}

/** Makes sense of the replies to SENSES. */
export function perceive(replies: readonly (string | null | undefined)[]): Perception {
  const all = replies.map((reply) => withoutDrawing(reply ?? "").trim());
  const [look, listen, inventory] = all.map((reply, index) => {
    if (!reply || UNKNOWN_VERB.test(reply)) return null;
    return withoutPassingTurn(
      reply,
      all.filter((_, other) => other !== index),
    );
  });
  const heard = withoutGuess(listen ?? "")
    .split("\n", 1)[0]
    .trim();
  const isStock = SILENCE.test(heard) || WANTS_AN_OBJECT.test(heard) || listen === look;
  return { look, listen: isStock ? null : listen, inventory: inventory === look ? null : inventory };
}
