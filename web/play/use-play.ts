import { useCallback, useEffect, useRef, useState } from "react";
import type { PlayUpdate, PlayView } from "../../src/server/api-types.js";
import { ApiError, get, post } from "../api/request.js";
import { useInOrder } from "../api/use-in-order.js";
import { goTo, pathOf } from "../route.js";

/** A game in play. */
export function usePlay(id: string) {
  const [play, setPlay] = useState<PlayView>();
  const latest = useRef<PlayView>(undefined);
  const { enqueue, error } = useInOrder();

  const pathTo = useCallback(
    (...parts: string[]) => pathOf("plays", latest.current?.id ?? id, ...parts),
    [id],
  );
  const keep = useCallback((view: PlayView) => {
    const hasBranched = latest.current && latest.current.id !== view.id;
    latest.current = view;
    setPlay(view);
    if (hasBranched) goTo("play", view.id);
  }, []);
  const load = useCallback(() => enqueue(() => get<PlayView>(pathTo()).then(keep)), [pathTo, enqueue, keep]);
  useEffect(() => void load(), [load]);

  // The game may have been played on in a terminal, or in another tab.
  useEffect(() => {
    async function catchUp() {
      const known = latest.current;
      const now = await get<PlayView>(pathTo()).catch(() => known);
      if (now && known === latest.current && now.turns.length !== known?.turns.length) keep(now);
    }
    addEventListener("focus", catchUp);
    return () => removeEventListener("focus", catchUp);
  }, [pathTo, keep]);

  const move = useCallback(
    (kind: "commands" | "journeys", body: { command?: string; room?: number }) =>
      enqueue(async () => {
        const before = latest.current as PlayView;
        let update: PlayUpdate;
        try {
          update = await post(pathTo(kind), { ...body, expectedTurn: before.turns.length - 1 });
        } catch (failure) {
          if (!(failure instanceof ApiError && failure.status === 409)) throw failure;
          const now = await get<PlayView>(pathTo());
          keep(now);
          // The first attempt got through after all, and only its reply was lost.
          if (body.command !== undefined && now.turns[before.turns.length]?.command === body.command) return;
          throw failure;
        }
        const { turns, map = before.map, notice, ...rest } = update;
        keep({ ...before, ...rest, turns: [...before.turns, ...turns], map });
        if (notice) throw new Error(notice);
      }, body.command),
    [pathTo, enqueue, keep],
  );
  const jump = useCallback(
    (kind: "branches" | "carry-on", body?: object) =>
      enqueue(() => post<PlayView>(pathTo(kind), body).then(keep)),
    [pathTo, enqueue, keep],
  );

  return {
    play,
    error,
    load,
    send: useCallback((command: string) => move("commands", { command }), [move]),
    walk: useCallback((room: number) => move("journeys", { room }), [move]),
    rewind: useCallback((turn: number) => jump("branches", { turn }), [jump]),
    carryOn: () => jump("carry-on"),
  };
}
