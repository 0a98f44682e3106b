import { reachParser } from "../game/detect/reach-parser.js";
import type { Game } from "../game/index.js";
import type { Story } from "../zmachine/index.js";
import { findLandmarks, type Landmarks } from "./actions/scope/find-landmarks.js";
import { parsedNames, phrasesFor } from "./actions/scope/name-object.js";
import { Profiles } from "./actions/scope/profiles.js";
import { EffectFinder } from "./code/effect-finder.js";
import { Program } from "./code/program.js";
import { Rulebook } from "./code/rulebook.js";
import { dropCheats } from "./grammar/drop-cheats.js";
import { dropNonVerbs } from "./grammar/drop-non-verbs.js";
import type { Grammar } from "./grammar/grammar.js";
import { readGrammar } from "./grammar/read-grammar.js";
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
  isInfocom: boolean;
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

  const grammar = readGrammar(story, machine);
  const { format, actionRoutines } = grammar;
  const program = new Program(machine, actionRoutines.flat());
  const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);
  const names = objects.map((object) => machine.objects.name(object)).join(" ");
  const vocabulary = new Vocabulary(
    machine,
    format,
    names,
    program.routines.map(({ text }) => text).join(" "),
  );
  const wordings = readTemplates(grammar, vocabulary);
  const profiles = new Profiles(machine, format, vocabulary, program);
  const allProfiles = objects.map((object) => profiles.of(machine, object));
  const nameOf = (object: number): string | undefined =>
    phrasesFor(allProfiles[object - 1], () => false)[0] ??
    (format === "inform" ? parsedNames({ program, vocabulary }, allProfiles[object - 1], "")[0] : undefined);
  const templates =
    wordings.length > 0
      ? dropCheats(game, distinctTemplates(wordings))
      : dropNonVerbs(game, guessTemplates(vocabulary), objects.map(nameOf).find(Boolean) ?? "me");
  const landmarks = findLandmarks(
    machine,
    { grammar, vocabulary, wordings, templates },
    allProfiles,
    game.player,
  );

  const routinesOf = (phrases: RegExp) =>
    wordings
      .filter(({ phrase }) => phrases.test(phrase))
      .flatMap(({ action }) => actionRoutines[action] ?? []);
  const cells = mapCells(machine, program, program.commonCode(routinesOf(EVERYDAY)), format === "infocom");
  calibrate(game, cells, {
    templates,
    compass: format === "inform" ? landmarks.everywhere : [],
    workFlags: program.workFlags(),
    lookSteps: routinesOf(/^look$/).flatMap((routine) => program.stepsOf(routine)),
    isInfocom: format === "infocom",
    nameOf,
  });
  game.restore(start);
  const clock = game.facts.movesAddress ?? findClock(game);
  const examiningTakesTime = clock !== null && format === "inform" && takesTime(game, clock, "examine me");

  const variables = format === "none" ? null : program.variables;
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
    isInfocom: format === "infocom",
    isOpaque: !finder,
  };
}
