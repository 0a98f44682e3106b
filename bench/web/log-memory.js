// Loaded into the server. Its resident size says how lazy the collector is; what survives a collection says what it keeps.
import { appendFileSync } from "node:fs";

process.on("SIGUSR2", () => {
  const resident = process.memoryUsage.rss();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  appendFileSync("memory.jsonl", `${JSON.stringify({ resident, kept: heapUsed + arrayBuffers })}\n`);
});
