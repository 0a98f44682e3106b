import { crc32 } from "node:zlib";
import { SHORTEST_SCENE } from "../tuning.js";

const MOST_REMEMBERED = 20_000;
const SENTENCE = /[^.!?\n]+/g;
const WORD = /[a-z]+/g;

/**
 * Tells what the author wrote for an occasion from stock replies. New prose means that new code has run, whether
 * or not the world shows it. The names of things are blanked out, so "You put the _ in the _" is new only once.
 */
export class Scenes<Scene> {
  readonly #names: Set<string>;
  readonly #runs = new Set<number>();
  /** Each scene, by the sentence of it that was newest. */
  readonly #bySentence = new Map<number, Scene>();
  readonly #byReply = new Map<string, Scene[]>();

  constructor(names: string[]) {
    this.#names = new Set(names.join(" ").toLowerCase().match(WORD));
  }

  /** The scenes in a reply. If it is new, `create` is told how new, and may make a scene of it. */
  in(reply: string, create: (news: number) => Scene | null): Scene[] {
    let scenes = this.#byReply.get(reply);
    if (scenes) return scenes;
    const sentences = (reply.toLowerCase().match(SENTENCE) ?? []).map((text) => this.#read(text));
    const news = sentences.reduce((sum, { news }) => sum + news, 0);
    const scene = news >= SHORTEST_SCENE && create(news);
    if (scene) this.#bySentence.set(sentences.reduce((a, b) => (b.news > a.news ? b : a)).key, scene);
    scenes = [...new Set(sentences.flatMap(({ key }) => this.#bySentence.get(key) ?? []))];
    if (this.#byReply.size >= MOST_REMEMBERED) this.#byReply.clear();
    this.#byReply.set(reply, scenes);
    return scenes;
  }

  #read(sentence: string) {
    const words = (sentence.match(WORD) ?? [])
      .map((word) => (this.#names.has(word) ? "_" : word))
      .filter((word, index, all) => word !== all[index - 1]);
    const known = this.#runs.size;
    for (let at = 0; at < words.length; at++) this.#runs.add(crc32(words.slice(at, at + 3).join(" ")));
    return { key: crc32(words.join(" ")), news: this.#runs.size - known };
  }
}
