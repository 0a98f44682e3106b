import { reachParser } from "../game/detect/reach-parser.js";
import type { Game } from "../game/index.js";
import type { Story } from "../zmachine/index.js";
import { Profiles } from "./actions/profiles.js";
import { addBehaviour, addReactions, type Behaviour, noBehaviour, type Reactions } from "./code/behaviour.js";
import { BehaviourReader } from "./code/behaviour-reader.js";
import { Program } from "./code/program.js";
import { FIRST_GLOBAL } from "./code/routine.js";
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
import { mapCells } from "./state/map-cells.js";
import { Vocabulary } from "./vocabulary/vocabulary.js";

const CALIBRATION_SEED = 1;
const FUTILE = ["qzqzq", "", "look", "inventory", "examine me", "take me", "drop all", "examine"];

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
  readonly reader: BehaviourReader | null;
  readonly vocabulary: Vocabulary;
  readonly profiles: Profiles;
  /** Every line of the grammar, and those that are worth trying. */
  readonly wordings: Template[];
  readonly templates: Template[];
  readonly directions: string[];
  readonly compass: number[];
  /** Objects that may be in scope anywhere. */
  readonly everywhere: number[];
  readonly cells: CellMap;
  readonly original: MemoryView;
  /** The global that holds the object that a command was about. */
  readonly objectGlobal: number | null;
  /** The attribute that marks characters. */
  readonly animate: number | undefined;
  /** What each action does to any object: its routines, and the rules that belong to no object. */
  readonly defaults: Behaviour[];
  /** The actions for which some code, wherever it is, may act. */
  readonly actsSomewhere = new Set<number>();
  readonly marks: number[];
  readonly objectCount: number;
  readonly sharedHolders: Set<number>;
  readonly examine: Template | undefined;
  readonly examiningIsFree: boolean;
  readonly isOpaque: boolean;
  readonly walking: number;
  readonly numberObject: number;
  private readonly anything: Behaviour = { ...noBehaviour(), acts: true, attributes: [-1, -1] };

  constructor(game: Game) {
    const { machine, story } = game;
    game.reset({ seed: CALIBRATION_SEED, intro: true });
    if (!game.atMainPrompt) reachParser(machine);
    const objects = Array.from({ length: machine.objects.count }, (_, index) => index + 1);

    this.grammar = readGrammar(story, machine);
    const { format, actionRoutines } = this.grammar;
    const program = new Program(machine, actionRoutines.flat());
    const { variables } = program;
    this.program = program;
    this.reader = variables && new BehaviourReader(program, variables);
    this.objectGlobal = variables && ~variables.objects[0] - FIRST_GLOBAL;

    const names = objects.map((object) => game.objectName(object)).join(" ");
    this.vocabulary = new Vocabulary(
      machine,
      format,
      names,
      program.routines.map(({ text }) => text).join(" "),
    );
    this.profiles = new Profiles(machine, format, this.vocabulary, program, this.reader);
    const profileOf = (object: number) => this.profiles.of(machine, object);
    this.wordings = readTemplates(this.grammar, this.vocabulary);
    this.templates =
      this.wordings.length > 0 ? distinctTemplates(this.wordings) : guessTemplates(this.vocabulary);
    this.compass = format === "inform" ? findCompass(machine, (object) => profileOf(object).nouns) : [];
    this.directions = readDirections(
      machine,
      this.grammar,
      this.vocabulary,
      this.compass.map((o) => profileOf(o).nouns),
    );
    const me = objects.find((object) => profileOf(object).nouns.some(({ spelling }) => spelling === "me"));
    const home = format === "infocom" && me ? machine.objects.parent(me) : 0;
    this.everywhere = home ? machine.objects.children(home) : this.compass;
    const talking = this.wordings.find(
      ({ phrase, slots }) => /^(ask|tell|talk|attack|kill) /.test(phrase) && slots[0]?.attribute,
    );
    this.animate = format === "inform" ? 0 : talking?.slots[0].attribute;

    const owned = program.closure(
      objects.flatMap((object) => profileOf(object).routines),
      () => true,
    );
    const rules: Reactions = new Map();
    for (const routine of program.routines) {
      if (!this.reader || program.library.has(routine.address)) continue;
      const reactions = this.reader.ownReactions(routine);
      for (const [action, { acts }] of reactions) if (acts) this.actsSomewhere.add(action);
      if (!owned.has(routine.address)) addReactions(rules, reactions);
    }
    this.defaults = actionRoutines.map((routines, action) =>
      [...routines.map((routine) => this.reader?.body(routine)), rules.get(action)].reduce<Behaviour>(
        (all, behaviour) => (behaviour ? addBehaviour(all, behaviour) : all),
        noBehaviour(),
      ),
    );

    this.objectCount = objects.length;
    this.isOpaque = !variables || format === "none";
    const take = this.templates.find(({ phrase }) => phrase === "take _");
    if (take && !this.defaultOf(take.action).attributes.some(Boolean)) {
      for (const behaviour of this.defaults) Object.assign(behaviour, { acts: true, attributes: [-1, -1] });
    }
    this.examine =
      this.wordings.find(({ phrase }) => phrase === "examine _") ??
      this.templates.find(({ phrase }) => /^(examine|x|look at|look) _$/.test(phrase));
    this.walking = this.wordings.find(({ phrase }) => /^(go|walk) _$/.test(phrase))?.action ?? -3;
    this.numberObject =
      objects.find((object) =>
        profileOf(object).nouns.some(({ spelling }) => /^(intnum|number)$/.test(spelling)),
      ) ?? 0;
    this.sharedHolders = new Set(this.everywhere.filter((object) => machine.objects.child(object) !== 0));
    this.examiningIsFree =
      this.examine !== undefined && game.peek(fill(this.examine, "me")).moves === game.moves;
    this.cells = mapCells(machine, program);
    this.original = this.cells.copy(story.bytes);
    const pairs = this.templates
      .filter(({ slots }) => slots.length === 2)
      .map((template) => fill(template, "me", "me"));
    this.marks = calibrate(game, this.cells, [...FUTILE, ...pairs]);
  }

  defaultOf(action: number): Behaviour {
    return (!this.isOpaque && this.defaults[action]) || this.anything;
  }
}
