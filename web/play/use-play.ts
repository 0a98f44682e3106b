import { useCallback, useEffect, useRef, useState } from "react";
import type { PlayUpdate, PlayView } from "../../src/server/api-types.js";
import { ApiError, get, post } from "../api/request.js";
import { useAttempt } from "../api/use-attempt.js";
import { goTo, pathOf } from "../route.js";

/** A game in play. Moves go to the server one at a time, in the order that they were made. */
export function usePlay(id: string) {
  const path = pathOf("plays", id);
  const [play, setPlay] = useState<PlayView>();
  const latest = useRef<PlayView>(undefined);
  const queue = useRef<Promise<unknown>>(undefined);
  const { run, error } = useAttempt();

  const keep = useCallback((view: PlayView) => {
    latest.current = view;
    setPlay(view);
  }, []);
  const load = useCallback(() => run(() => get<PlayView>(path).then(keep)), [path, run, keep]);
  useEffect(() => void load(), [load]);

  const move = useCallback(
    (kind: "commands" | "journeys", body: { command?: string; room?: number }) => {
      async function send() {
        const before = latest.current as PlayView;
        let update: PlayUpdate;
        try {
          update = await post(`${path}/${kind}`, { ...body, expectedTurn: before.turns.length - 1 });
        } catch (failure) {
          if (!(failure instanceof ApiError && failure.status === 409)) throw failure;
          const now = await get<PlayView>(path);
          keep(now);
          // The first attempt got through after all, and only its reply was lost.
          if (body.command !== undefined && now.turns[before.turns.length]?.command === body.command) return;
          throw failure;
        }
        const { turns, status, map = before.map, notice } = update;
        keep({ ...before, turns: [...before.turns, ...turns], status, map });
        if (notice) throw new Error(notice);
      }
      const earlier = queue.current;
      const sent = run(() => (earlier ? earlier.then(send) : send()));
      queue.current = sent;
      return sent;
    },
    [path, run, keep],
  );

  return {
    play,
    error,
    load,
    send: useCallback((command: string) => move("commands", { command }), [move]),
    walk: useCallback((room: number) => move("journeys", { room }), [move]),
    rewind: useCallback(
      (turn: number) =>
        run(async () => goTo("play", (await post<PlayView>(`${path}/branches`, { turn })).id)),
      [path, run],
    ),
  };
}
