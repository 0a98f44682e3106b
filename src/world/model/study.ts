import { passPrologue } from "../../game/detect/pass-prologue.js";
import { reachParser } from "../../game/detect/reach-parser.js";
import { type Game, openGameFromBytes } from "../../game/index.js";
import type { Story } from "../../zmachine/index.js";
import { parsedNames, phrasesFor } from "../actions/scope/name-object.js";
import { Profiles } from "../actions/scope/profiles.js";
import type { Inquiry } from "../asking/inquiry.js";
import { studyByAsking } from "../asking/study-by-asking.js";
import { EffectFinder } from "../code/effect-finder.js";
import { NO_OUTLINE, type Outline, outlineOf } from "../code/outline.js";
import { NO_RULES, readRules } from "../code/read-rules.js";
import { globalAddress } from "../code/routine.js";
import type { StoryRules } from "../code/rulebook.js";
import { StoryCode } from "../code/story-code.js";
import { type Dialect, type Fixtures, NO_FIXTURES } from "../dialects/dialect.js";
import { dialectOf } from "../dialects/dialect-of.js";
import type { NameProperties } from "../dialects/profile.js";
import { dropCheats } from "../grammar/drop-cheats.js";
import { readDirections } from "../grammar/read-directions.js";
import { findRewordings } from "../grammar/rewordings.js";
import { distinctTemplates, readTemplates, type Template } from "../grammar/templates.js";
import { calibrate } from "../state/calibrate.js";
import type { SavedCells } from "../state/cell-map.js";
import { findClock, takesTime } from "../state/find-clock.js";
import { findObjectAddress } from "../state/find-object-address.js";
import { knowledgeOf } from "../state/knowledge-of.js";
import { mapCells } from "../state/map-cells.js";
import { readWords, Vocabulary, type Word } from "../vocabulary/vocabulary.js";

/** What a study finds that a search uses as it is. */
export interface StoryTraits extends Fixtures {
  directions: string[];
  /** The action of going somewhere. */
  walking: number | undefined;
  /** The forms of command that the parser knows. */
  phrases: string[];
  /** Those that are worth trying. */
  templates: Template[];
  /** For each template, in the same order, the ways to ask for its action that may get past a check. */
  rewordings: Template[][];
  /** For each action, the routines that carry it out. */
  actionRoutines: number[][];
  outline: Outline;
  /** The address of a number that changes when a turn passes. */
  clock: number | null;
  /** The address of the last command's first object. */
  objectAddress: number | null;
  /** If so, examining something in no time is the parser's refusal. */
  examiningTakesTime: boolean;
  /** Whether the story's code could not be read, so that no two things may be taken to be alike. */
  isOpaque: boolean;
  /** Null unless the story has no grammar that can be read, and so is asked instead. */
  inquiry: Inquiry | null;
}

/** All that is ever learned about a story. It must survive JSON, which is how the cache keeps it. */
export interface Findings {
  dialect: Dialect["name"];
  words: Word[];
  nameProperties: NameProperties;
  cells: SavedCells;
  rules: StoryRules;
  traits: StoryTraits;
}

const CALIBRATION_SEED = 1;
const EVERYDAY = /^(look|inventory|examine _|take _|go _)$/;

/** Reads a story's tables and code, and experiments on a game of its own, so that nothing comes from whoever asks. */
export function study(story: Story): Findings {
  const game = openGameFromBytes(story.bytes, { seed: CALIBRATION_SEED });
  const { machine } = game;
  if (!game.atMainPrompt) reachParser(machine, game.turn.text);
  passPrologue(machine);
  const start = game.snapshot();

  const { dialect, grammar } = dialectOf(machine);
  if (grammar.lines.length === 0) return askedFindings(game, dialect);
  const { conventions } = dialect;
  const { actionRoutines } = grammar;
  const code = new StoryCode(machine, actionRoutines);
  const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);
  const names = objects.map((object) => machine.objects.name(object)).join(" ");
  const words = readWords(machine, dialect.wordFlags, names, code.routines.map(({ text }) => text).join(" "));
  const vocabulary = new Vocabulary(machine.dictionary, dialect.wordFlags, words);
  const wordings = readTemplates(dialect.completeLines(grammar.lines, vocabulary), vocabulary);
  const outline = outlineOf(
    code,
    wordings.flatMap(({ slots }) => slots.flatMap(({ routine }) => routine ?? [])),
    (value) => vocabulary.at(value) !== undefined,
  );
  const layout = dialect.findNameLayout(machine, vocabulary);
  const profiles = new Profiles(objects.length, layout, vocabulary, outline);
  const allProfiles = objects.map((object) => profiles.of(machine, object));
  const nameOf = (object: number): string | undefined =>
    phrasesFor(allProfiles[object - 1], () => false)[0] ??
    (conventions.objectsParseNames
      ? parsedNames({ outline, vocabulary }, allProfiles[object - 1], "")[0]
      : undefined);
  const templates = dropCheats(game, distinctTemplates(wordings));
  const survey = { machine, grammar, vocabulary, wordings, profiles: allProfiles, game };
  const fixtures = dialect.findFixtures(survey);

  const routinesOf = (phrases: RegExp) =>
    wordings
      .filter(({ phrase }) => phrases.test(phrase))
      .flatMap(({ action }) => actionRoutines[action] ?? []);
  const cells = mapCells(machine, code, code.commonCode(routinesOf(EVERYDAY)), conventions);
  calibrate(game, cells, {
    templates,
    compass: fixtures.compass,
    workFlags: code.workFlags(),
    hasRuleLists: code.ruleLists !== null,
    lookSteps: routinesOf(/^look$/).flatMap((routine) => code.stepsOf(routine)),
    conventions,
    nameOf,
  });
  game.restore(start);
  const clock = game.facts.clockAddress ?? findClock(game);
  const examiningTakesTime =
    clock !== null && !conventions.leavesStaleObject && takesTime(game, clock, "examine me");

  const { variables } = code;
  const pointers = fixtures.compass.slice(0, 2).map((object) => ({ object, name: nameOf(object) ?? "" }));
  const objectAddress =
    (code.ruleLists && findObjectAddress(game, pointers)) ??
    (variables && globalAddress(story, variables.objects[0]));
  const finder =
    variables && new EffectFinder(code, variables, knowledgeOf(game, code, cells, vocabulary, templates));
  const rules = finder
    ? readRules(code, finder, {
        actionRoutines,
        actions: [...templates, ...wordings].map(({ action }) => action),
        take: templates.find(({ phrase }) => phrase === "take _")?.action,
        owned: allProfiles.flatMap(({ routines }) => routines),
      })
    : NO_RULES;
  // Calibration has seen what choosing the inventory's layout sets.
  const worthwhile = templates.filter(({ phrase }) => !/^inventory [^_]+$/.test(phrase));
  return {
    dialect: dialect.name,
    words,
    nameProperties: { nounProperty: layout.nounProperty, adjectiveProperty: layout.adjectiveProperty },
    cells: cells.save(),
    rules,
    traits: {
      ...fixtures,
      directions: readDirections(vocabulary, fixtures.directionWords),
      walking: wordings.find(({ phrase }) => /^(go|walk) _$/.test(phrase))?.action,
      phrases: [...new Set(wordings.map(({ phrase }) => phrase))],
      templates: worthwhile,
      rewordings: findRewordings(worthwhile, wordings, (action) => rules.actions[action]?.rephrasings ?? []),
      actionRoutines,
      outline,
      clock,
      objectAddress,
      examiningTakesTime,
      isOpaque: !finder,
      inquiry: null,
    },
  };
}

function askedFindings(game: Game, dialect: Dialect): Findings {
  const { words, cells, ...learned } = studyByAsking(game, dialect);
  return {
    dialect: dialect.name,
    words,
    nameProperties: { nounProperty: 0, adjectiveProperty: 0 },
    cells: cells.save(),
    rules: NO_RULES,
    traits: {
      ...NO_FIXTURES,
      ...learned,
      walking: undefined,
      phrases: learned.templates.map(({ phrase }) => phrase).filter((phrase) => phrase.includes("_")),
      rewordings: [],
      actionRoutines: [],
      outline: NO_OUTLINE,
      clock: null,
      objectAddress: null,
      examiningTakesTime: false,
      isOpaque: true,
    },
  };
}
