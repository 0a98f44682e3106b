// Each further core runs this: a search of its own copy of the archive.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { openGameFromBytes } from "../../../game/index.js";
import { MemoryGuard } from "../archive/memory-guard.js";
import { Search } from "../search/search.js";
import { type Assignment, Exchange, ORDER, type ThreadReport } from "./exchange.js";

const port = parentPort as MessagePort;
const { story, overrides, start, searchSeed, megabytes, order }: Assignment = workerData;
const isStopped = () => Atomics.load(order, 0) === ORDER.stop;

const guard = new MemoryGuard(megabytes);
const game = openGameFromBytes(story, { overrides });
game.restore(start);
const search = new Search(game, searchSeed, {
  moves: Infinity,
  states: guard.capacityFor(game),
  isLate: isStopped,
});
const { cursor } = search;
const exchange = new Exchange(search);

function report(isLast: boolean) {
  port.postMessage({
    packet: exchange.send(),
    moves: cursor.moves,
    probes: cursor.probes,
    isLast,
  } satisfies ThreadReport);
}

while (!search.isOver && !guard.isFull) {
  for (let mail = receiveMessageOnPort(port); mail && !isStopped(); mail = receiveMessageOnPort(port))
    exchange.receive(mail.message);
  search.advance();
  if (exchange.isDue) {
    report(false);
    guard.check(cursor.whole.archive);
  }
  Atomics.wait(order, 0, ORDER.pause);
}
report(true);
