/** The arguments of an `eval` command. */
export const evalOf = (agent: string, games: string, trials: number, ...more: string[]) => [
  "eval",
  `--agent=${agent}`,
  `--games=${games}`,
  `--trials=${trials}`,
  ...more,
];
