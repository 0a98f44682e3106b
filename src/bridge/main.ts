// The process behind the Python package. It ends when its input does, and so never outlives Python.
// A request is a line of JSON, [method, arguments, handles to free]. A reply (reply.ts) holds the result as JSON,
// an error's name and message, or the turns that advance.ts writes.
import { availableParallelism } from "node:os";
import { createMethods } from "./methods.js";
import { readLines } from "./read-lines.js";
import { Kind, Reply } from "./reply.js";

// On one core, V8 optimises in the game's own time, and Node 20 starts to do so before it pays.
if (availableParallelism() === 1 && process.versions.node.startsWith("20."))
  process
    .getBuiltinModule("node:v8")
    .setFlagsFromString("--wasm-tiering-budget=13000000 --interrupt-budget=270000");

// Standard output is for replies. Starting a thread would open it as a stream, after which writes no longer wait
// for room in the pipe.
Object.defineProperty(process, "stdout", { get: () => process.stderr });

const reply = new Reply();
const methods = createMethods(reply);

async function serve(): Promise<void> {
  for (const line of readLines(0)) {
    try {
      const [name, args, dropped]: [keyof typeof methods, unknown[], number[]] = JSON.parse(line);
      methods.free(dropped);
      let result = Reflect.apply(methods[name], undefined, args);
      if (result instanceof Promise) result = await result;
      if (result !== reply) reply.begin(Kind.json).addText(JSON.stringify(result ?? null));
    } catch (error) {
      const { name, message } = error as Error;
      reply.begin(Kind.error).addText(JSON.stringify([name, message]));
    }
    reply.send(1);
  }
}

serve().catch((error: NodeJS.ErrnoException) => {
  // Python left without waiting for its reply.
  if (error.code !== "EPIPE") throw error;
});
