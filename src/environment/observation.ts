import type { Message, Observation } from "./environment.js";

interface Exchange {
  readonly action: string;
  readonly reply: string;
  readonly earlier: Exchange | null;
}

/** Branches share their past, so a step costs the same however long the episode is. */
class Transcript implements Observation {
  declare readonly messages: readonly Message[];
  readonly text: string;
  readonly #newest: Exchange | null;

  // An own property, so that spreading, cloning and comparing an observation all see the messages.
  static readonly #messages: PropertyDescriptor = {
    enumerable: true,
    get(this: Transcript) {
      const messages: Message[] = [];
      for (let exchange = this.#newest; exchange; exchange = exchange.earlier) {
        messages.push(
          { role: "user", content: exchange.reply },
          { role: "assistant", content: exchange.action },
        );
      }
      return messages.reverse();
    },
  };

  constructor(
    readonly prompt: string,
    newest: Exchange | null,
  ) {
    this.text = newest?.reply ?? prompt;
    this.#newest = newest;
    Object.defineProperty(this, "messages", Transcript.#messages);
    Object.freeze(this);
  }

  with(action: string, reply: string) {
    return new Transcript(this.prompt, { action, reply, earlier: this.#newest });
  }
}

function transcribe(prompt: string, messages: readonly Message[]) {
  let newest: Exchange | null = null;
  for (let index = 0; index + 1 < messages.length; index += 2) {
    newest = { action: messages[index].content, reply: messages[index + 1].content, earlier: newest };
  }
  return new Transcript(prompt, newest);
}

export const createObservation = (prompt: string, messages: readonly Message[] = []): Observation =>
  transcribe(prompt, messages);

/** The observation after one more action and its reply, in constant time. */
export const extendObservation = (before: Observation, action: string, reply: string): Observation =>
  (before instanceof Transcript ? before : transcribe(before.prompt, before.messages)).with(action, reply);
