export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const geometricMean = (values: number[]): number => Math.exp(mean(values.map(Math.log)));

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: number[]): number => percentile(values, 0.5);

/** Three significant digits. */
export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function printTable(head: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log(`${[head, head.map(() => "---"), ...rows].map(line).join("\n")}\n`);
}
