/** Works through `items`, so many at once. After an error no more are begun, and those under way finish first. */
export async function inLanes<Item>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item, index: number) => Promise<void>,
): Promise<void> {
  if (!(lanes >= 1)) throw new RangeError(`Concurrency must be 1 or more, not ${lanes}.`);
  const errors: unknown[] = [];
  let next = 0;
  async function lane() {
    while (next < items.length && errors.length === 0) {
      await work(items[next], next++).catch((error) => errors.push(error));
    }
  }
  await Promise.all(Array.from({ length: Math.min(lanes, items.length) }, lane));
  if (errors.length > 0) throw errors[0];
}
