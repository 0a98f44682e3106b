import { storyCache } from "../../game/cache/story-cache.js";
import type { Game } from "../../game/index.js";
import type { Story } from "../../zmachine/index.js";
import { Profiles } from "../actions/scope/profiles.js";
import { lookupIn } from "../asking/find-words.js";
import { Rulebook } from "../code/rulebook.js";
import type { Conventions } from "../dialects/conventions.js";
import type { Dialect } from "../dialects/dialect.js";
import { dialectNamed } from "../dialects/dialect-of.js";
import type { Template } from "../grammar/templates.js";
import { CellMap, type MemoryView } from "../state/cell-map.js";
import { Vocabulary } from "../vocabulary/vocabulary.js";
import { type Findings, type StoryTraits, study } from "./study.js";

/** Everything about a story that does not depend on the state of play. */
export interface StoryModel extends StoryTraits {
  dialect: Dialect;
  conventions: Conventions;
  rulebook: Rulebook;
  vocabulary: Vocabulary;
  profiles: Profiles;
  take: Template | undefined;
  examine: Template | undefined;
  cells: CellMap;
  /** Memory as it is in the story file. */
  original: MemoryView;
}

const models = new WeakMap<Story, StoryModel>();

/** The model of a game's story, which is the same for every game of it. */
export function modelOf(game: Game): StoryModel {
  let model = models.get(game.story);
  if (!model) {
    model = build(game.fork(), findingsOf(game.story));
    models.set(game.story, model);
  }
  return model;
}

/** Fresh findings go through JSON too, so that a process with the cache cannot differ from one without. */
function findingsOf(story: Story): Findings {
  const cache = storyCache(story, "world");
  let bytes = cache.read();
  if (!bytes) {
    bytes = Buffer.from(JSON.stringify(study(story)));
    cache.write(bytes);
  }
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Only the game's dictionary is read. */
function build({ machine, story }: Game, findings: Findings): StoryModel {
  const { traits } = findings;
  const dialect = dialectNamed(findings.dialect);
  const letters = traits.inquiry?.letters;
  const dictionary = letters ? lookupIn(findings.words, letters) : machine.dictionary;
  const vocabulary = new Vocabulary(dictionary, dialect.wordFlags, findings.words);
  const layout = dialect.findNameLayout(machine, vocabulary, findings.nameProperties);
  const cells = new CellMap(story.staticBase, findings.cells);
  return {
    ...traits,
    dialect,
    conventions: dialect.conventions,
    rulebook: new Rulebook(findings.rules),
    vocabulary,
    profiles: new Profiles(story.objectCount, layout, vocabulary, traits.outline),
    take: traits.templates.find(({ phrase }) => phrase === "take _"),
    examine: traits.templates.find(({ phrase }) => /^(examine|x|look at) _$/.test(phrase)),
    cells,
    original: cells.copy(story.bytes),
  };
}
