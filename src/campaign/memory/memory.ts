import { clip } from "../../text/clip.js";
import { type Embedder, similarity } from "../intent/index.js";
import { slug } from "../text.js";
import type { PlayedTurn } from "../turn/turn.js";
import { type Amendment, amend, amendmentsOf, withEarlierNames } from "./amendments.js";
import { SketchIndex } from "./sketch-index.js";

export interface Recollection {
  turn: number;
  position: number;
  /** A fact is short and was singled out; a scene is a passage of narration; an amendment's text is JSON. */
  kind: "fact" | "scene" | "amendment";
  text: string;
  vector?: Float32Array;
}

/** About as much as the embedder reads, ending with a sentence if one ends in its second half. */
const PASSAGE = /.{1,280}$|.{140,280}[.!?]["”]? |.{1,280}(?: |$)|.{280}/gu;
const PASSAGES_A_TURN = 6;
const BY_MEANING = 3;
const BY_WORD = 2;
const SHORTLIST = 24;
const LEAST_SIMILARITY = 0.2;
/** A word found in more recollections than this singles none of them out. */
const COMMON_WORD = 12;

/** Of four letters or more. Most text is ASCII, which needs none of the folding that would slow a resume. */
const wordsOf = (text: string) =>
  new Set(
    /^[ -~→]*$/.test(text)
      ? text
          .toLowerCase()
          .replaceAll("'", "")
          .match(/[a-z\d]{4,}/g)
      : slug(text).match(/[^_]{4,}/g),
  );

export function recollectionsOf({ turn, facts, command }: Omit<PlayedTurn, "state">): Recollection[] {
  const isScene = ["story", "dialogue", "campaign_upgrade"].includes(turn.route.agent);
  const passages = isScene
    ? (`${clip(turn.said, 100)} → ${turn.narration}`.replace(/\s+/g, " ").match(PASSAGE) ?? [])
    : [];
  const kept = [
    ...facts.map((text) => ({ kind: "fact" as const, text })),
    ...amendmentsOf({ turn, command }).map((made) => ({
      kind: "amendment" as const,
      text: JSON.stringify(made),
    })),
    ...passages.slice(0, PASSAGES_A_TURN).map((text) => ({ kind: "scene" as const, text: text.trim() })),
  ];
  return kept.map((entry, position) => ({ turn: turn.number, position, ...entry }));
}

/** One campaign's past, found again by meaning and by rare words, which embeddings are poor at. */
export class CampaignMemory {
  /** Embedded since they were last stored. */
  unsaved: Recollection[] = [];
  readonly #sketches = new SketchIndex<Recollection>();
  readonly #byWord = new Map<string, Recollection[]>();
  readonly #waiting: Record<"fact" | "scene", Recollection[]> = { fact: [], scene: [] };
  readonly #amendments: (Amendment & { turn: number })[] = [];

  add(recollections: readonly Recollection[]) {
    for (const recollection of recollections) {
      if (recollection.kind === "amendment") {
        this.#amendments.push({ ...JSON.parse(recollection.text), turn: recollection.turn });
        continue;
      }
      if (recollection.vector) this.#sketches.add(recollection.vector, recollection);
      else this.#waiting[recollection.kind].push(recollection);
      for (const word of wordsOf(recollection.text)) {
        const holders = this.#byWord.get(word);
        if (!holders) this.#byWord.set(word, [recollection]);
        else if (holders.length <= COMMON_WORD) holders.push(recollection);
      }
    }
    return this;
  }

  /** Embeds one recollection that has no vector yet, facts first. False if there was none. */
  async embedNext(embedder: Embedder): Promise<boolean> {
    const recollection = this.#waiting.fact.shift() ?? this.#waiting.scene.pop();
    if (!recollection) return false;
    recollection.vector = await embedder.embed(recollection.text);
    this.#sketches.add(recollection.vector, recollection);
    this.unsaved.push(recollection);
    return true;
  }

  /** What bears on the text from before a turn, oldest first. Meaning is taken from its gist, if it has one. */
  async recall(text: string, beforeTurn: number, embedder: Embedder | null, gist = text): Promise<string[]> {
    const isOld = ({ turn }: Recollection) => turn < beforeTurn;
    const found = [
      ...(embedder ? await this.#byMeaning(gist, isOld, embedder) : []),
      ...this.#byRareWords(withEarlierNames(text, this.#amendments), isOld),
    ];
    const amended = ({ text, turn }: Recollection) =>
      this.#amendments.filter((made) => made.turn > turn).reduce(amend, text);
    return [...new Set(found.sort((a, b) => a.turn - b.turn).map(amended))].filter(Boolean);
  }

  async #byMeaning(text: string, isOld: (recollection: Recollection) => boolean, embedder: Embedder) {
    // First, while the embedder still holds the classifier's run over the same words.
    const query = await embedder.embed(text);
    // Facts are normally embedded while the model is busy; one that is already out of the recent turns cannot wait.
    for (let owed = 0; owed < BY_MEANING && this.#waiting.fact[0] && isOld(this.#waiting.fact[0]); owed++) {
      await this.embedNext(embedder);
    }
    return this.#sketches
      .nearest(query, SHORTLIST)
      .filter(isOld)
      .map((recollection) => ({ recollection, score: similarity(query, recollection.vector ?? query) }))
      .filter(({ score }) => score >= LEAST_SIMILARITY)
      .sort((a, b) => b.score - a.score)
      .slice(0, BY_MEANING)
      .map(({ recollection }) => recollection);
  }

  #byRareWords(text: string, isOld: (recollection: Recollection) => boolean) {
    const scores = new Map<Recollection, number>();
    for (const word of wordsOf(text)) {
      const holders = this.#byWord.get(word) ?? [];
      if (holders.length > COMMON_WORD) continue;
      for (const holder of holders.filter(isOld))
        scores.set(holder, (scores.get(holder) ?? 0) + 1 / holders.length);
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, BY_WORD)
      .map(([recollection]) => recollection);
  }
}
