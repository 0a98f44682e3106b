import { reachParser } from "../game/detect/reach-parser.js";
import type { Game } from "../game/index.js";
import type { Story } from "../zmachine/index.js";
import { phrasesFor } from "./actions/name-object.js";
import { Profiles } from "./actions/profiles.js";
import { EffectFinder } from "./code/effect-finder.js";
import { Program } from "./code/program.js";
import { FIRST_GLOBAL } from "./code/routine.js";
import { Rulebook } from "./code/rulebook.js";
import type { Grammar } from "./grammar/grammar.js";
import { findCompass, readDirections } from "./grammar/read-directions.js";
import { readGrammar } from "./grammar/read-grammar.js";
import {
  distinctTemplates,
  fill,
  guessTemplates,
  readTemplates,
  type Template,
} from "./grammar/templates.js";
import { calibrate } from "./state/calibrate.js";
import type { CellMap, MemoryView } from "./state/cell-map.js";
import { knowledgeOf } from "./state/knowledge-of.js";
import { mapCells } from "./state/map-cells.js";
import { isA, Vocabulary } from "./vocabulary/vocabulary.js";

const CALIBRATION_SEED = 1;

const models = new WeakMap<Story, StoryModel>();

/** The model of a game's story. It is made on first use, from a fresh game, so it is the same for every caller. */
export function modelOf(game: Game): StoryModel {
  let model = models.get(game.story);
  if (!model) {
    model = new StoryModel(game.fork());
    models.set(game.story, model);
  }
  return model;
}

/** Everything about a story that does not depend on the state of play. */
export class StoryModel {
  readonly grammar: Grammar;
  readonly program: Program;
  readonly rulebook: Rulebook;
  readonly vocabulary: Vocabulary;
  readonly profiles: Profiles;
  /** Every line of the grammar, and those that are worth trying. */
  readonly wordings: Template[];
  readonly templates: Template[];
  readonly directions: string[];
  /** Objects that may be in scope anywhere. */
  readonly everywhere: number[];
  readonly cells: CellMap;
  readonly original: MemoryView;
  /** The global that holds the object that a command was about. */
  readonly objectGlobal: number | null;
  /** The attribute that marks characters. */
  readonly animate: number | undefined;
  readonly marks: number[];
  readonly objectCount: number;
  readonly sharedHolders: Set<number>;
  readonly examine: Template | undefined;
  readonly take: Template | undefined;
  readonly examiningIsFree: boolean;
  readonly isOpaque: boolean;
  readonly walking: number;
  readonly isInfocom: boolean;
  /** The names of the spells that a story takes as verbs although its grammar has no lines for them. */
  readonly spells: string[];
  readonly numberObject: number;

  constructor(game: Game) {
    const { machine, story } = game;

    game.reset({ seed: CALIBRATION_SEED, intro: true });
    if (!game.atMainPrompt) reachParser(machine);
    const start = game.snapshot();
    const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);
    this.objectCount = objects.length;

    this.grammar = readGrammar(story, machine);
    const { format, actionRoutines } = this.grammar;
    const program = new Program(machine, actionRoutines.flat());
    const { variables } = program;
    this.program = program;
    this.objectGlobal = variables && ~variables.objects[0] - FIRST_GLOBAL;
    this.isOpaque = !variables || format === "none";

    const names = objects.map((object) => game.objectName(object)).join(" ");
    this.vocabulary = new Vocabulary(
      machine,
      format,
      names,
      program.routines.map(({ text }) => text).join(" "),
    );
    this.profiles = new Profiles(machine, format, this.vocabulary, program);
    const profileOf = (object: number) => this.profiles.of(machine, object);
    const called = (pattern: RegExp) =>
      objects.find((object) => profileOf(object).nouns.some(({ spelling }) => pattern.test(spelling))) ?? 0;
    const wording = (pattern: RegExp) => this.wordings.find(({ phrase }) => pattern.test(phrase));
    this.wordings = readTemplates(this.grammar, this.vocabulary);
    this.templates =
      this.wordings.length > 0 ? distinctTemplates(this.wordings) : guessTemplates(this.vocabulary);
    const compass = format === "inform" ? findCompass(machine, (object) => profileOf(object).nouns) : [];
    this.directions = readDirections(
      machine,
      this.grammar,
      this.vocabulary,
      compass.map((o) => profileOf(o).nouns),
    );
    const home = format === "infocom" ? machine.objects.parent(called(/^(me|myself)$/)) : 0;
    this.everywhere = home ? machine.objects.children(home) : compass;
    this.sharedHolders = new Set(this.everywhere.filter((object) => machine.objects.child(object) !== 0));
    const talking = this.wordings.find(
      ({ phrase, slots }) => /^(ask|tell|talk|attack|kill) /.test(phrase) && slots[0]?.attribute,
    );
    this.animate = format === "inform" ? 0 : talking?.slots[0].attribute;
    this.take = this.templates.find(({ phrase }) => phrase === "take _");
    this.examine = this.templates.find(({ phrase }) => /^(examine|x|look at) _$/.test(phrase));
    this.walking = wording(/^(go|walk) _$/)?.action ?? -3;
    this.isInfocom = format === "infocom";
    const hasHiddenVerb =
      format === "inform" &&
      this.grammar.lines.some(({ verbs }) => this.vocabulary.typeable(verbs).length === 0);
    this.spells = (hasHiddenVerb ? objects : []).flatMap((object) => {
      const words = profileOf(object)
        .words.filter((word) => !isA(word, "verb") || word.spelling === "spell")
        .map(({ spelling }) => spelling);
      return words.includes("spell")
        ? words.filter((word) => !/^(spell|scroll|book)/.test(word)).slice(0, 1)
        : [];
    });
    this.numberObject = called(/^(intnum|number)$/);
    this.examiningIsFree =
      this.examine !== undefined && game.peek(fill(this.examine, "me")).moves === game.moves;

    const everyday = this.templates.filter(({ phrase }) =>
      /^(look|inventory|examine _|take _|go _)$/.test(phrase),
    );
    this.cells = mapCells(
      machine,
      program,
      program.commonCode(everyday.flatMap(({ action }) => actionRoutines[action] ?? [])),
    );
    this.original = this.cells.copy(story.bytes);
    const pairs = this.templates
      .filter(({ slots, phrase }) => slots.length === 2 || phrase.startsWith("inventory"))
      .map((template) => fill(template, "me", "me"));
    this.marks = calibrate(
      game,
      this.cells,
      pairs,
      format === "infocom" ? program.visitedMarks(actionRoutines[wording(/^look$/)?.action ?? -1] ?? []) : [],
      (attribute) =>
        program
          .stepsOf(actionRoutines[wording(/^look$/)?.action ?? 0]?.[0] ?? 0)
          .some(
            ({ name, callee, operands }) => (name === "set_attr" || callee) && operands.at(-1) === attribute,
          ),
      (object) => phrasesFor(profileOf(object), () => false)[0],
    );

    game.restore(start);
    const finder =
      variables && format !== "none"
        ? new EffectFinder(
            program,
            variables,
            knowledgeOf(game, program, this.cells, this.vocabulary, this.templates),
          )
        : null;
    this.rulebook = new Rulebook(program, finder, actionRoutines);
    this.rulebook.readUnowned(
      objects.flatMap((object) => profileOf(object).routines),
      this.take?.action,
    );
  }
}
