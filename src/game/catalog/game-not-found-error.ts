import { createRequire } from "node:module";
import { parse } from "node:path";
import { knownGames } from "./catalog.js";

const squeeze = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The known games that a mistyped name, a title or a file name most likely means. */
export function suggestGames(name: string): string[] {
  // Loaded here because it fills a 256 KB table, and only a mistake needs it.
  const { distance }: typeof import("fastest-levenshtein") = createRequire(import.meta.url)(
    "fastest-levenshtein",
  );
  const wanted = squeeze(parse(name).name).slice(0, 60);
  const ranked = knownGames.map((entry) => {
    const spellings = [entry.name, entry.title].map(squeeze);
    const isPart = wanted.length >= 4 && spellings.some((spelling) => spelling.includes(wanted));
    const gaps = spellings.map((spelling) => distance(wanted, spelling));
    // A title without its subtitle may name a whole series, so it is no better than a near miss.
    const shortTitleGap = Math.max(1, distance(wanted, squeeze(entry.title.split(":")[0])));
    return { name: entry.name, gap: Math.min(isPart ? 1 : Infinity, shortTitleGap, ...gaps) };
  });
  const best = Math.min(Math.max(2, wanted.length / 3), ...ranked.map(({ gap }) => gap));
  return ranked.filter(({ gap }) => gap <= best && gap < wanted.length).map((match) => match.name);
}

export class GameNotFoundError extends Error {
  override name = "GameNotFoundError";
  readonly suggestions: string[];

  constructor(readonly game: string) {
    const suggestions = suggestGames(game);
    const hint = suggestions.length > 0 ? ` Did you mean ${suggestions.join(" or ")}?` : "";
    super(`There is no game or story file "${game}".${hint} "lanthorn games" lists the known games.`);
    this.suggestions = suggestions;
  }
}
