/** How long the work takes, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The work's result, and its milliseconds of processor time. */
export function cpuTimed<Result>(work: () => Result): [Result, number] {
  const start = process.cpuUsage();
  const began = performance.now();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  // The clock counts other programs' time, and the CPU time counts V8's background threads.
  return [result, Math.min(performance.now() - began, (user + system) / 1000)];
}
