/** The games that descend from Adventure apologise before they describe a room again. */
const APOLOGY = /^sorry\b[^.]*\.(\s+I\b[^.]*\.)?\s*/i;
const LONGEST_TITLE = 60;
const SUBJECT = /^(you|I|we)('re|'m| are| am)( now| standing)* /i;
const POSTURE = /\s*\((in|on|under|behind|inside)\b[^()]*\)$/i;
const DARKNESS = /\b(darkness|pitch.(dark|black)|too dark|in the dark|(can't|cannot) see)\b/i;

const topLine = (upperWindow: string) => upperWindow.trim().split(/\n| {3}/, 1)[0];

const isHeading = (line: string, next: string) =>
  line.length <= LONGEST_TITLE &&
  /^[^\p{L}\d([]*\p{Lu}/u.test(line) &&
  !/[.!?:,"]$/.test(line) &&
  !SUBJECT.test(line) &&
  !/^\p{Ll}/u.test(next);

/** Where the game has no headings: "You are in a valley, beside a stream." gives "In a valley". */
function openingWords(description: string): string {
  const [sentence] = description.split(/[.!?](?:\s|$)|\n\n|\n(?=\p{Lu}\p{Ll})/u);
  const words = sentence.replace(/\s+/g, " ").replace(SUBJECT, "").trim();
  const head = words.slice(0, LONGEST_TITLE + 1);
  const clause = /^(.{12,}?)(?:[,;:]| (?:which|where|with|and)\b)/.exec(head)?.[1];
  const title =
    words.length <= LONGEST_TITLE
      ? words
      : (clause ?? head.replace(/( (an?|the|of|to|in|on|at|by))* \S*$/, ""));
  return title.charAt(0).toUpperCase() + title.slice(1);
}

/** What a game calls the room, where its reply to "look" has a heading or says "You are ...". Otherwise "". */
export function plainRoomTitle(reply: string, upperWindow: string): string {
  const description = reply.replace(APOLOGY, "");
  const [first, second = ""] = description.split("\n", 2).map((line) => line.trim());
  const heading = first.replace(POSTURE, "");
  if (isHeading(heading, second)) return heading;
  // Scott Adams's games describe the room above the text.
  const told = [topLine(upperWindow), description].find((text) => SUBJECT.test(text));
  return told ? openingWords(told) : "";
}

/** The same, in a game that is known to describe rooms: its status line or its first words will do. */
export function roomTitle(reply: string, upperWindow: string): string {
  const plain = plainRoomTitle(reply, upperWindow);
  if (plain) return plain;
  const above = topLine(upperWindow);
  if (isHeading(above, "") && !/\d|:|\p{Lu}{4}/u.test(above)) return above;
  const description = reply.replace(APOLOGY, "");
  return /^[^([].*\p{L}{3}/u.test(description) ? openingWords(description) : "";
}

/** Where a turn's text says that the player is, in a line of its own. Otherwise "". */
export function titleInText(text: string): string {
  const start = text.search(/^You(?:'re| are) (?:in|on|at) /m);
  return start < 0 ? "" : openingWords(text.slice(start));
}

/** Whether a title tells only that nothing can be seen. */
export const isDarkness = (title: string): boolean => DARKNESS.test(title);
