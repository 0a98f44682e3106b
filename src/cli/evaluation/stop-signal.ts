/** The exit code of a program that Ctrl-C stopped. */
export const INTERRUPTED = 130;

/** npm and npx pass on a Ctrl-C that the terminal has already delivered, so one press can arrive twice. */
const SAME_PRESS_MS = 300;

/** Aborts on the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  let firstAt: number | undefined;
  const onSignal = () => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > SAME_PRESS_MS) process.exit(INTERRUPTED);
    stop.abort();
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return stop.signal;
}
