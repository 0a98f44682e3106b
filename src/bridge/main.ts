// The process behind the Python package. It ends when its input does, and so never outlives Python.
// A request is a line of JSON, [method, arguments, handles to free]; a reply is [result] or [error name, message].
import { writeSync } from "node:fs";
import { createMethods } from "./methods.js";
import { readLines } from "./read-lines.js";

const methods = createMethods();

async function serve(): Promise<void> {
  for (const line of readLines(0)) {
    let reply: unknown[];
    try {
      const [name, args, dropped]: [keyof typeof methods, unknown[], number[]] = JSON.parse(line);
      methods.free(dropped);
      const result = Reflect.apply(methods[name], undefined, args);
      reply = [result instanceof Promise ? await result : result];
    } catch (error) {
      reply = [(error as Error).name, (error as Error).message];
    }
    writeSync(1, `${JSON.stringify(reply)}\n`);
  }
}

serve().catch((error: NodeJS.ErrnoException) => {
  // Python left without waiting for its reply.
  if (error.code !== "EPIPE") throw error;
});
