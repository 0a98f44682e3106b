import bundled from "./bundled.json" with { type: "json" };
import suite from "./suite.json" with { type: "json" };

export interface CatalogEntry {
  readonly name: string;
  readonly title: string;
  readonly file: string;
  readonly sha256: string;
  /** The seed that benchmarks use. */
  readonly seed: number;
  /** Inputs that a reset plays before the first step, mostly keys for title screens. */
  readonly intro: readonly string[];
  readonly maxScore: number | null;
}

/** The 57 games of the Jericho suite. */
export const catalog: readonly CatalogEntry[] = suite;

/** The game that ships in the package. */
export const bundledGame: CatalogEntry = bundled;

export const DEFAULT_GAME = bundledGame.name;

export const knownGames: readonly CatalogEntry[] = [bundledGame, ...catalog];

export function findEntry(name: string): CatalogEntry | undefined {
  const wanted = name.trim().toLowerCase();
  return knownGames.find((entry) => entry.name === wanted || entry.title.toLowerCase() === wanted);
}

export const findEntryByHash = (sha256: string): CatalogEntry | undefined =>
  knownGames.find((entry) => entry.sha256 === sha256);
