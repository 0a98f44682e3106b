import { existsSync } from "node:fs";
import { findEntry, openGame, Snapshot } from "../game/index.js";
import { validActions, worldHash } from "../world/index.js";
import { advance, type Move } from "./advance.js";
import { describeDictionary, describeGrammar, describeObject } from "./describe.js";
import { Handles } from "./handles.js";
import type { Reply } from "./reply.js";
import { type FrozenSession, fromText, Session, toText } from "./session.js";

/** All that Python can call. Games and states stay here, and it holds their handles. */
export function createMethods(reply: Reply) {
  const handles = new Handles<Session | Snapshot>();
  const session = (handle: number) => handles.get(handle) as Session;
  const state = (handle: number) => handles.get(handle) as Snapshot;
  const game = (handle: number) => session(handle).game;

  return {
    /** `path` is `given` made absolute by Python, whose working directory may have changed. */
    async open(given: string, path: string, frozen?: FrozenSession) {
      const opened = await openGame(findEntry(given) && !existsSync(path) ? given : path);
      const { name, file, entry, score, maxScore } = opened;
      const created = new Session(opened);
      if (frozen) created.thaw(frozen);
      const supported = entry !== null || score !== null;
      return [
        handles.add(created),
        { name, file, seed: entry?.seed ?? null, max_score: maxScore ?? 0, supported },
      ];
    },
    copy: (handle: number) => handles.add(session(handle).copy()),
    advance: (all: number[], moves: Move[]) => advance(all.map(session), moves, reply),
    status(handle: number) {
      const { score, moves, done, won, seed } = game(handle);
      return { score: score ?? 0, moves: moves ?? 0, done, won, seed };
    },

    getState: (handle: number) => handles.add(game(handle).snapshot()),
    setState: (handle: number, saved: number) => session(handle).restore(state(saved)),
    thawState: (handle: number, text: string) => handles.add(fromText(game(handle), text)),
    freeze: (all: number[]) =>
      all
        .map((handle) => handles.get(handle))
        .map((value) => (value instanceof Snapshot ? toText(value) : value.freeze())),
    free(all: number[]) {
      for (const handle of all) handles.free(handle);
    },
    echo: (value: unknown) => value,
    countHandles: () => handles.size,

    validActions: (all: number[]) => all.map((handle) => validActions(game(handle))),
    worldHash: (handle: number) => worldHash(game(handle)),
    worldChanged: (handle: number) => session(handle).worldChanged(),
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
