import type { Game } from "../../game/index.js";
import type { Machine } from "../../zmachine/index.js";
import type { Asker } from "../asking/asker.js";
import type { Inquiry } from "../asking/inquiry.js";
import type { Grammar, GrammarLine } from "../grammar/grammar.js";
import type { Template } from "../grammar/templates.js";
import type { Vocabulary, Word, WordFlags } from "../vocabulary/vocabulary.js";
import type { Conventions } from "./conventions.js";
import type { NameLayout, NameProperties, ObjectProfile } from "./profile.js";

/** How one family of compilers lays a story out, and how its library behaves. */
export interface Dialect {
  name: "zil" | "inform" | "dialog" | "general";
  conventions: Conventions;
  wordFlags: WordFlags;
  /** Null if the story's tables are not in this dialect's format. */
  readGrammar(machine: Machine): Grammar | null;
  /** The grammar's lines, with those that the parser accepts although no table has them. */
  completeLines(lines: GrammarLine[], vocabulary: Vocabulary): GrammarLine[];
  /** `known` spares the search for the properties. */
  findNameLayout(machine: Machine, vocabulary: Vocabulary, known?: NameProperties): NameLayout;
  findFixtures(survey: Survey): Fixtures;
  /** The objects that may be in scope from outside the room: doors, shared scenery, parts. */
  findShared(scene: Scene): number[];
  /** For a family with no grammar tables, what makes asking its stories quicker and surer. */
  asking?: {
    /** A command whose reply tells one thing from another, with `_` for its name. */
    identifier: string;
    /** The asker is at the story's first prompt. */
    readHints(asker: Asker, vocabulary: Vocabulary): Hints;
    objectsNear(game: Game): number[];
  };
}

export interface Hints extends Pick<Inquiry, "objectWords" | "partners" | "targets"> {
  /** The forms of command, with `_` for each thing. */
  phrases: string[];
  /** Whether a byte outside the objects' entries may be part of the world. */
  isWorld(address: number): boolean;
}

/** What has been read of a story at its first prompt. */
export interface Survey {
  game: Game;
  machine: Machine;
  grammar: Grammar;
  vocabulary: Vocabulary;
  wordings: Template[];
  /** Object n is at index n - 1. */
  profiles: ObjectProfile[];
}

/** What a family's library has in every story, under numbers of the story's own. */
export interface Fixtures {
  /** The words of each direction. */
  directionWords: Word[][];
  /** The directions, where they are objects. */
  compass: number[];
  /** The attribute that marks characters. */
  animate: number | undefined;
  /** Objects that may be in scope anywhere. */
  everywhere: number[];
  /** The object that stands for any number in a command, or 0. */
  numberObject: number;
  /** And the one that stands for any direction. */
  directionObject: number;
  /** Spells that the story takes as verbs, although its grammar has no lines for them. */
  spells: string[];
  /** Whether everything can be thrown at one thing, which is to drop all but that one. */
  throwsAll: boolean;
}

export const NO_FIXTURES: Fixtures = {
  directionWords: [],
  compass: [],
  animate: undefined,
  everywhere: [],
  numberObject: 0,
  directionObject: 0,
  spells: [],
  throwsAll: false,
};

/** Where the player is now. */
export interface Scene {
  machine: Machine;
  room: number;
  /** What the room and the player hold. */
  present: number[];
  everywhere: number[];
  profileOf(object: number): ObjectProfile;
}

/** The first object with a noun that matches, or 0. */
export const objectCalled = (profiles: ObjectProfile[], noun: RegExp) =>
  1 + profiles.findIndex(({ nouns }) => nouns.some(({ spelling }) => noun.test(spelling)));
