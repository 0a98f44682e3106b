/** One bit for each dimension: its sign. Vectors that point the same way differ in few bits. */
function sketch(vector: Float32Array): number[] {
  const words = Array<number>(Math.ceil(vector.length / 32)).fill(0);
  for (let index = 0; index < vector.length; index++) if (vector[index] > 0) words[index >> 5] |= 1 << index;
  return words;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Shortlists near vectors with a thirty-second of the work of comparing them, which keeps long campaigns quick. */
export class SketchIndex<Item> {
  readonly #items: Item[] = [];
  readonly #words: number[] = [];

  get size() {
    return this.#items.length;
  }

  add(vector: Float32Array, item: Item) {
    this.#items.push(item);
    this.#words.push(...sketch(vector));
  }

  nearest(vector: Float32Array, count: number): Item[] {
    const query = sketch(vector);
    const words = this.#words;
    const best: { distance: number; item: Item }[] = [];
    for (let index = 0, at = 0; index < this.#items.length; index++) {
      let distance = 0;
      for (const word of query) distance += countBits(word ^ words[at++]);
      if (best.length === count && distance >= best[count - 1].distance) continue;
      best.splice(best.findLastIndex((other) => other.distance <= distance) + 1, 0, {
        distance,
        item: this.#items[index],
      });
      if (best.length > count) best.pop();
    }
    return best.map(({ item }) => item);
  }
}
