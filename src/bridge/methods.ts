import type { ExploreOptions } from "../agents/explorer/options.js";
import { openGame, Snapshot, screenText } from "../game/index.js";
import { gameNotes, gamesByMd5, verbCounts } from "../walkthroughs/index.js";
import { changesOfEach } from "../world/actions/changes-of-each.js";
import { validActions, worldHash } from "../world/index.js";
import { advance, type BatchInput } from "./advance.js";
import {
  describeChanges,
  describeDictionary,
  describeGrammar,
  describeMachine,
  describeObject,
} from "./describe.js";
import { environmentMethods } from "./environment-methods.js";
import { exploreFrom } from "./explore-from.js";
import { Handles } from "./handles.js";
import { locateStory } from "./locate-story.js";
import { MappedSession } from "./mapped-session.js";
import type { Reply } from "./reply.js";
import { type FrozenSession, Session } from "./session.js";
import { TeletypeSession } from "./teletype-session.js";

const SESSIONS = { plain: Session, mapped: MappedSession, teletype: TeletypeSession };

/** All that Python can call. Games and states stay here, and it holds their handles. */
export function createMethods(reply: Reply) {
  const handles = new Handles<unknown>();
  const session = (handle: number) => handles.get(handle) as Session;
  const state = (handle: number) => handles.get(handle) as Snapshot;
  const mapped = (handle: number) => handles.get(handle) as MappedSession;
  const game = (handle: number) => session(handle).game;

  return {
    ...environmentMethods(handles),
    gameNotes,
    gamesByMd5,
    verbCounts,

    async open(kind: keyof typeof SESSIONS, given: string, path: string, frozen?: FrozenSession) {
      const opened = await openGame(locateStory(given, path));
      const { name, file, entry, score, maxScore } = opened;
      const created = new SESSIONS[kind](opened);
      if (frozen) created.thaw(frozen);
      const supported = entry !== null || score !== null;
      return [
        handles.add(created),
        {
          name,
          file,
          seed: entry?.seed ?? null,
          rom: entry?.file ?? null,
          max_score: maxScore ?? 0,
          supported,
        },
      ];
    },
    copy: (handle: number) => handles.add(session(handle).copy()),
    advance: (all: number[], moves: BatchInput[]) => advance(all.map(session), moves, reply),
    status(handle: number) {
      const { score, moves, done, won, seed } = game(handle);
      return { score: score ?? 0, moves: moves ?? 0, done, won, seed };
    },

    getState: (handle: number) => handles.add(game(handle).snapshot()),
    setState: (handle: number, saved: number) => session(handle).restore(state(saved)),
    thawState: (handle: number, text: string) => handles.add(game(handle).deserialize(text)),
    freeze: (all: number[]) =>
      all
        .map((handle) => handles.get(handle))
        .map((value) =>
          value instanceof Session
            ? value.freeze()
            : value instanceof Snapshot
              ? value
              : JSON.stringify(value),
        ),
    free(all: number[]) {
      for (const handle of all) handles.free(handle);
    },
    echo: (value: unknown) => value,
    countHandles: () => handles.size,

    validActions: (all: number[]) => all.map((handle) => validActions(game(handle))),
    worldHash: (handle: number) => worldHash(game(handle)),
    lastChanges: (handle: number) => describeChanges(game(handle), session(handle).lastChanges()),
    changesOfEach: (handle: number, commands: string[]) =>
      changesOfEach(game(handle), commands).map((changes) => describeChanges(game(handle), changes)),
    peek: (handle: number, command: string) => session(handle).peek(command),
    screen: (handle: number) => screenText(game(handle).screen),
    statusLine: (handle: number) => game(handle).statusLine,
    map: (handle: number) => mapped(handle).describeMap(),
    goTo: (handle: number, room: string | number) => mapped(handle).goTo(room),
    explore: (handle: number, options: ExploreOptions) => exploreFrom(game(handle), options),
    machine: (handle: number) => describeMachine(game(handle)),
    setWords(handle: number, words: [address: number, value: number][]) {
      for (const word of words) game(handle).machine.setWord(...word);
    },
    dictionary: (handle: number) => describeDictionary(game(handle)),
    grammar: (handle: number) => describeGrammar(game(handle)),

    object: (handle: number, id: number) => describeObject(game(handle), id),
    player: (handle: number) => describeObject(game(handle), session(handle).player),
    location: (handle: number) => describeObject(game(handle), game(handle).location?.id ?? null),
    inventory: (handle: number) => session(handle).inventory.map((id) => describeObject(game(handle), id)),
    objects: (handle: number) =>
      Array.from({ length: game(handle).machine.objects.count }, (_, i) =>
        describeObject(game(handle), i + 1),
      ),
  };
}
