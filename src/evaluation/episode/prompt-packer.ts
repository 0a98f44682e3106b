import { type CallPrompt, Copy, type Item, PackedPrompt } from "./packed-prompt.js";

/** Lines, with long ones in pieces, so that a text which grows keeps its earlier items. */
const LINES = /[^\n]{1,200}\n*|\n+/gu;
const linesOf = (text: string) => text.match(LINES) ?? [];

/** A piece that is cut from a string keeps all of that string in memory. */
const detached = (item: Item): Item => (typeof item === "string" ? JSON.parse(JSON.stringify(item)) : item);

const ROLES = new Map<unknown, Item>(["user", "assistant"].map((role) => [role, { role }]));

function itemsOf({ system, messages }: CallPrompt): Item[] {
  const items: Item[] = system === undefined ? [] : system ? linesOf(system) : [""];
  for (const message of messages) {
    const role = typeof message.content === "string" && ROLES.get(message.role);
    items.push(role || { ...message });
    if (role) for (const line of linesOf(message.content)) items.push(line);
  }
  return items;
}

const LATEST_CALLS = 8;
const MOST_PURPOSES = 16;
const MOST_PLACES_TRIED = 256;
/** Less text than this takes no more room than a copy does. */
const SHORTEST_COPY = 24;

/** An earlier prompt that may be copied from. */
class Source {
  #items: Item[] | undefined;
  #places: Map<Item, number[]> | undefined;

  constructor(
    readonly packed: PackedPrompt,
    items?: Item[],
  ) {
    this.#items = items;
  }

  /** The longest copy of `wanted`, from `at` on, that has more than `least` items. */
  find(wanted: readonly Item[], at: number, least: number): Copy | undefined {
    this.#items ??= this.packed
      .items()
      .map((item) => (typeof item === "string" || "content" in item ? item : (ROLES.get(item.role) ?? item)));
    const items = this.#items;
    this.#places ??= placesIn(items);
    let best: Copy | undefined;
    for (const start of this.#places.get(wanted[at]) ?? []) {
      const toBeat = best?.count ?? least;
      if (items[start + toBeat] !== wanted[at + toBeat]) continue;
      let count = 1;
      while (at + count < wanted.length && items[start + count] === wanted[at + count]) count++;
      if (count > toBeat) best = new Copy(this.packed, start, count);
    }
    return best;
  }
}

function placesIn(items: readonly Item[]) {
  const places = new Map<Item, number[]>();
  for (const [place, item] of items.entries()) {
    const known = places.get(item);
    if (!known) places.set(item, [place]);
    else if (known.length < MOST_PLACES_TRIED) known.push(place);
  }
  return places;
}

const isWorthCopying = (items: readonly Item[], at: number, { count }: Copy) =>
  count > 2 ||
  items.slice(at, at + count).some((item) => typeof item === "string" && item.length >= SHORTEST_COPY);

/** Packs an episode's prompts in order, each against the latest few and the latest for every purpose. */
export class PromptPacker {
  #calls = 0;
  #latest: Source[] = [];
  readonly #byPurpose = new Map<string, Source>();

  pack(prompt: CallPrompt, purpose?: string): PackedPrompt {
    const items = itemsOf(prompt);
    const sources = new Set([...this.#latest, ...this.#byPurpose.values()]);
    const parts: (Item | Copy)[] = [];
    for (let at = 0; at < items.length; ) {
      let best: Copy | undefined;
      for (const source of sources) best = source.find(items, at, best?.count ?? 0) ?? best;
      const copy = best && isWorthCopying(items, at, best) ? best : undefined;
      parts.push(copy ?? detached(items[at]));
      at += copy?.count ?? 1;
    }
    const packed = new PackedPrompt(this.#calls++, parts);
    this.#keep(new Source(packed, items), purpose);
    return packed;
  }

  /** Counts a call of an earlier attempt, so that packing goes on as if there had been no break. */
  pass(packed: PackedPrompt | undefined, purpose?: string) {
    if (packed?.call === this.#calls) this.#keep(new Source(packed), purpose);
    this.#calls++;
  }

  #keep(source: Source, purpose = "") {
    this.#latest = [source, ...this.#latest].slice(0, LATEST_CALLS);
    this.#byPurpose.delete(purpose);
    this.#byPurpose.set(purpose, source);
    for (const [oldest] of this.#byPurpose)
      if (this.#byPurpose.size > MOST_PURPOSES) this.#byPurpose.delete(oldest);
  }
}
