import { crc32 } from "node:zlib";
import { SHORTEST_SCENE } from "../tuning.js";
import type { Wording } from "./wording.js";

const MOST_REMEMBERED = 20_000;
const SENTENCE = /[^.!?\n]+/g;

/**
 * Tells what the author wrote for an occasion from stock replies. New prose means that new code has run, whether
 * or not the world shows it.
 */
export class Scenes<Scene> {
  readonly #runs = new Set<number>();
  /** Each scene, by the sentence of it that was newest. */
  readonly #bySentence = new Map<number, Scene>();
  readonly #byReply = new Map<string, Scene[]>();

  constructor(private readonly wording: Wording) {}

  /** The scenes in a reply. If it is new, `create` is told how new, and may make a scene of it. */
  in(reply: string, create: (news: number) => Scene | null): Scene[] {
    let scenes = this.#byReply.get(reply);
    if (scenes) return scenes;
    const sentences = (reply.match(SENTENCE) ?? []).map((text) => this.#read(text));
    const news = sentences.reduce((sum, { news }) => sum + news, 0);
    const scene = news >= SHORTEST_SCENE && create(news);
    if (scene) this.#bySentence.set(sentences.reduce((a, b) => (b.news > a.news ? b : a)).key, scene);
    scenes = [...new Set(sentences.flatMap(({ key }) => this.#bySentence.get(key) ?? []))];
    if (this.#byReply.size >= MOST_REMEMBERED) this.#byReply.clear();
    this.#byReply.set(reply, scenes);
    return scenes;
  }

  #read(sentence: string) {
    const words = this.wording.wordsOf(sentence);
    const known = this.#runs.size;
    for (let at = 0; at < words.length; at++) this.#runs.add(crc32(words.slice(at, at + 3).join(" ")));
    return { key: crc32(words.join(" ")), news: this.#runs.size - known };
  }
}
