const SHORTHAND = new Map(
  Object.entries({
    u: "you",
    ur: "your",
    r: "are",
    im: "i'm",
    wat: "what",
    wut: "what",
    whats: "what's",
    lets: "let's",
    wanna: "want to",
    gonna: "going to",
    gimme: "give me",
    lemme: "let me",
    pls: "please",
    plz: "please",
    idk: "i don't know",
    dunno: "don't know",
    abt: "about",
    atk: "attack",
    dmg: "damage",
    lvl: "level",
    lv: "level",
    exp: "xp",
  }),
);

/** Lower case, plain quotes, no accents, emphasis or final stop, and chat shorthand written out. */
export const normalize = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}*_]/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”«»„]/g, '"')
    .replace(/(?<=^|\s)'(?=\w)|(?<=[.,!?])'/g, '"')
    .replace(/([a-z!?])\1{2,}/g, "$1$1")
    .replace(/[a-z]+/g, (word) => SHORTHAND.get(word) ?? word)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.,]$/, "");
