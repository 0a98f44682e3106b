import type { Game } from "../../game/index.js";
import type { Collector } from "../actions/listing/collector.js";
import { fill, type Template } from "../grammar/templates.js";
import type { StoryModel } from "../model/story-model.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import { Allowance, Asker } from "./asker.js";
import { Attempts } from "./attempts.js";
import { findThings, type NamedThing } from "./find-things.js";
import type { Inquiry } from "./inquiry.js";

/** The work of one list: a few thousand commands. */
const ALLOWANCE = 130_000_000;
/** How many things in hand are tried on each other thing, to see whether that one is ordinary. */
const SAMPLES = 2;
/** What libraries do to any thing of the right kind, with no rule of the story's. */
const EVERYDAY =
  /^(take|drop|open|close|examine|turn on|turn off|wear|take off|remove|eat|enter|exit|climb|unlock|talk to) _$/;
const MOST_NUMBERS = 12;

/** Offers the collector the commands that change the world, in a story whose tables and code cannot be read. */
export function searchByAsking(model: StoryModel, inquiry: Inquiry, collector: Collector) {
  const { templates, directions, vocabulary, dialect } = model;
  const { game } = collector.trial;
  collector.trial.rewind();
  const nearby = dialect.asking?.objectsNear(game) ?? [];
  const asker = new Asker(game, new Allowance(ALLOWANCE));
  const hasDictionary = inquiry.letters === 0;
  const identifier = dialect.asking?.identifier ?? null;
  const things = findThings(asker, { ...inquiry, vocabulary, hasDictionary, identifier }, nearby);
  collector.trial.rewind();
  const kinds = kindsOf(things, game);
  const attempts = new Attempts(collector, asker, inquiry);
  const screen = wordsOf(`${asker.start.turn.text} ${asker.room}`);
  const withSlots = (count: number) => templates.filter(({ slots }) => slots.length === count);
  const tryEach = (some: Template[], isWanted = (_: Template, _thing: NamedThing) => true) => {
    for (const template of some)
      for (const thing of things) if (isWanted(template, thing)) attempts.try(fill(template, thing.name));
  };
  const isHinted = ({ phrase }: Template, { id }: NamedThing) =>
    id === 0 || (inquiry.targets[phrase]?.includes(id) ?? true);

  for (const direction of directions) attempts.try(direction);
  // A menu may be answered at the main prompt.
  for (const number of screen.filter((word) => /^\d\d?$/.test(word)).slice(0, MOST_NUMBERS))
    attempts.try(number);
  tryEach(withSlots(1).filter(({ phrase }) => EVERYDAY.test(phrase)));
  for (const { phrase } of withSlots(0)) attempts.try(phrase);
  if (!hasDictionary) for (const word of screen) if (!vocabulary.find(word)) attempts.try(word);
  if (vocabulary.find("all")) for (const verb of ["take", "drop"]) attempts.try(`${verb} all`);
  tryEach(withSlots(1), isHinted);
  for (const template of withSlots(2)) tryPairs(template, things, kinds, model, inquiry, attempts);
  // A rule about a kind of thing names none, so one thing of each kind is tried too, and then the rest if it works.
  for (const template of withSlots(1)) {
    for (const [first, ...rest] of kinds) {
      attempts.try(fill(template, first.name));
      if (attempts.worked(fill(template, first.name)))
        for (const { name } of rest) attempts.try(fill(template, name));
    }
  }
  // A magic word may have to be spoken.
  const speaking = templates.find(({ phrase }) => /^(say|shout) _$/.test(phrase));
  if (speaking) for (const { phrase } of withSlots(0)) attempts.try(fill(speaking, phrase));
  attempts.list();
}

/** Groups the things that have the same attributes and are all carried or all not. One with no object stands alone. */
function kindsOf(things: NamedThing[], { machine }: Game) {
  const kinds = new Map<string, NamedThing[]>();
  for (const thing of things) {
    const key = thing.id ? `${thing.isCarried} ${machine.objects.attributes(thing.id)}` : thing.name;
    kinds.set(key, [...(kinds.get(key) ?? []), thing]);
  }
  return [...kinds.values()];
}

/** Pairs are many, so a thing is tried with every partner only if it has shown that it is not ordinary. */
function tryPairs(
  template: Template,
  things: NamedThing[],
  kinds: NamedThing[][],
  { directions }: StoryModel,
  { partners, objectWords, targets }: Inquiry,
  attempts: Attempts,
) {
  if (template.takesDirection) {
    for (const { name } of things) {
      if (attempts.isStock(fill(template, name, directions[0]))) continue;
      for (const direction of directions) attempts.try(fill(template, name, direction));
    }
    return;
  }
  const toolSide = template.carriedSide >= 0 ? template.carriedSide : template.isAboutTopic ? 1 : 0;
  const say = (tool: string, target: string) =>
    toolSide === 0 ? fill(template, tool, target) : fill(template, target, tool);
  const inHand = things.filter(({ name, isCarried }) => isCarried || attempts.worked(`drop ${name}`));
  const tools = template.isAboutTopic ? things : inHand;
  const samples = tools
    .toSorted((a, b) => Number(attempts.worked(`drop ${b.name}`)) - Number(attempts.worked(`drop ${a.name}`)))
    .slice(0, SAMPLES);

  const others = (tool: NamedThing) => things.filter((target) => target !== tool);
  const unusual = new Set<NamedThing>();
  const likely = things.filter(
    (thing) => kinds.some(([first]) => first === thing) || targets[template.phrase]?.includes(thing.id),
  );
  for (const tool of template.isPutting ? samples : samples.slice(0, 1)) {
    const tried = (template.isPutting ? things : likely).filter((target) => target !== tool);
    const fared = attempts.tryAlike(tried.map((target) => say(tool.name, target.name)));
    for (const target of tried.filter((_, at) => fared[at])) unusual.add(target);
  }
  for (const tool of things) {
    for (const target of others(tool)) {
      const isHinted = partners[tool.id]?.includes(target.id) || partners[target.id]?.includes(tool.id);
      const isWanted = isHinted || (tools.includes(tool) && (unusual.has(target) || partners.length === 0));
      if (isWanted) attempts.try(say(tool.name, target.name));
    }
  }
  if (!template.isAboutTopic) return;
  const topics = new Set(objectWords.flatMap((words) => words.slice(0, 1)));
  for (const listener of unusual) {
    if (
      !attempts.worked(say(samples[0].name, listener.name)) &&
      attempts.varies(things.map(({ name }) => say(name, listener.name)))
    )
      for (const topic of topics) attempts.try(say(topic, listener.name));
  }
}
