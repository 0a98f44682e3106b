import { once } from "node:events";
import { Command } from "commander";
import { printable } from "../../text/printable.js";
import { addParallelOptions } from "../evaluation/parallel-options.js";
import { stopSignal } from "../evaluation/stop-signal.js";

const command = new Command("worker")
  .description("play the episodes that `eval --queue` hands out")
  .requiredOption("--queue <url>", "the Redis server, such as redis://localhost:6379")
  .option(
    "--model <provider:name>",
    "a model whose address may be sent LANTHORN_API_KEY (default: LANTHORN_MODEL)",
  );

const log = (line: string) => console.error(printable(line));

export default addParallelOptions(command).action(
  async ({ queue, concurrency, threads, model = process.env.LANTHORN_MODEL }) => {
    const { startWorker } = await import("../../evaluation/queue/start-worker.js");
    const worker = await startWorker({
      queue,
      concurrency,
      threads,
      model,
      onError: (error) => log(error.message),
      onEpisode: ({ header }, outcome) =>
        log(
          `${header.game.name}, trial ${header.trial}: ${outcome.status}${"error" in outcome ? `: ${outcome.error}` : ""}`,
        ),
    });
    const signal = stopSignal();
    log(`Ready for episodes from ${new URL(queue).host}.`);
    await once(signal, "abort");
    await worker.close();
  },
);
