// Each watch has a thread of its own, so that an agent's search never holds up the server.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { messageOf, statusOf } from "../../http/api-error.js";
import type { FromThread, ToThread } from "../watch.js";
import { Director } from "./director.js";

const port = parentPort as MessagePort;
const tell = (message: FromThread) => port.postMessage(message);

const [director, view] = await Director.open(workerData, (update) => tell({ update }));
port.postMessage(view);
port.on("message", ({ number, order }: ToThread) =>
  director.control(order).then(
    () => tell({ answers: number }),
    (error) => tell({ answers: number, refused: { status: statusOf(error), message: messageOf(error) } }),
  ),
);
