import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { packageFile } from "../../files/package-files.js";
import { ModelError } from "../../models/model-error.js";
import { SetupError } from "../own/setup-error.js";
import { describeError } from "../run/jobs/job.js";

/** Begins each line of host.py's. Any other comes from before it had the pipe, as from a wrapper script. */
const MARK = "\x1elanthorn ";

/** What Python may ask while it works on a call. */
export type Callbacks = Readonly<Record<string, (...args: never[]) => unknown>>;

type Message = { ask?: string; args: never[]; value?: unknown; error?: string; number?: number };

/** host.py in a process of its own, which takes one call at a time. */
export class PythonProcess {
  readonly #child: ChildProcess;
  readonly #messages: string[] = [];
  #wake = () => {};
  #end: ((during: string) => Error) | undefined;

  constructor() {
    const python = process.env.LANTHORN_PYTHON || (process.platform === "win32" ? "python" : "python3");
    const host = packageFile("dist/host.py");
    const child = spawn(python, [host], { stdio: ["pipe", "pipe", "inherit"], windowsHide: true });
    this.#child = child;
    const end = (explain: (during: string) => Error) => {
      this.#end ??= explain;
      this.#wake();
    };
    child.on("error", ({ message }) =>
      end(() => new SetupError(`Python cannot be started (${message}). Name it in LANTHORN_PYTHON.`)),
    );
    child.on("exit", (code, signal) =>
      end((during) => new Error(`${during}: Python ended with ${signal ?? `exit code ${code}`}.`)),
    );
    // A write fails only when the process has ended, which is reported above.
    child.stdin.on("error", () => {});
    createInterface({ input: child.stdout }).on("line", (line) => {
      if (line.startsWith(MARK)) this.#messages.push(line.slice(MARK.length));
      else if (line) console.error(line);
      this.#wake();
    });
  }

  get hasEnded() {
    return this.#end !== undefined;
  }

  /** `during` begins the message of a failure. An error of a service that Python lets through is thrown as it was. */
  async call(method: string, args: unknown[], during: string, services: Callbacks = {}): Promise<unknown> {
    const errors: unknown[] = [];
    this.#hold("ref");
    try {
      this.#send({ call: method, args });
      for (;;) {
        const { ask, args: given, value, error, number } = await this.#receive(during);
        if (error !== undefined) throw errors[number ?? -1] ?? new Error(`${during}: ${error}`);
        if (!ask) return value;
        try {
          this.#send({ value: await services[ask](...given) });
        } catch (error) {
          const kind = error instanceof ModelError ? error.kind : null;
          this.#send({ error: { message: describeError(error), kind, number: errors.push(error) - 1 } });
        }
      }
    } finally {
      this.#hold("unref");
    }
  }

  /** Lets Python end as a program does, closing its files. */
  dismiss() {
    this.#child.stdin?.end();
  }

  kill() {
    this.#child.kill("SIGKILL");
  }

  #send(message: object) {
    this.#child.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  async #receive(during: string): Promise<Message> {
    for (;;) {
      const line = this.#messages.shift();
      if (line) return JSON.parse(line);
      if (this.#end) throw this.#end(during);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Between calls, it does not keep this process alive. */
  #hold(how: "ref" | "unref") {
    const { stdin, stdout } = this.#child;
    for (const handle of [this.#child, stdin as Socket | null, stdout as Socket | null]) handle?.[how]();
  }
}
