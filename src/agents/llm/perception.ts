export const SENSES = ["look", "listen", "inventory"] as const;

/** What each sense tells, or `null` where it has nothing to tell. */
export type Perception = Readonly<Record<(typeof SENSES)[number], string | null>>;

const UNKNOWN_VERB = /^\W*(I don't (understand|know)|That's not a verb|The word .* isn't in)/i;
const SILENCE =
  /^.{0,30}\bhear (nothing|anything)(?! but| except| save)( \w+){0,4}\W*$|\bmakes? no sound\W*$/i;
const WANTS_AN_OBJECT = /\blisten( to| for)?\?\W*$|\b(noun|object) missing/i;
const GUESSED_OBJECT = /^[([].*[)\]]\n+/;

const linesOf = (text: string) => (text.trim() ? text.trim().split("\n") : []);

function sharedEnding(lines: string[], other: string[]) {
  let count = 0;
  while (count < lines.length - 1 && count < other.length && lines.at(-1 - count) === other.at(-1 - count)) {
    count++;
  }
  return count;
}

/**
 * Makes sense of the replies to SENSES. A peek lets a turn pass, and what that turn would bring (a knock at
 * the door, a blow in a fight) has not happened. It ends each reply alike, and so can be cut off.
 */
export function perceive(replies: readonly (string | null | undefined)[]): Perception {
  const all = replies.map((reply) => linesOf(reply ?? ""));
  const [look, listen, inventory] = all.map((lines) => {
    if (lines.length === 0 || UNKNOWN_VERB.test(lines[0])) return null;
    const passing = Math.max(0, ...all.map((other) => (other === lines ? 0 : sharedEnding(lines, other))));
    return lines
      .slice(0, lines.length - passing)
      .join("\n")
      .trimEnd();
  });
  const heard = listen?.replace(GUESSED_OBJECT, "").split("\n", 1)[0].trim() ?? "";
  const isStock = SILENCE.test(heard) || WANTS_AN_OBJECT.test(heard) || listen === look;
  return { look, listen: isStock ? null : listen, inventory: inventory === look ? null : inventory };
}
