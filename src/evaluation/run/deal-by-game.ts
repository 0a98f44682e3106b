/**
 * Deals out work so that a lane stays with one game, whose code its thread has already compiled. When that game
 * is used up it takes one that nobody has begun, and in the end helps with the game that has the most left.
 */
export function dealByGame<Work>(games: readonly (readonly Work[])[]): (lane: number) => Work | undefined {
  const left = games.filter((game) => game.length > 0).map((game) => game.toReversed());
  const untouched = left.values();
  const current: Work[][] = [];
  const fullest = () => left.reduce((most, game) => (game.length > most.length ? game : most), []);
  return (lane) => {
    if (!current[lane]?.length) current[lane] = untouched.next().value ?? fullest();
    return current[lane].pop();
  };
}
