import { useCallback, useRef } from "react";
import { useAttempt } from "./use-attempt.js";

interface Waiting {
  /** What was typed, if anything. */
  readonly command?: string;
  isCancelled?: boolean;
}

/** Runs moves one at a time, in the order that they were made. One that fails cancels those that wait behind it. */
export function useInOrder(about?: unknown) {
  const { run, error } = useAttempt(about);
  const waiting = useRef<Waiting[]>([]);
  const last = useRef<Promise<unknown>>(undefined);

  const enqueue = useCallback(
    async (work: () => Promise<unknown>, command?: string) => {
      const move: Waiting = { command };
      const earlier = waiting.current.length > 0 && last.current;
      waiting.current.push(move);
      async function attempt() {
        if (earlier) await earlier;
        if (move.isCancelled) return;
        try {
          await work();
          waiting.current.shift();
        } catch (failure) {
          const later = waiting.current.splice(0).slice(1);
          for (const each of later) each.isCancelled = true;
          const typed = later.flatMap((each) => (each.command ? `“${each.command}”` : [])).join(", ");
          throw new Error(
            `${(failure as Error).message}${typed && ` What you typed next was not played: ${typed}.`}`,
          );
        }
      }
      const done = run(attempt);
      last.current = done;
      return (await done) && !move.isCancelled;
    },
    [run],
  );
  return { enqueue, error };
}
