/** Works through what `take` gives, in so many lanes. After an error no more is begun, and the rest finishes first. */
export async function inLanes<Item>(
  lanes: number,
  take: (lane: number) => Item | undefined,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  if (!(lanes >= 1)) throw new RangeError(`Concurrency must be 1 or more, not ${lanes}.`);
  const errors: unknown[] = [];
  async function runLane(_: unknown, lane: number) {
    for (let item = take(lane); item !== undefined && errors.length === 0; item = take(lane)) {
      await work(item).catch((error) => errors.push(error));
    }
  }
  await Promise.all(Array.from({ length: lanes }, runLane));
  if (errors.length > 0) throw errors[0];
}
