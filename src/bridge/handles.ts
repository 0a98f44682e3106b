/** Values that Python refers to by number. */
export class Handles<Value> {
  readonly #values = new Map<number, Value>();
  #next = 1;

  get size(): number {
    return this.#values.size;
  }

  add(value: Value): number {
    this.#values.set(this.#next, value);
    return this.#next++;
  }

  get(handle: number): Value {
    const value = this.#values.get(handle);
    if (value === undefined) throw new RangeError(`Nothing has the handle ${handle}.`);
    return value;
  }

  free(handle: number): void {
    this.#values.delete(handle);
  }
}
