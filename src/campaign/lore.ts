import { slug } from "./text.js";

export type RewardKind = "xp" | "gold" | "divine_potential" | "universe_control";

export const LORE_KINDS = ["character", "place", "quest"] as const;

export interface LoreEntry {
  kind: (typeof LORE_KINDS)[number];
  name: string;
  /** Its earlier names, which still find it. */
  formerly?: string[];
  /** Set once, unless the player corrects it. What is learned later goes into the notes. */
  description: string;
  notes: string[];
  status: string;
  rewarded: RewardKind[];
  /** When it was last written: the turn, and its place among all writes. */
  turn: number;
  sequence: number;
}

type Group = LoreEntry["kind"] | "active";

/** More than a turn can touch, and than there can be active quests. */
const GROUP_LENGTH = 50;
const MERGE_AT = 128;

const keyOf = (kind: LoreEntry["kind"], name: string) => `${kind}:${slug(name).replace(/^the_/, "")}`;

/**
 * The characters, places and quests: the only part of a state that grows. It is immutable, and a write copies
 * only the few entries written since the last merge, so a turn costs no more in a long campaign.
 */
export class Lore {
  static readonly empty = new Lore(
    new Map(),
    new Map(),
    { character: [], place: [], quest: [], active: [] },
    0,
  );

  private constructor(
    private readonly merged: ReadonlyMap<string, LoreEntry>,
    private readonly fresh: ReadonlyMap<string, LoreEntry>,
    /** The latest of each kind, the newest first, with active quests apart from finished ones. */
    readonly latest: Readonly<Record<Group, readonly LoreEntry[]>>,
    readonly writes: number,
  ) {}

  find(kind: LoreEntry["kind"], name: string): LoreEntry | undefined {
    const key = keyOf(kind, name);
    return this.fresh.get(key) ?? this.merged.get(key);
  }

  /** The entries come in the order in which they were written. */
  with(entries: readonly LoreEntry[]): Lore {
    const fresh = new Map(this.fresh);
    const latest = { ...this.latest };
    for (const entry of entries) {
      const keys = [...(entry.formerly ?? []), entry.name].map((name) => keyOf(entry.kind, name));
      const old = fresh.get(keys[0]) ?? this.merged.get(keys[0]);
      if (old) latest[groupOf(old)] = latest[groupOf(old)].filter((other) => other !== old);
      latest[groupOf(entry)] = [entry, ...latest[groupOf(entry)].slice(0, GROUP_LENGTH - 1)];
      for (const key of keys) fresh.set(key, entry);
    }
    const writes = entries.at(-1)?.sequence ?? this.writes;
    return fresh.size < MERGE_AT
      ? new Lore(this.merged, fresh, latest, writes)
      : new Lore(new Map([...this.merged, ...fresh]), new Map(), latest, writes);
  }

  writtenIn(turn: number): LoreEntry[] {
    return Object.values(this.latest)
      .flatMap((group) => group.filter((entry) => entry.turn === turn))
      .sort(bySequence);
  }

  toJSON(): LoreEntry[] {
    return [...new Set(new Map([...this.merged, ...this.fresh]).values())].sort(bySequence);
  }
}

const groupOf = ({ kind, status }: LoreEntry): Group => (status === "active" ? "active" : kind);
const bySequence = (a: LoreEntry, b: LoreEntry) => a.sequence - b.sequence;
