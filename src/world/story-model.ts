import { reachParser } from "../game/detect/reach-parser.js";
import type { Game } from "../game/index.js";
import type { Story } from "../zmachine/index.js";
import { findLandmarks, type Landmarks } from "./actions/scope/find-landmarks.js";
import { parsedNames, phrasesFor } from "./actions/scope/name-object.js";
import { Profiles } from "./actions/scope/profiles.js";
import { EffectFinder } from "./code/effect-finder.js";
import { Program } from "./code/program.js";
import { Rulebook } from "./code/rulebook.js";
import type { Conventions } from "./dialects/conventions.js";
import type { Dialect } from "./dialects/dialect.js";
import { dialectOf } from "./dialects/dialect-of.js";
import { dropCheats } from "./grammar/drop-cheats.js";
import { dropNonVerbs } from "./grammar/drop-non-verbs.js";
import type { Grammar } from "./grammar/grammar.js";
import { findRewordings } from "./grammar/rewordings.js";
import { distinctTemplates, guessTemplates, readTemplates, type Template } from "./grammar/templates.js";
import { calibrate } from "./state/calibrate.js";
import type { CellMap, MemoryView } from "./state/cell-map.js";
import { findClock, takesTime } from "./state/find-clock.js";
import { knowledgeOf } from "./state/knowledge-of.js";
import { mapCells } from "./state/map-cells.js";
import { Vocabulary } from "./vocabulary/vocabulary.js";

/** Everything about a story that does not depend on the state of play. */
export interface StoryModel extends Landmarks {
  dialect: Dialect;
  conventions: Conventions;
  grammar: Grammar;
  program: Program;
  rulebook: Rulebook;
  vocabulary: Vocabulary;
  profiles: Profiles;
  /** Every line of the grammar, and those that are worth trying. */
  wordings: Template[];
  templates: Template[];
  /** For each template, the other ways to ask for its action that may get past a check. */
  rewordings: Map<Template, Template[]>;
  cells: CellMap;
  /** Memory as it is in the story file. */
  original: MemoryView;
  /** The address of a number that changes when a turn passes. */
  clock: number | null;
  /** If so, examining something in no time is the parser's refusal. */
  examiningTakesTime: boolean;
  /** Whether the story's code could not be read, so that no two things may be taken to be alike. */
  isOpaque: boolean;
}

const CALIBRATION_SEED = 1;
const EVERYDAY = /^(look|inventory|examine _|take _|go _)$/;

const models = new WeakMap<Story, StoryModel>();

/** The model of a game's story. It is made on first use, from a fresh game, so it is the same for every caller. */
export function modelOf(game: Game): StoryModel {
  let model = models.get(game.story);
  if (!model) {
    model = study(game.fork());
    models.set(game.story, model);
  }
  return model;
}

function study(game: Game): StoryModel {
  const { machine, story } = game;
  game.reset({ seed: CALIBRATION_SEED, intro: true });
  if (!game.atMainPrompt) reachParser(machine, game.turn.text);
  const start = game.snapshot();

  const { dialect, grammar } = dialectOf(machine);
  const { conventions } = dialect;
  const { actionRoutines } = grammar;
  const program = new Program(machine, actionRoutines.flat());
  const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);
  const names = objects.map((object) => machine.objects.name(object)).join(" ");
  const vocabulary = new Vocabulary(
    machine,
    dialect.wordFlags,
    names,
    program.routines.map(({ text }) => text).join(" "),
  );
  const wordings = readTemplates(dialect.completeLines(grammar.lines, vocabulary), vocabulary);
  const profiles = new Profiles(machine, dialect, vocabulary, program);
  const allProfiles = objects.map((object) => profiles.of(machine, object));
  const nameOf = (object: number): string | undefined =>
    phrasesFor(allProfiles[object - 1], () => false)[0] ??
    (conventions.objectsParseNames
      ? parsedNames({ program, vocabulary }, allProfiles[object - 1], "")[0]
      : undefined);
  const templates =
    wordings.length > 0
      ? dropCheats(game, distinctTemplates(wordings))
      : dropNonVerbs(game, guessTemplates(vocabulary), objects.map(nameOf).find(Boolean) ?? "me");
  const survey = { machine, grammar, vocabulary, wordings, profiles: allProfiles, player: game.player };
  const landmarks = findLandmarks(dialect, survey, templates);

  const routinesOf = (phrases: RegExp) =>
    wordings
      .filter(({ phrase }) => phrases.test(phrase))
      .flatMap(({ action }) => actionRoutines[action] ?? []);
  const cells = mapCells(machine, program, program.commonCode(routinesOf(EVERYDAY)), conventions);
  calibrate(game, cells, {
    templates,
    compass: landmarks.compass,
    workFlags: program.workFlags(),
    lookSteps: routinesOf(/^look$/).flatMap((routine) => program.stepsOf(routine)),
    conventions,
    nameOf,
  });
  game.restore(start);
  const clock = game.facts.movesAddress ?? findClock(game);
  const examiningTakesTime =
    clock !== null &&
    !conventions.leavesStaleObject &&
    wordings.length > 0 &&
    takesTime(game, clock, "examine me");

  const variables = wordings.length === 0 ? null : program.variables;
  const finder =
    variables &&
    new EffectFinder(program, variables, knowledgeOf(game, program, cells, vocabulary, templates));
  const rulebook = new Rulebook(program, finder, actionRoutines);
  rulebook.readUnowned(
    allProfiles.flatMap(({ routines }) => routines),
    landmarks.take?.action,
  );
  // Reading all the code now keeps later calls evenly fast.
  for (const profile of allProfiles) rulebook.of(profile);
  for (const { action } of templates) rulebook.action(action);
  return {
    ...landmarks,
    dialect,
    conventions,
    grammar,
    program,
    rulebook,
    vocabulary,
    profiles,
    wordings,
    templates,
    rewordings: findRewordings(templates, wordings, (action) => rulebook.action(action).rephrasings),
    cells,
    clock,
    examiningTakesTime,
    original: cells.copy(story.bytes),
    isOpaque: !finder,
  };
}
